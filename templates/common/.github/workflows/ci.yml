# Set these under Settings > Secrets and variables > Actions > Variables:
#   OPENCLKIT_REPOSITORY  required: owner/name of a GitHub repository that holds OpenCLKit
#   OPENCLKIT_REF         optional: its tag or commit; otherwise its default branch
#   GPU_RUNNER            optional: the label of a self-hosted Linux runner that has a GPU and an installed
#                         OpenCLKit (on its PATH or CMAKE_PREFIX_PATH); otherwise the gpu job is skipped
name: CI

on:
  push:
  pull_request:

permissions:
  contents: read

jobs:
  cpu:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { image: ubuntu-latest, preset: default }
          # The driver here is Intel's, under its End User License Agreement for Developer Tools.
          - { image: windows-latest, preset: vs-x64 }
    runs-on: ${{ matrix.image }}
    timeout-minutes: 30
    steps:
      - name: Say what to set
        if: vars.OPENCLKIT_REPOSITORY == ''
        run: |
          echo "::error::Set the repository variable OPENCLKIT_REPOSITORY to the owner/name of OpenCLKit's repository."
          exit 1
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - name: Check out OpenCLKit
        uses: actions/checkout@v6
        with:
          repository: ${{ vars.OPENCLKIT_REPOSITORY }}
          ref: ${{ vars.OPENCLKIT_REF }}
          path: .openclkit
          persist-credentials: false
      - name: Install OpenCLKit and a CPU driver
        uses: ./.openclkit/.github/actions/setup
      - run: cmake --preset ${{ matrix.preset }}
      - run: cmake --build --preset ${{ matrix.preset }}
      - run: ctest --preset ${{ matrix.preset }}

  gpu-compilers:
    # The kernels must compile for a GPU of each maker. This needs no GPU.
    needs: cpu
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/checkout@v6
        with:
          repository: ${{ vars.OPENCLKIT_REPOSITORY }}
          ref: ${{ vars.OPENCLKIT_REF }}
          path: .openclkit
          persist-credentials: false
      - uses: ./.openclkit/.github/actions/setup
      - name: Install the makers' compilers, with ptxas under NVIDIA's licence
        run: |
          .openclkit/scripts/setup-gpu-compilers "$RUNNER_TEMP/gpu"
          echo "$RUNNER_TEMP/gpu/bin" >>"$GITHUB_PATH"
      - run: cmake --preset default
      - run: openclkit check --build build/default --gpu gfx1030 --gpu dg2 --gpu sm_86

  gpu:
    # Only pushes, so that a pull request from a fork does not start this job on your machine.
    if: vars.GPU_RUNNER != '' && github.event_name == 'push'
    runs-on: [self-hosted, "${{ vars.GPU_RUNNER }}"]
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - run: cmake --preset default
      - run: cmake --build --preset default
      - run: ctest --preset gpu
