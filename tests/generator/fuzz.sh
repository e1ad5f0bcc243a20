#!/usr/bin/env bash
# Fuzzes the generator's readers with libFuzzer under ASan and UBSan: fuzz.sh [SECONDS [BUILD_FOLDER]]
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
seconds=${1:-600}
build=${2:-$here/../../build/fuzz}

cmake -S "$here/../.." -B "$build" -DOpenCLKit_BUILD_TESTS=ON -DOpenCLKit_BUILD_CLI=OFF \
  -DCMAKE_CXX_COMPILER=clang++ \
  -DCMAKE_CXX_FLAGS="-O1 -g1 -D_GLIBCXX_ASSERTIONS -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all"
cmake --build "$build" --target fuzz_generator
mkdir -p "$build/corpus"
"$build/tests/generator/fuzz_generator" -max_total_time="$seconds" -max_len=2048 -timeout=20 \
  -dict="$here/fuzz.dict" -artifact_prefix="$build/" -print_final_stats=1 "$build/corpus"
