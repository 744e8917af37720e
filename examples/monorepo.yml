# Deploys each folder of stacks/ separately, with its own state, plan comment and queue of deploys.
# Comment `/terraform apply api` to apply one folder before the merge. Merging applies the others.
# Use "Run workflow" to apply one folder by hand, for example if its apply was refused after a merge.
name: Stacks

on:
  pull_request:
  push:
    branches: [main]
  issue_comment:
    types: [created]
  workflow_dispatch:
    inputs:
      stack:
        type: choice
        options: [api, web, workers]
        required: true
      plan-id:
        description: Apply only this plan

permissions:
  contents: read
  deployments: write
  id-token: write
  pull-requests: write
  statuses: write

jobs:
  stack:
    strategy:
      # One stack's failure must not cancel another's apply.
      fail-fast: false
      matrix:
        stack: ${{ fromJSON(inputs.stack && format('["{0}"]', inputs.stack) || '["api", "web", "workers"]') }}
    uses: OWNER/terraform-health-gate/.github/workflows/deploy.yml@v1
    with:
      label: ${{ matrix.stack }}
      working-directory: stacks/${{ matrix.stack }}
      backend: gcs
      backend-config: |
        bucket=${{ vars.STATE_BUCKET }}
        prefix=${{ matrix.stack }}/production
      plan-id: ${{ inputs.plan-id }}
      environment: production
      max-outage: 5m
      gcp-workload-identity-provider: ${{ vars.GCP_WORKLOAD_IDENTITY_PROVIDER }}
      gcp-service-account: ${{ vars.GCP_DEPLOY_ACCOUNT }}
      gcp-plan-service-account: ${{ vars.GCP_PLAN_ACCOUNT }}
