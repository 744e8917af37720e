name: Stand-in for aws-actions/configure-aws-credentials
description: Notes who logged in.
inputs:
  aws-region: { description: Ignored., required: true }
  role-to-assume: { description: As in the real action., required: true }
  role-duration-seconds: { description: As in the real action., default: '3600' }
runs:
  using: composite
  steps:
    - shell: bash
      env:
        ROLE: ${{ inputs.role-to-assume }}
        DURATION: ${{ inputs.role-duration-seconds }}
      run: |
        echo "$GATE_JOB: login $ROLE for $DURATION" >> "$STAND_IN_JOURNAL"
