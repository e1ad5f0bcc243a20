"""Usage: tool.py PLATFORM compile|link FILE_OF_ARGUMENTS

Stands in for cl.exe and link.exe, with MinGW. For ARM64 it has clang on Wine's C headers, and no linker.
"""

import sys
from pathlib import Path

import harness
import visual_studio

platform, step, listing = sys.argv[1:]
lines = Path(listing).read_text().replace("\\", "/").splitlines()
mingw = "i686-w64-mingw32" if platform == "Win32" else "x86_64-w64-mingw32"

if step == "compile":
    source, result, standard, *lists = lines
    middle = lists.index("--")
    flags = [f"-I{folder}" for folder in lists[:middle]] + [f"-D{macro}" for macro in lists[middle + 1 :]]
    if not source.endswith(".c"):
        flags.append("-std=c++" + standard.replace("Default", "14").removeprefix("stdcpp"))
    compiler = [f"{mingw}-gcc-posix"]
    if platform == "ARM64":
        compiler = ["clang", "--target=aarch64-pc-windows-msvc", "-D_UCRT"]
        flags += [f"-isystem{folder}" for folder in visual_studio.C_HEADERS]
    harness.run(*compiler, *flags, "-c", source, "-o", result)
elif platform != "ARM64":
    harness.run(f"{mingw}-g++-posix", "-static", "-o", *lines)
