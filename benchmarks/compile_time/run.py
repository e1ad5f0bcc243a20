#!/usr/bin/env python3
"""Times compiling a program on the kit in turns with its plain twin, and the runtime's one-off cost."""

import argparse
import json
import resource
import statistics
import subprocess
import tempfile
from pathlib import Path

COMPILERS = {"GCC": ("gcc", "g++"), "Clang": ("clang", "clang++")}


def compile_commands(folder: Path, prefix: Path, c: str, cpp: str) -> dict[str, str]:
    """Builds the project beside this file, and returns each source's command by the source's name."""
    options = [
        f"-DCMAKE_PREFIX_PATH={prefix.resolve()}",
        f"-DCMAKE_C_COMPILER={c}",
        f"-DCMAKE_CXX_COMPILER={cpp}",
        "-DCMAKE_C_FLAGS=-O2",
        "-DCMAKE_CXX_FLAGS=-O2",
        "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON",
    ]
    source = Path(__file__).resolve().parent
    subprocess.run(["cmake", "-S", source, "-B", folder, *options], check=True, stdout=subprocess.DEVNULL)
    subprocess.run(["cmake", "--build", folder], check=True, stdout=subprocess.DEVNULL)
    entries = json.loads((folder / "compile_commands.json").read_text())
    return {Path(entry["file"]).name: entry["command"] for entry in entries}


def cpu_seconds(command: str, folder: Path) -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run(command, shell=True, cwd=folder, check=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def measure(prefix: Path, compiler: str, runs: int) -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        commands = compile_commands(folder, prefix, *COMPILERS[compiler])
        for suffix in ("c", "cpp"):
            twins = [commands[f"{stem}.{suffix}"] for stem in ("plain", "kit")]
            pairs = [[cpu_seconds(command, folder) for command in twins] for _ in range(runs)]
            plain, kit = (statistics.median(times) for times in zip(*pairs, strict=True))
            ratio = statistics.median(second / first for first, second in pairs)
            print(f"{compiler}, .{suffix}: plain {plain:.3f} s, with the kit {kit:.3f} s, ratio {ratio:.2f}")
        optimised, debug = (
            cpu_seconds(f"{commands['runtime.c']} {level}", folder) for level in ("-O2", "-O0")
        )
        print(f"{compiler}, the runtime, once for a target: {optimised:.1f} s at -O2, {debug:.1f} s at -O0")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("prefix", type=Path, help="where the kit is installed")
    parser.add_argument("--compilers", nargs="+", choices=COMPILERS, default=list(COMPILERS))
    parser.add_argument("--runs", type=int, default=11)
    arguments = parser.parse_args()
    for compiler in arguments.compilers:
        measure(arguments.prefix, compiler, arguments.runs)


if __name__ == "__main__":
    main()
