name: CI

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read

concurrency:
  group: ci-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  # Together, these jobs run what .ci/run does.
  test:
    name: ${{ matrix.name }}
    strategy:
      fail-fast: false
      matrix:
        include:
          - name: Checks and unit tests
            project: unit
          - name: Integration
            project: integration
          - name: End to end
            project: e2e
          - name: Modules
            project: modules
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: mamba-org/setup-micromamba@v2.0.2
      - name: Cache the toolchain and the npm packages
        uses: actions/cache@v5
        with:
          path: |
            .toolchain/full
            node_modules
          # The toolchain holds absolute paths, so it only works in the folder where it was installed.
          key: tools-${{ runner.os }}-${{ github.workspace }}-${{ hashFiles('scripts/setup/toolchain.js', 'package-lock.json') }}
      - if: matrix.project == 'unit'
        run: npm run check
      - run: npm test -- --selectProjects="$PROJECT"
        env:
          PROJECT: ${{ matrix.project }}
