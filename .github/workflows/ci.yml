name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  linux:
    name: Linux (${{ matrix.name }})
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        include:
          - { name: GCC and linters, cc: gcc, cxx: g++, run: scripts/test && scripts/lint }
          - { name: Clang, cc: clang, cxx: clang++, run: scripts/test }
          - { name: sanitizers and no unity build, cc: gcc, cxx: g++, run: scripts/test-sanitized }
          - { name: the README's first command, cc: gcc, cxx: g++, run: scripts/quickstart }
          - { name: vendors' files, cc: gcc, cxx: g++, run: scripts/test-vendors }
    env:
      CC: ${{ matrix.cc }}
      CXX: ${{ matrix.cxx }}
    steps:
      - run: apt-get update -qq && apt-get install -qq git ca-certificates && git config --global safe.directory '*'
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: mamba-org/setup-micromamba@v3
      - run: ${{ matrix.run }}

  windows:
    name: ${{ matrix.name }}
    runs-on: ${{ matrix.image }}
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        include:
          - { name: Visual Studio 2026 x64, image: windows-2025, platform: x64, arch: x64, preset: release }
          - { name: Visual Studio 2022 x64 with vcpkg, image: windows-2022, platform: x64, arch: x64, preset: vcpkg }
          # Intel has no 32-bit driver, so this one builds, and its tests are skipped.
          - { name: Visual Studio 2022 Win32, image: windows-2022, platform: Win32, arch: x86, preset: release }
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - name: Install Intel's CPU driver, under Intel's End User License Agreement for Developer Tools
        if: matrix.arch == 'x64'
        shell: pwsh
        run: scripts/setup-windows-driver.ps1
      # The blur sample needs libpng. Only vcpkg's toolchain file is sure to know the name of its zlib.
      - name: Build and test the kit, the templates and the samples
        env:
          TRIPLET: ${{ matrix.arch }}-windows-static-md
          OPENCLKIT_REQUIRE_DEVICE: ${{ matrix.arch == 'x64' && '1' || '0' }}
        run: |
          export VCPKG_ROOT=$VCPKG_INSTALLATION_ROOT
          "$VCPKG_ROOT/vcpkg" install --classic "libpng:$TRIPLET"
          scripts/test-portable ${{ matrix.preset }} -A ${{ matrix.platform }} \
            --toolchain "$VCPKG_ROOT/scripts/buildsystems/vcpkg.cmake" -DVCPKG_TARGET_TRIPLET="$TRIPLET"

  macos:
    runs-on: macos-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - run: brew install libpng
      - run: scripts/test-portable release -DCMAKE_FIND_FRAMEWORK=LAST
        env:
          OPENCLKIT_REQUIRE_DEVICE: "0"

  action:
    name: The setup action
    strategy:
      matrix:
        image: [ubuntu-latest, windows-latest]
    runs-on: ${{ matrix.image }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: ./.github/actions/setup
      - run: openclkit doctor
