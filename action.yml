name: ndmigrate check
description: Find array offset bugs, and arrays passed in pieces, in C++ code.

inputs:
  build-dir:
    description: The folder that holds compile_commands.json.
    default: build
  baseline:
    description: A file of accepted findings; only others fail.
  since:
    description: A git revision; only the units that the changes since then can affect are checked.
  checks:
    description: Globs that pick the checks, separated by commas.
  arguments:
    description: More arguments for 'ndmigrate check', one a line.
  sarif-file:
    description: Write SARIF to this file instead of annotating the code.
  executable:
    description: An ndmigrate that is already installed. Without it, the action builds one.

runs:
  using: composite
  steps:
    - name: Build ndmigrate
      if: inputs.executable == ''
      shell: bash
      run: '"$GITHUB_ACTION_PATH/tools/run" build'
    - name: Check
      shell: bash
      env:
        BUILD_DIR: ${{ inputs.build-dir }}
        BASELINE: ${{ inputs.baseline }}
        SINCE: ${{ inputs.since }}
        CHECKS: ${{ inputs.checks }}
        ARGUMENTS: ${{ inputs.arguments }}
        SARIF_FILE: ${{ inputs.sarif-file }}
        EXECUTABLE: ${{ inputs.executable }}
      run: |
        command=("${EXECUTABLE:-$GITHUB_ACTION_PATH/build/bin/ndmigrate}" check -p "$BUILD_DIR")
        if [[ -n $BASELINE ]]; then command+=("--baseline=$BASELINE"); fi
        if [[ -n $SINCE ]]; then command+=("--since=$SINCE"); fi
        if [[ -n $CHECKS ]]; then command+=("--checks=$CHECKS"); fi
        if [[ -n $SARIF_FILE ]]; then
          command+=(--format sarif)
          exec >"$SARIF_FILE"
        else
          command+=(--format github)
        fi
        while IFS= read -r argument; do
          if [[ -n $argument ]]; then command+=("$argument"); fi
        done <<<"$ARGUMENTS"
        "${command[@]}"
