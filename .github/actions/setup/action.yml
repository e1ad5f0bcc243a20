name: Set up OpenCLKit
description: >-
  Builds and installs OpenCLKit and a CPU driver: PoCL on Debian or Ubuntu, and on x64 Windows Intel's, under Intel's End
  User License Agreement for Developer Tools.
outputs:
  prefix:
    description: Where the kit is installed. It is also on CMAKE_PREFIX_PATH, and its command on the PATH.
    value: ${{ steps.publish.outputs.prefix }}
runs:
  using: composite
  steps:
    - if: runner.os != 'Windows'
      shell: bash
      run: '"$GITHUB_ACTION_PATH/../../../scripts/install" "$RUNNER_TEMP/openclkit"'
    - if: runner.os == 'Windows'
      shell: pwsh
      run: |
        $PSNativeCommandUseErrorActionPreference = $true
        Set-Location "$env:GITHUB_ACTION_PATH/../../.."
        scripts/setup-windows-driver.ps1
        cmake --preset release
        cmake --build --preset release
        cmake --install build/release --config Release --prefix "$env:RUNNER_TEMP/openclkit"
    - id: publish
      shell: bash
      env:
        SEPARATOR: ${{ runner.os == 'Windows' && ';' || ':' }}
      run: |
        prefix=$RUNNER_TEMP/openclkit
        echo "$prefix/bin" >>"$GITHUB_PATH"
        echo "CMAKE_PREFIX_PATH=$prefix${CMAKE_PREFIX_PATH:+$SEPARATOR$CMAKE_PREFIX_PATH}" >>"$GITHUB_ENV"
        echo "prefix=$prefix" >>"$GITHUB_OUTPUT"
