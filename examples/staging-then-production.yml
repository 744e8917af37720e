# Posts one plan for each environment on a pull request. Merging deploys staging, and then production
# if staging is healthy.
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
    # The staging job also passes as `unverified`, when its health is not proven, so check for `healthy`.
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
