# Needs a self-hosted runner with the label gpu, and the repository variable GPU_RUNNER set to true. Without the
# variable the job is skipped; otherwise it would wait for a runner that does not exist.
name: GPU

# No pull_request: only people who can write to this repository start code on the runner.
on:
  push:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: gpu-${{ github.ref }}
  cancel-in-progress: true

jobs:
  gpu:
    if: vars.GPU_RUNNER == 'true'
    runs-on: [self-hosted, linux, gpu]
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - run: scripts/test-gpu
