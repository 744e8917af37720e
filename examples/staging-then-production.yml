# A pull request gets one plan for each environment. Merging deploys staging, then production.
name: App

on:
  pull_request:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read
  deployments: write
  id-token: write
  pull-requests: write

jobs:
  staging:
    uses: OWNER/terraform-health-gate/.github/workflows/deploy.yml@v1
    with:
      working-directory: infra
      var-file: staging.tfvars
      backend: gcs
      backend-config: |
        bucket=${{ vars.STATE_BUCKET }}
        prefix=app/staging
      environment: staging
      max-outage: 5m
      gcp-workload-identity-provider: ${{ vars.GCP_WORKLOAD_IDENTITY_PROVIDER }}
      gcp-service-account: ${{ vars.GCP_STAGING_DEPLOY_ACCOUNT }}
      gcp-plan-service-account: ${{ vars.GCP_PLAN_ACCOUNT }}

  production:
    needs: staging
    # A green job is not enough: `unverified` passes too, with no proof that staging serves.
    if: github.event_name == 'pull_request' || needs.staging.outputs.result == 'healthy'
    uses: OWNER/terraform-health-gate/.github/workflows/deploy.yml@v1
    with:
      working-directory: infra
      var-file: production.tfvars
      backend: gcs
      backend-config: |
        bucket=${{ vars.STATE_BUCKET }}
        prefix=app/production
      environment: production
      max-outage: 5m
      gcp-workload-identity-provider: ${{ vars.GCP_WORKLOAD_IDENTITY_PROVIDER }}
      gcp-service-account: ${{ vars.GCP_DEPLOY_ACCOUNT }}
      gcp-plan-service-account: ${{ vars.GCP_PLAN_ACCOUNT }}
