#!/usr/bin/env python3
"""Measures kernels under `openclkit sanitize`, and under Oclgrind if asked, beside the unchecked run."""

from __future__ import annotations

import argparse
import statistics
import subprocess
from pathlib import Path


def measure(command: list[str]) -> tuple[str, dict[str, float]]:
    """The device's name, and each kernel's seconds."""
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    if done.returncode != 0:
        raise SystemExit(f"{' '.join(command)} failed:\n{done.stderr}")
    device, *lines = done.stdout.splitlines()
    return device, {name: float(seconds) for name, seconds in (line.split(": ") for line in lines)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="a build folder of the benchmark preset")
    parser.add_argument("--side", type=int, default=8192, help="of the data, a multiple of 64")
    parser.add_argument("--runs", type=int, default=3, help="how often to run each way, in turns")
    parser.add_argument("--oclgrind", action="store_true", help="run that too; it needs a side of about 512")
    options = parser.parse_args()

    program = [str(options.build / "benchmarks/sanitize/benchmark_sanitize"), str(options.side)]
    ways = {
        "unchecked": [*program, "15"],
        "sanitize": [str(options.build / "bin/openclkit"), "sanitize", "--", *program, "15"],
    }
    if options.oclgrind:
        ways["Oclgrind"] = ["oclgrind", *program, "1"]
    runs = [{way: measure(command) for way, command in ways.items()} for _ in range(options.runs)]
    device, kernels = runs[0]["unchecked"]
    print(f"From launch to end on {device}, with a side of {options.side}, median:")
    for kernel in kernels:
        seconds = {way: statistics.median(run[way][1][kernel] for run in runs) for way in ways}
        unchecked = seconds.pop("unchecked")
        ratios = "  ".join(f"{way} {time / unchecked:.2f}x" for way, time in seconds.items())
        print(f"  {kernel:27} {unchecked * 1e3:8.3f} ms  {ratios}")


if __name__ == "__main__":
    main()
