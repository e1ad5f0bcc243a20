#!/usr/bin/env python3
"""Times compiling a file that includes a generated header, in turns with one that has only opencl.hpp."""

import argparse
import json
import resource
import statistics
import subprocess
import tempfile
from pathlib import Path

PROJECT = """
cmake_minimum_required(VERSION 3.21)
project(timed CXX)
find_package(OpenCLKit REQUIRED)
add_library(timed OBJECT plain.cpp generated.cpp)
openclkit_add_kernels(timed SOURCES "${KERNELS}" CHECK OFF)
target_link_libraries(timed PRIVATE OpenCLKit::Runtime)
"""
HEADERS = {"plain.cpp": "<CL/opencl.hpp>", "generated.cpp": '"particles.cl.hpp"'}


def build_project(folder: Path, prefix: Path, compiler: str) -> dict[str, str]:
    """Returns the command that compiles each of the two files."""
    (folder / "CMakeLists.txt").write_text(PROJECT)
    for name, header in HEADERS.items():
        (folder / name).write_text(f"#include {header}\n")
    options = [
        f"-DCMAKE_PREFIX_PATH={prefix.resolve()}",
        f"-DCMAKE_CXX_COMPILER={compiler}",
        f"-DKERNELS={Path(__file__).resolve().with_name('particles.cl')}",
        "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON",
    ]
    subprocess.run(["cmake", "-B", "build", *options], cwd=folder, check=True, stdout=subprocess.DEVNULL)
    subprocess.run(["cmake", "--build", "build"], cwd=folder, check=True, stdout=subprocess.DEVNULL)
    entries = json.loads((folder / "build" / "compile_commands.json").read_text())
    return {Path(entry["file"]).name: entry["command"] for entry in entries}


def cpu_seconds(command: str, folder: Path) -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run(command, shell=True, cwd=folder, check=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def measure(prefix: Path, compiler: str, runs: int) -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        commands = build_project(folder, prefix, compiler)
        pairs = [[cpu_seconds(commands[file], folder / "build") for file in HEADERS] for _ in range(runs)]
    plain = statistics.median(first for first, _ in pairs)
    generated = statistics.median(second for _, second in pairs)
    ratio = statistics.median(second / first for first, second in pairs)
    print(
        f"{compiler}: opencl.hpp {plain:.2f} s, generated header {generated:.2f} s, median ratio {ratio:.2f}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("prefix", type=Path, help="where the kit is installed")
    parser.add_argument("--compilers", nargs="+", default=["g++", "clang++"])
    parser.add_argument("--runs", type=int, default=11)
    arguments = parser.parse_args()
    for compiler in arguments.compilers:
        measure(arguments.prefix, compiler, arguments.runs)


if __name__ == "__main__":
    main()
