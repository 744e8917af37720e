# Callers follow the major tag, so it moves only to a release whose dist/ is what its source builds.
name: Release

on:
  release:
    types: [released]

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: actions/setup-node@820762786026740c76f36085b0efc47a31fe5020 # v7.0.0
        with:
          node-version: 24
      - name: Compare the tag with package.json
        run: |
          expected="v$(jq -r .version package.json)"
          if [ "$GITHUB_REF_NAME" != "$expected" ]; then
            echo "::error::The release's tag must be $expected, the version in package.json."
            exit 1
          fi
      - run: npm run bundle
      - name: Compare dist/ with its source
        run: |
          git add --force --all dist
          if ! git diff --cached --stat --exit-code -- dist; then
            echo "::error::dist/ is out of date. Commit the result of 'npm run bundle', then release again."
            exit 1
          fi

  # A job of its own, so that no npm package runs beside a token that can write.
  move-major-tag:
    needs: check
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          fetch-depth: 0
      - name: Move the major tag, but never backwards
        run: |
          major="${GITHUB_REF_NAME%%.*}"
          newest=$(git tag --list "$major.*" --sort=version:refname | grep -E '^v[0-9]+\.[0-9]+\.[0-9]+$' | tail -n 1)
          if [ "$newest" != "$GITHUB_REF_NAME" ]; then
            echo "::notice::$major stays where it is, since $newest is newer."
            exit 0
          fi
          git push --force origin "HEAD:refs/tags/$major"
