#!/usr/bin/env bash
# Static checks of every module. They run in a copy, since init writes beside the code.
set -euo pipefail
export CHECKPOINT_DISABLE=1

copy=$(mktemp -d)
trap 'rm -rf "$copy"' EXIT
cp -R "$(dirname "$0")/../terraform" "$copy"
cd "$copy"

echo 'terraform fmt'
terraform fmt -check -diff -recursive terraform

echo 'shellcheck'
find terraform -name '*.sh' -exec shellcheck --external-sources --source-path=SCRIPTDIR {} +

echo 'tflint'
tflint --chdir=terraform --recursive --format=compact

# Validating a bundled module also validates the shared parts that it calls.
for versions in terraform/*/versions.tf; do
  module=$(dirname "$versions")
  for tool in terraform tofu; do
    echo "$tool validate $module"
    rm -rf "$module/.terraform" "$module/.terraform.lock.hcl"
    "$tool" -chdir="$module" init -backend=false -input=false -no-color >/dev/null
    "$tool" -chdir="$module" validate -no-tests -no-color
  done
done
