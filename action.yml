name: Terraform Health Gate
description: Apply the reviewed Terraform plan, then wait until the fleet really serves the new version.
branding:
  icon: activity
  color: green

# An empty input means its default, so that a reusable workflow can pass every input through.
# The defaults therefore live in the code, and each description ends with its own.
inputs:
  command:
    description: >-
      What to do: `plan`, `apply`, `gate`, `destroy`, `drift`, `rollback`, `unlock` or `resolve`. `auto`
      plans on `pull_request` and `merge_group`, does what the comment asks on `issue_comment`, applies on `push` and
      `workflow_dispatch`, and checks for drift on `schedule`. Default: `auto`.

  # What to deploy
  working-directory:
    description: >-
      The folder of your Terraform root. Other paths are relative to it. Default: `.`.
  module:
    description: >-
      A bundled module to run as the root: `gcp-autohealing-mig`, `gcp-runner-proxy`, `gcp-kubernetes`,
      `aws-kubernetes` or `gcp-gke`. It needs `backend`.
  variables:
    description: Variables as tfvars text, in HCL or JSON. They override `var-file`.
  secret-variables:
    description: Like `variables`, but the values are masked everywhere and never recorded.
  var-file:
    description: Variable files, one a line.
  backend:
    description: >-
      The type of backend that keeps the state, such as `gcs` or `s3`. Required with `module`. `local` needs
      a `path` in `backend-config`.
  backend-config:
    description: Backend settings, one a line, each a `key=value` or a file.
  workspace:
    description: The Terraform workspace.
  target:
    description: Addresses to limit the plan to, one a line, as with `-target`. One that matches nothing is a warning.
  replace:
    description: Addresses to replace, one a line, as with `-replace`. One that matches nothing is an error.
  destroy:
    description: >-
      Makes `plan` plan a destroy, which gives the `plan-id` that the `destroy` command needs. No other
      command accepts it. Default: `false`.
  parallelism:
    description: How many operations Terraform runs at once, as with `-parallelism`.
  lock-timeout:
    description: >-
      How long to wait for the state lock. Default: `5m`.
  lock-id:
    description: The id of the state lock that `unlock` releases. The run that met the lock names it.
  errored-state-key:
    description: >-
      An armored OpenPGP public key. A state that the backend will not take is encrypted to it and uploaded as
      an artifact of the run. When empty, that state stays on the runner.

  # Which Terraform
  tool:
    description: >-
      `terraform`, or `tofu` for OpenTofu. Default: `terraform`.
  terraform-version:
    description: >-
      A version, a constraint, `latest`, `latest:REGEX` or `min-required`. When empty, it is read from `.terraform-version`,
      `.opentofu-version`, `.tool-versions` or `required_version`. A binary on the `PATH` or in the tool
      cache that fits is used with no download.
  download-url:
    description: A mirror to download from in place of the vendor's site, with the same layout.
  signing-key:
    description: The armored OpenPGP public key that signs the checksums, in place of the vendor's.

  # Approval
  auto-approve:
    description: >-
      Applies whatever the plan holds, with no review. Default: `false`.
  plan-id:
    description: Approves the plan with this id. If the plan has another id, nothing is applied.
  plan-ignore:
    description: >-
      Globs over `address.attribute`, `output.NAME` or `var.NAME`, one a line, whose values are left out of the
      plan's id, so the review does not cover them. For a value that differs in every run.
  apply-requires:
    description: >-
      The rules for `/terraform apply`, one a line. `default-base`: the base is the default branch.
      `up-to-date`: the branch is not behind its base. `review-rules`: the repository's own review rules are
      met. `approved`: another writer has approved the head commit. `merged`: comments never apply. Or
      `none`. Default: `default-base, up-to-date, review-rules`.
  preview:
    description: >-
      Makes `apply`, `destroy` and `rollback` stop once the approval has been checked, with the result
      `planned` and the plan in the job summary. For a job that comes before an environment's approval.
      Default: `false`.
  previewed-plan-id:
    description: The id that a plan with changes must have, from a `preview`. Unlike `plan-id`, it approves nothing.
  previewed-plan-parts:
    description: The `plan-parts` output of that `preview`, with which a refusal names the attributes that differ.
  resolve-for:
    description: >-
      For `resolve`: the `command` that the later job will be given. Default: `auto`.

  # The health gate
  timeout:
    description: >-
      How long the fleet has to turn healthy, from the end of the apply. Default: `30m`.
  stable-for:
    description: >-
      How long every target must stay healthy, all at once; less than `timeout`. `auto` is 30 seconds or,
      after an apply with changes, the time that the slowest health check needs to notice a failure if that
      is longer, but never more than 5 minutes or half of `timeout`. Default: `auto`.
  max-outage:
    description: >-
      Fails early when a fleet that served before the apply has had no healthy instance for this long, such as
      `3m`. With `rollback`, that release is rolled back. When empty, such an outage lasts until `timeout`.
  poll-interval:
    description: >-
      The time between two readings. It is stretched only to stay within the gate's request budget for
      each cloud API. Default: `2s`.
  health-targets:
    description: >-
      Targets to watch besides those in the state, one a line: GCP self links or `projects/…` ids, and AWS
      ARNs. A `gate` that names no root and no backend watches only these and `health-urls`, and needs no
      Terraform.
  health-exclude:
    description: >-
      Globs over Terraform addresses or target ids to leave out, one a line. An excluded group's load
      balancer rows are dropped too.
  health-identity:
    description: >-
      Identities for the gate to assume when the provider does, one a line: AWS role ARNs, matched by
      account, or a GCP service account. When empty, the gate uses the job's own.
  health-urls:
    description: URLs that must answer 2xx, one a line. `${name}` stands for a root output. A URL's query is never shown.
  min-healthy:
    description: >-
      How much of each group must be healthy, at its load balancers too: a count, or a share that is rounded
      up. The rollout must still finish. Default: `100%`.
  fail-fast:
    description: >-
      `false` turns off the early failures that rest on a heuristic, such as a crash loop. Default: `true`.
  allow-old-versions:
    description: >-
      `true`, or globs over the groups that are rolled by other means. Their instances' versions are not
      checked. Default: `false`.
  require-health-checks:
    description: >-
      Fails with `health-failed` where the result would be `unverified`. To deploy with a target that cannot be
      verified, list it in `health-exclude`. Default: `false`.
  boot-logs:
    description: >-
      Shows the redacted end of each failing instance's console output. Default: `false`.

  # Reporting
  environment:
    description: >-
      The environment that this stack deploys to. Each apply is recorded as a GitHub deployment under this
      name, which needs `deployments: write`. Each environment has its own comments and reviews.
  rollback:
    description: >-
      Whether a release that breaks a healthy fleet is rolled back to the last healthy deployment. The job
      still fails. Needs `environment`. Default: `false`.
  label:
    description: >-
      One word that names this stack in comments and comment commands. When empty, it is made from the root
      or module, and the environment or workspace.
  comment:
    description: >-
      What the pull request comment shows: `full`, `summary` (addresses but no values) or `off`. With `off`
      no review is recorded, so a comment or a merge cannot approve a plan. Default: `full`.
  redact:
    description: >-
      Regular expressions for further text to hide, one a line. A line with a `#` comment is used both whole and without the comment.
  pr-number:
    description: The pull request to comment on. When empty, it comes from the event.
  github-token:
    description: The token for comments, reactions and commit statuses, and for checking permissions and reviews.
    default: ${{ github.token }}

outputs:
  result:
    description: >-
      `planned`, `healthy`, `unverified`, `destroyed`, `unlocked`, `resolved` or `skipped`; or, with exit
      code 1, `failed` or `rolled-back`. `unverified` means that nothing is wrong, but the health of some
      target is not proven or there was nothing to gate.
  failure-reason:
    description: >-
      Why it failed: `invalid-input`, `not-authorized`, `not-reviewed`, `plan-changed`, `install-failed`,
      `init-failed`, `plan-failed`, `apply-failed`, `state-locked`, `drift`, `health-failed`,
      `health-timeout`, `cloud-access`, `github-access`, `cancelled` or `internal`.
  plan-id:
    description: The plan's id, which the `plan-id` input approves.
  plan-parts:
    description: Names and hashes of what the plan changes, for `previewed-plan-parts`. Set when the result is `planned`.
  has-changes:
    description: Whether the plan changes anything, as `true` or `false`.
  terraform-outputs:
    description: The root's outputs that are not sensitive, as a JSON object. Set by the commands that gate.
  report-file:
    description: The path of the JSON report, which is written however the run ends.
  comment-url:
    description: The URL of the pull request comment.
  command:
    description: The command that the event asks for. Empty when it was skipped or refused.
  ref:
    description: The commit to check out for that command.
  pr-number:
    description: The number of the pull request, if there is one.
  stack-key:
    description: A key that is the same for every run on this stack, for a concurrency group.

runs:
  using: node24
  main: dist/index.js
  post: dist/index.js
