# Posts a plan for every push to a pull request. Someone with write access comments `/terraform apply`,
# and merges once the instances are healthy. "Run workflow" applies the default branch.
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
      # For a comment, GitHub runs the default branch's copy of this workflow, not the pull request's.
      # So keep any value that a pull request may change in a var-file, not here.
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
