#!/usr/bin/env bash
# Every check but the tests. Run it as `npm run check`, which provides the tools.
set -euo pipefail

step() {
  echo "== $*"
  "$@"
}

dist_is_current() {
  local fresh
  fresh=$(mktemp -d)
  node scripts/bundle.js "$fresh" >/dev/null
  if ! diff --recursive --brief "$fresh" dist; then
    echo 'dist/ is out of date: run "npm run bundle" and commit it.' >&2
    return 1
  fi
  rm -rf "$fresh"
}

step prettier --check --log-level warn .
step tsc --noEmit
step eslint .
step shellcheck .ci/run scripts/*.sh
step actionlint
step bash scripts/check-modules.sh
step tsx scripts/docs/index.ts --check
step dist_is_current
