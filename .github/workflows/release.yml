name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  package:
    name: Make the Linux and x64 Windows packages
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 45
    steps:
      - run: apt-get update -qq && apt-get install -qq git ca-certificates
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: mamba-org/setup-micromamba@v3
      - run: scripts/package
      - uses: actions/upload-artifact@v7
        with:
          name: debian
          path: build/packages/
          if-no-files-found: error

  package-natively:
    name: Make the ${{ matrix.name }} packages
    runs-on: ${{ matrix.image }}
    timeout-minutes: 45
    strategy:
      matrix:
        include:
          - { name: macos-arm64, image: macos-latest, option: -DCMAKE_OSX_DEPLOYMENT_TARGET=13.0 }
          - { name: windows-arm64, image: windows-11-arm, option: -A ARM64 -DCMAKE_MSVC_RUNTIME_LIBRARY=MultiThreaded }
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - run: |
          cmake --preset release ${{ matrix.option }}
          cmake --build --preset release
          cmake --build --preset release --target package
          mkdir build/packages
          mv build/release/openclkit-*-arm64.* build/packages
      - if: runner.os == 'Windows'
        run: |
          python -m pip install wheel
          python packaging/repackage.py wheel build/packages/*.zip build/packages
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.name }}
          path: build/packages/
          if-no-files-found: error

  try:
    name: Try them on ${{ matrix.name }}
    needs: [package, package-natively]
    runs-on: ${{ matrix.image }}
    container: ${{ matrix.container }}
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        include:
          - name: Debian 12
            image: ubuntu-latest
            container: debian:12
            prepare: apt-get update -qq && apt-get install -qq cmake g++ make pocl-opencl-icd
            files: "*.deb"
          - name: Ubuntu 22.04
            image: ubuntu-latest
            container: ubuntu:22.04
            prepare: apt-get update -qq && apt-get install -qq cmake g++ make pocl-opencl-icd python3-venv
            files: "*-linux-x64.tar.gz *manylinux*.whl"
          - name: AlmaLinux 9, which is built as RHEL 9 is
            image: ubuntu-latest
            container: almalinux:9
            prepare: dnf install --assumeyes cmake findutils gcc-c++ make python3 tar
            conda: pocl-cpu ocl-icd
            files: "*-linux-x64.tar.gz *manylinux*.whl"
          - name: macOS
            image: macos-latest
            conda: pocl-cpu khronos-opencl-icd-loader
            files: "*-darwin-arm64.tar.gz"
          - name: Visual Studio 2022
            image: windows-2022
            files: "*-windows-x64.zip *win_amd64.whl *-template.zip"
          - name: Visual Studio 2026
            image: windows-2025
            files: "*-windows-x64.zip *win_amd64.whl *-template.zip"
          # There is no driver for this runner, so its app has to start and say so.
          - name: Windows on Arm
            image: windows-11-arm
            require-device: "0"
            files: "*-windows-arm64.zip *win_arm64.whl"
    env:
      DEBIAN_FRONTEND: noninteractive
      OPENCLKIT_REQUIRE_DEVICE: ${{ matrix.require-device || '1' }}
    steps:
      - if: matrix.prepare
        run: ${{ matrix.prepare }}
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - if: matrix.conda
        uses: mamba-org/setup-micromamba@v3
        with:
          environment-name: driver
          create-args: ${{ matrix.conda }}
      - if: runner.os == 'Windows' && runner.arch == 'X64'
        shell: pwsh
        run: scripts/setup-windows-driver.ps1
      - uses: actions/download-artifact@v8
        with:
          path: build/packages
          merge-multiple: true
      # A login shell has conda's environment.
      - shell: bash --login -e {0}
        run: cd "$GITHUB_WORKSPACE/build/packages" && ../../scripts/try-package ${{ matrix.files }}

  publish:
    if: github.ref_type == 'tag'
    needs: try
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --draft --generate-notes ./*
        env:
          GH_TOKEN: ${{ github.token }}
