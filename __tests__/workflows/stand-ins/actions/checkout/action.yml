name: Stand-in for actions/checkout
description: Fetches one commit from a local repository, in place of GitHub.
inputs:
  repository: { description: As in the real action., default: '' }
  ref: { description: As in the real action., default: '' }
  path: { description: As in the real action., default: . }
  persist-credentials: { description: Ignored., default: 'true' }
runs:
  using: composite
  steps:
    - shell: bash
      env:
        REPOSITORY: ${{ inputs.repository || github.repository }}
        REF: ${{ inputs.ref || github.sha }}
        FOLDER: ${{ inputs.path }}
      run: |
        echo "$GATE_JOB: checkout $REPOSITORY@$REF" >> "$STAND_IN_JOURNAL"
        mkdir -p "$FOLDER" && cd "$FOLDER"
        git init --quiet
        git remote add origin "file://$(jq -r ".[env.REPOSITORY]" <<< "$STAND_IN_REMOTES")"
        git fetch --quiet --depth=1 origin "$REF"
        git checkout --quiet FETCH_HEAD
