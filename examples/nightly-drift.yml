# Fails when the cloud differs from the code on the default branch, or when instances are unhealthy. It changes
# nothing, so it needs only the plan role. Give it the same Terraform inputs as the workflow that deploys.
name: Drift

on:
  schedule:
    - cron: 17 3 * * *
  workflow_dispatch:

permissions:
  contents: read
  id-token: write

jobs:
  app:
    uses: OWNER/terraform-health-gate/.github/workflows/deploy.yml@v1
    with:
      command: drift
      working-directory: infra
      backend: s3
      backend-config: |
        bucket=${{ vars.STATE_BUCKET }}
        key=app/production.tfstate
        use_lockfile=true
      timeout: 5m
      aws-region: us-east-1
      aws-plan-role: ${{ vars.AWS_PLAN_ROLE }}
    secrets:
      secret-variables: ${{ secrets.TERRAFORM_VARIABLES }}
