# Posts a plan on each pull request, and applies that plan when the pull request is merged.
# A `/terraform plan` comment plans again. `/terraform apply` is refused, because of `apply-requires: merged`.
name: App

on:
  pull_request:
    paths: [infra/**]
  push:
    branches: [main]
    paths: [infra/**]
  issue_comment:
    types: [created]
  workflow_dispatch:
    inputs:
      plan-id:
        description: Apply only this plan, such as the one that a refused merge posted

permissions:
  contents: read
  deployments: write
  id-token: write
  pull-requests: write
  statuses: write

jobs:
  app:
    uses: OWNER/terraform-health-gate/.github/workflows/deploy.yml@v1
    with:
      working-directory: infra
      backend: s3
      backend-config: |
        bucket=${{ vars.STATE_BUCKET }}
        key=app/production.tfstate
        use_lockfile=true
      apply-requires: merged
      plan-id: ${{ inputs.plan-id }}
      environment: production
      max-outage: 5m
      aws-region: us-east-1
      aws-role: ${{ vars.AWS_DEPLOY_ROLE }}
      aws-plan-role: ${{ vars.AWS_PLAN_ROLE }}
      aws-role-duration: 7200
    secrets:
      secret-variables: ${{ secrets.TERRAFORM_VARIABLES }}
