#!/usr/bin/env python3
"""Usage: scripts/tidy.py BUILD...

Runs clang-tidy on every C and C++ source of the checkout, with the flags in the BUILD folders' compile
databases. A source that none of them compiles, such as one for Windows, gets plain flags.
"""

import json
import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parents[1]
TIDY = [
    "clang-tidy",
    "--quiet",
    f"--config-file={CHECKOUT / '.clang-tidy'}",
    "--extra-arg=-Wno-error",
    # Imported targets make the kit's own headers system headers.
    "--extra-arg=--no-system-header-prefix=openclkit/",
    "--extra-arg=-DOPENCLKIT_DETAIL_SHOW_WARNINGS",
]


def project_sources() -> list[Path]:
    command = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", "*.c", "*.cpp"]
    names = subprocess.check_output(command, cwd=CHECKOUT, text=True).split("\0")
    # The runtime's parts compile only together.
    names = [name for name in names if not name.startswith("src/runtime/") or "/runtime.c" in name]
    return [CHECKOUT / name for name in names if (CHECKOUT / name).is_file()]


def parts_of(unit: Path) -> list[Path]:
    """The sources that a unity file includes, or the file itself."""
    if unit.parent.name != "Unity":
        return [unit]
    return [unit.parent / name for name in re.findall(r'^#include "(.*)"', unit.read_text(), re.MULTILINE)]


def plain_flags(source: Path) -> list[str]:
    flags = [f"-I{CHECKOUT / folder}" for folder in ("include", "src", "src/loader/include")]
    flags += ["-DOPENCLKIT_RUNTIME"]
    flags += ["-DCL_TARGET_OPENCL_VERSION=120", "-std=c99" if source.suffix == ".c" else "-std=c++17"]
    if "windows" in source.relative_to(CHECKOUT).as_posix():
        (library,) = Path("/usr/lib/gcc/x86_64-w64-mingw32").glob("*-posix/include/c++")
        flags += ["--target=x86_64-w64-mingw32", "-DNOMINMAX", "-idirafter/usr/include", "-nostdinc++"]
        flags += [f"-isystem{library}", f"-isystem{library / 'x86_64-w64-mingw32'}"]
    return flags


def is_upgraded(unit: Path, waiting: dict[bytes, Path]) -> bool:
    """Whether it is an old release's source after its upgrade steps. It then stands in for that."""
    if "upgraded" not in unit.parts:
        return False
    for contents, source in list(waiting.items()):
        if "released" in source.parts and source.name == unit.name:
            del waiting[contents]
    return True


def commands(builds: list[Path]) -> list[list[str]]:
    # By their contents, because samples and templates are built from copies.
    waiting = {source.read_bytes(): source for source in project_sources()}
    found = []
    for build in builds:
        for entry in json.loads((build / "compile_commands.json").read_text()):
            unit = Path(entry["directory"], entry["file"])
            sources = [part for part in parts_of(unit) if waiting.pop(part.read_bytes(), None)]
            if sources or is_upgraded(unit, waiting):
                # CMake gives no flag for the level that the compiler has by default, and Clang's is lower.
                level = [] if unit.suffix == ".c" else ["--extra-arg-before=-std=c++17"]
                found.append([*TIDY, *level, "-p", str(build), str(unit)])
    runtime = CHECKOUT / "src/runtime"
    found.append([*TIDY, str(runtime / "runtime.c"), "--", *plain_flags(runtime / "cache/files_windows.c")])
    return found + [[*TIDY, str(source), "--", *plain_flags(source)] for source in waiting.values()]


def passes(command: list[str]) -> bool:
    done = subprocess.run(command, capture_output=True, text=True)
    if done.returncode != 0:
        print(done.stdout + done.stderr, flush=True)
    return done.returncode == 0


def main() -> int:
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = list(pool.map(passes, commands([Path(build) for build in sys.argv[1:]])))
    print(f"clang-tidy: {results.count(True)} of {len(results)} translation units are clean")
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
