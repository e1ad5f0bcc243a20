#!/usr/bin/env bash
# Fuzzes the generator's readers with libFuzzer under ASan and UBSan.
# usage: fuzz.sh [SECONDS_FOR_EACH_OF_TWO_PROGRAMS [BUILD_FOLDER]]
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
seconds=${1:-600}
build=${2:-$here/../../build/fuzz}

cmake -S "$here/../.." -B "$build" -DOpenCLKit_BUILD_TESTS=ON -DOpenCLKit_BUILD_CLI=OFF \
  -DCMAKE_CXX_COMPILER=clang++ \
  -DCMAKE_CXX_FLAGS="-O1 -g1 -D_GLIBCXX_ASSERTIONS -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all"
cmake --build "$build" --target fuzz_generator fuzz_signatures

# fuzz ROOM PROGRAM LONGEST_INPUT
fuzz() {
  local room=$here/../$1 corpus=$build/corpus/$2
  mkdir -p "$corpus"
  "$build/tests/$1/$2" -max_total_time="$seconds" -max_len="$3" -timeout=20 -print_final_stats=1 \
    -dict="$room/fuzz.dict" -artifact_prefix="$build/" "$corpus" "$room/kernels"
}

fuzz generator fuzz_generator 2048
fuzz launchers fuzz_signatures 4096
