# Every push to a pull request posts a plan. A writer applies it with `/terraform apply`, and merges once
# the fleet is healthy. "Run workflow" applies the default branch.
name: Web

on:
  pull_request:
  issue_comment:
    types: [created]
  workflow_dispatch:

permissions:
  contents: read
  deployments: write
  id-token: write
  pull-requests: write
  statuses: write

jobs:
  web:
    uses: OWNER/terraform-health-gate/.github/workflows/deploy.yml@v1
    with:
      module: gcp-autohealing-mig
      # A comment's run reads this file from the default branch. Put what pull requests change in a var-file.
      variables: |
        project = "${{ vars.GCP_PROJECT }}"
        name    = "web"
        region  = "us-central1"
      backend: gcs
      backend-config: |
        bucket=${{ vars.STATE_BUCKET }}
        prefix=web/production
      environment: production
      max-outage: 5m
      gcp-workload-identity-provider: ${{ vars.GCP_WORKLOAD_IDENTITY_PROVIDER }}
      gcp-service-account: ${{ vars.GCP_DEPLOY_ACCOUNT }}
      gcp-plan-service-account: ${{ vars.GCP_PLAN_ACCOUNT }}
