#!/usr/bin/env python3
"""Measures what `openclkit trace` adds to a kernel launch, beside the same program untraced."""

from __future__ import annotations

import argparse
import statistics
import subprocess
from pathlib import Path

MODES = {"untraced": None, "trace": ["--"], "trace --exact": ["--exact", "--"]}


def measure(build: Path, trace_options: list[str] | None) -> tuple[str, list[float]]:
    """The device's name, and each round's microseconds per launch after the first, which warms up."""
    command = [str(build / "benchmarks/trace/benchmark_traced_launches")]
    if trace_options is not None:
        command = [str(build / "bin/openclkit"), "trace", *trace_options, *command]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    if done.returncode != 0 or (trace_options is not None and "saxpy" not in done.stderr):
        raise SystemExit(f"{' '.join(command)} failed, or was not traced:\n{done.stderr}")
    device, *rounds = done.stdout.splitlines()
    return device, [float(time) for time in rounds[1:]]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="a build folder of the benchmark preset")
    parser.add_argument("--runs", type=int, default=3, help="how often to run each mode, in turns")
    options = parser.parse_args()
    if "CMAKE_BUILD_TYPE:STRING=Release\n" not in (options.build / "CMakeCache.txt").read_text(
        encoding="utf-8"
    ):
        parser.error("an unoptimised tracer is several times slower. Use the benchmark preset.")

    times: dict[str, list[float]] = {mode: [] for mode in MODES}
    for _ in range(options.runs):
        for mode, trace_options in MODES.items():
            device, rounds = measure(options.build, trace_options)
            times[mode] += rounds
    print(f"A launch with three arguments on {device}, median:")
    for mode, rounds in times.items():
        median = statistics.median(rounds)
        print(f"  {mode:14} {median:6.2f} us  {median / statistics.median(times['untraced']):.2f}x")


if __name__ == "__main__":
    main()
