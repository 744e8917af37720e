# Keeps your own steps for applying, and adds one step after them. That step finds the instance groups and
# load balancers in the root's state, and waits until they serve the new version.
name: App

on:
  push:
    branches: [main]

permissions:
  contents: read
  id-token: write
  pull-requests: write

concurrency: app-production

jobs:
  deploy:
    runs-on: ubuntu-latest
    environment: production
    steps:
      - uses: actions/checkout@v7
      - uses: google-github-actions/auth@v3
        with:
          workload_identity_provider: ${{ vars.GCP_WORKLOAD_IDENTITY_PROVIDER }}
          service_account: ${{ vars.GCP_DEPLOY_ACCOUNT }}
      - uses: hashicorp/setup-terraform@v4
        with:
          terraform_wrapper: false
      - run: terraform -chdir=infra init -input=false
      - run: terraform -chdir=infra apply -input=false -auto-approve

      - uses: OWNER/terraform-health-gate@v1
        with:
          command: gate
          working-directory: infra
          timeout: 15m
          max-outage: 5m
