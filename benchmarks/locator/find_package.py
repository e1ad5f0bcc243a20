#!/usr/bin/env python3
"""Times a first find_package(OpenCLKit) beside a first find_package(OpenCL), in turns, in new build trees.

Only the call is timed, by CMake's own clock (3.23 or newer), not the detection of the compiler before it.
"""

import argparse
import re
import statistics
import subprocess
import tempfile
from pathlib import Path

PROJECT = """
cmake_minimum_required(VERSION 3.23)
project(timed C)
string(TIMESTAMP before "%s%f")
find_package(${PACKAGE} REQUIRED)
string(TIMESTAMP after "%s%f")
math(EXPR elapsed "${after} - ${before}")
message(STATUS "elapsed ${elapsed}")
"""
PACKAGES = ("OpenCL", "OpenCLKit")


def first_find_milliseconds(cmake: str, prefix: Path, package: str) -> float:
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "CMakeLists.txt").write_text(PROJECT)
        options = [f"-DPACKAGE={package}", f"-DCMAKE_PREFIX_PATH={prefix.resolve()}"]
        command = [cmake, "-S", folder, "-B", f"{folder}/build", *options]
        done = subprocess.run(command, capture_output=True, text=True)
    elapsed = re.search(r"elapsed (\d+)", done.stdout)
    if done.returncode != 0 or elapsed is None:
        raise SystemExit(f"find_package({package}) failed:\n{done.stderr}")
    return int(elapsed[1]) / 1000


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("prefix", type=Path, help="where the kit is installed")
    parser.add_argument("--runs", type=int, default=15)
    parser.add_argument("--cmake", default="cmake")
    arguments = parser.parse_args()

    times: dict[str, list[float]] = {package: [] for package in PACKAGES}
    for _ in range(arguments.runs):
        for package in PACKAGES:
            times[package].append(first_find_milliseconds(arguments.cmake, arguments.prefix, package))

    medians = {package: statistics.median(values) for package, values in times.items()}
    for package, values in times.items():
        spread = f"{min(values):.1f} to {max(values):.1f}"
        print(f"find_package({package}): median {medians[package]:.1f} ms, {spread}")
    print(f"OpenCLKit / OpenCL: {medians['OpenCLKit'] / medians['OpenCL']:.2f}")


if __name__ == "__main__":
    main()
