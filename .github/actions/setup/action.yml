name: Set up OpenCLKit
description: Builds and installs OpenCLKit and PoCL, a CPU driver, on a Debian or Ubuntu runner.
outputs:
  prefix:
    description: Where the kit is installed. It is also on CMAKE_PREFIX_PATH, and its command on the PATH.
    value: ${{ steps.install.outputs.prefix }}
runs:
  using: composite
  steps:
    - id: install
      shell: bash
      run: |
        prefix=$RUNNER_TEMP/openclkit
        "$GITHUB_ACTION_PATH/../../../scripts/install" "$prefix"
        echo "$prefix/bin" >>"$GITHUB_PATH"
        echo "CMAKE_PREFIX_PATH=$prefix${CMAKE_PREFIX_PATH:+:$CMAKE_PREFIX_PATH}" >>"$GITHUB_ENV"
        echo "prefix=$prefix" >>"$GITHUB_OUTPUT"
