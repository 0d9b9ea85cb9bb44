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
    description: Write SARIF to this file instead of annotating the code. If the job fails early, the log says so.
  executable:
    description: An ndmigrate that is already installed. Without it, the action builds one, and caches it.

runs:
  using: composite
  steps:
    - name: Write a SARIF log that stands until the check has one
      if: inputs.sarif-file != ''
      shell: bash
      env:
        SARIF_FILE: ${{ inputs.sarif-file }}
      run: |
        mkdir -p -- "$(dirname -- "$SARIF_FILE")"
        cp -- "$GITHUB_ACTION_PATH/integrations/unfinished.sarif" "$SARIF_FILE"
    # hashFiles sees only the workspace, and a ref may be a branch that moves.
    - name: Name the build
      id: sources
      if: inputs.executable == ''
      shell: bash
      run: |
        cd "$GITHUB_ACTION_PATH"
        hash=$(find CMakeLists.txt checkers cmake docs/checks rewriters tools -type f -print0 | LC_ALL=C sort -z |
          xargs -0 sha256sum /etc/os-release | sha256sum)
        echo "key=ndmigrate-$(uname -m)-${hash%% *}" >>"$GITHUB_OUTPUT"
    - name: Restore ndmigrate
      id: cache
      if: inputs.executable == ''
      uses: actions/cache/restore@v4
      with:
        path: ${{ runner.temp }}/ndmigrate
        key: ${{ steps.sources.outputs.key }}
    - name: Build ndmigrate, or install what the restored one needs
      if: inputs.executable == ''
      shell: bash
      env:
        IS_RESTORED: ${{ steps.cache.outputs.cache-hit }}
      run: |
        # The job's own choice of LLVM would move the build folder, and is not in the key.
        unset NDMIGRATE_LLVM_VERSION
        if [[ $IS_RESTORED == true ]]; then exec "$GITHUB_ACTION_PATH/tools/run" runtime; fi
        "$GITHUB_ACTION_PATH/tools/run" build
        cmake --install "$GITHUB_ACTION_PATH/build" --component ndmigrate --strip --prefix "$RUNNER_TEMP/ndmigrate"
    # Now, since actions/cache alone saves nothing from a job that a finding fails.
    - name: Save ndmigrate
      if: inputs.executable == '' && steps.cache.outputs.cache-hit != 'true'
      uses: actions/cache/save@v4
      with:
        path: ${{ runner.temp }}/ndmigrate
        key: ${{ steps.sources.outputs.key }}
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
        program=${EXECUTABLE:-$RUNNER_TEMP/ndmigrate/bin/ndmigrate}
        options=(-p "$BUILD_DIR")
        if [[ -n $BASELINE ]]; then options+=("--baseline=$BASELINE"); fi
        if [[ -n $SINCE ]]; then options+=("--since=$SINCE"); fi
        if [[ -n $CHECKS ]]; then options+=("--checks=$CHECKS"); fi
        while IFS= read -r argument; do
          if [[ -n $argument ]]; then options+=("$argument"); fi
        done <<<"$ARGUMENTS"
        if [[ -z $SARIF_FILE ]]; then exec "$program" check --format github "${options[@]}"; fi

        log=$(mktemp -p "$RUNNER_TEMP") status=0
        "$program" check --format sarif "${options[@]}" >"$log" || status=$?
        # A crash may leave half a log.
        if [[ -s $log ]] && ((status <= 2)); then cp -- "$log" "$SARIF_FILE"; fi
        exit "$status"
