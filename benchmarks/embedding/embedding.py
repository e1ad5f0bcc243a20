#!/usr/bin/env python3
"""Times clean builds that embed kernels: with OpenCLKit, with xxd -i, and with .incbin alone as the limit.

Each contender is a CMake project of one object library, built by Ninja. xxd and .incbin cannot follow an
#include, so they are given files that already hold the shared header.
"""

import argparse
import os
import statistics
import subprocess
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

MB = 1_000_000
FUNCTION = """
/* Mixes one word into the state. */
inline uint mix_{name}(const uint state, const uint word) {{
  uint mixed = rotate(state ^ word, 13u) * 0x9e3779b1u;  // an odd constant
  for (int round = 0; round < 4; ++round) {{
    mixed = (mixed ^ (mixed >> 15)) + (word / 3u);
  }}
  return mixed;
}}
"""
# Many names and little else, which is the costliest shape for the generator.
ONE_LINER = "real wave_{name}(real x, real y) {{ return sin(x * 0.5f + y) * 1.25f + x / 3.0f; }}\n"
KERNEL = """
kernel void run(global const float* input, global float* output, const uint count) {
  output[get_global_id(0)] = input[get_global_id(0) % count];
}
"""
XXD_RULES = """
foreach(source IN LISTS sources)
  add_custom_command(OUTPUT ${source}.c DEPENDS whole/${source}
    COMMAND xxd -i ${source} ${PROJECT_BINARY_DIR}/${source}.c WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}/whole)
  target_sources(embedded PRIVATE ${source}.c)
endforeach()
"""
INCBIN_RULES = r"""
set(text "__asm__(\".section .rodata\\n\"\n")
foreach(source IN LISTS sources)
  string(APPEND text "\".incbin \\\"${PROJECT_SOURCE_DIR}/whole/${source}\\\"\\n\"\n")
endforeach()
file(WRITE ${PROJECT_BINARY_DIR}/all.c "${text});\n")
target_sources(embedded PRIVATE ${PROJECT_BINARY_DIR}/all.c)
"""
KIT_RULES = """
find_package(OpenCLKit REQUIRED)
openclkit_add_kernels(embedded SOURCES ${sources} CHECK OFF)
"""


@dataclass(frozen=True)
class Contender:
    name: str
    language: str
    rules: str


@dataclass(frozen=True)
class Work:
    sources: int
    size: int
    function: str = FUNCTION

    def __str__(self) -> str:
        shape = " of one-line functions" if self.function is ONE_LINER else ""
        return f"{self.sources} source{'s' * (self.sources > 1)}, {self.size / MB:g} MB{shape}"


@dataclass(frozen=True)
class Cost:
    seconds: float
    megabytes: float


KITS = [
    Contender("OpenCLKit, C", "C", KIT_RULES),
    Contender("OpenCLKit, C++ with launchers", "CXX", KIT_RULES),
]
XXD = Contender("xxd -i", "C", XXD_RULES)
INCBIN = Contender(".incbin", "C", INCBIN_RULES)


def write_code(path: Path, start: str, function: str, prefix: str, size: int, end: str = "") -> None:
    # In pieces, because a child's peak memory starts from this process's.
    with path.open("w") as file:
        file.write(start)
        for index in range(size // len(function)):
            file.write(function.format(name=f"{prefix}{index}"))
        file.write(end)


def write_sources(folder: Path, work: Work) -> None:
    (folder / "whole").mkdir(parents=True)
    shared_size = work.size // work.sources // 2 if work.sources > 1 else 0
    own_size = work.size // work.sources - shared_size
    write_code(
        folder / "shared.h", "#pragma once\ntypedef float real;\n", work.function, "shared", shared_size
    )
    shared = (folder / "shared.h").read_text()
    for index in range(work.sources):
        write_code(
            folder / f"k{index}.cl", '#include "shared.h"\n', work.function, f"k{index}_", own_size, KERNEL
        )
        write_code(folder / "whole" / f"k{index}.cl", shared, work.function, f"k{index}_", own_size, KERNEL)


def clean_build(build: Path) -> Cost:
    subprocess.run(["ninja", "-C", build, "-t", "clean"], check=True, stdout=subprocess.DEVNULL)
    start = time.perf_counter()
    with subprocess.Popen(["ninja", "-C", build], stdout=subprocess.DEVNULL) as ninja:
        _, status, usage = os.wait4(ninja.pid, 0)
    if status != 0:
        raise SystemExit(f"the build in {build} failed")
    return Cost(time.perf_counter() - start, usage.ru_maxrss / 1000)


def measure(folder: Path, contender: Contender, kit: Path, repeats: int) -> Cost:
    head = f"cmake_minimum_required(VERSION 3.21)\nproject(embedded {contender.language})\n"
    head += "file(GLOB sources RELATIVE ${PROJECT_SOURCE_DIR} *.cl)\nadd_library(embedded OBJECT)\n"
    (folder / "CMakeLists.txt").write_text(head + contender.rules)
    with tempfile.TemporaryDirectory() as build:
        options = [f"-DCMAKE_PREFIX_PATH={kit}", "-DCMAKE_BUILD_TYPE=Release", "--no-warn-unused-cli"]
        options.append(f"-DCMAKE_{contender.language}_COMPILER_LAUNCHER=")
        command = ["cmake", "-G", "Ninja", "-S", str(folder), "-B", build, *options]
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
        costs = [clean_build(Path(build)) for _ in range(repeats)]
    return Cost(statistics.median(cost.seconds for cost in costs), max(cost.megabytes for cost in costs))


def measure_all(work: Work, contenders: list[Contender], kit: Path, repeats: int) -> dict[Contender, Cost]:
    with tempfile.TemporaryDirectory() as folder:
        write_sources(Path(folder), work)
        return {one: measure(Path(folder), one, kit, 1 if one is XXD else repeats) for one in contenders}


def compare(work: Work, kit: Path, repeats: int, with_xxd: bool) -> None:
    costs = measure_all(work, [*KITS, INCBIN] + [XXD] * with_xxd, kit, repeats)
    tenfold = Work(work.sources * 10 if work.sources > 1 else 1, work.size * 10, work.function)
    larger = measure_all(tenfold, [*KITS, INCBIN], kit, repeats)
    for contender, cost in costs.items():
        cells = [str(work), contender.name, f"{cost.seconds:.3f}", f"{cost.megabytes:.0f}"]
        cells.append(f"{costs[XXD].seconds / cost.seconds:.1f}" if with_xxd else "")
        cells.append(f"{cost.seconds / costs[INCBIN].seconds:.1f}")
        cells.append(f"{larger[contender].seconds / cost.seconds:.1f}" if contender in larger else "")
        print("| " + " | ".join(cells) + " |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kit", type=Path, help="the prefix of a Release install of OpenCLKit")
    parser.add_argument(
        "--repeats", type=int, default=7, help="builds to take the median of (xxd builds once)"
    )
    parser.add_argument("--shrink", type=int, default=1, help="divide the work by this, for a quick run")
    parser.add_argument("--no-xxd", action="store_true", help="leave out the slow contender")
    arguments = parser.parse_args()
    print(
        "| work | way | seconds | peak MB | times faster than xxd | times the limit | time for 10x the work |"
    )
    print("|---|---|---|---|---|---|---|")
    shrink = arguments.shrink
    large = 10 * MB // shrink
    for work in (Work(1, large), Work(1, large, ONE_LINER), Work(max(2, 200 // shrink), 4 * MB // shrink)):
        compare(work, arguments.kit.resolve(), arguments.repeats, not arguments.no_xxd)


if __name__ == "__main__":
    main()
