"""Stand-in Windows SDKs that link: Khronos's real headers, and real import libraries of OpenCL.dll."""

import functools
import re
import shutil

import harness

HEADERS = harness.PREFIX / "share" / "OpenCLKit" / "khronos"
MACHINE = {"x86": ["i386", "--kill-at"], "x64": ["i386:x86-64"], "arm64": ["arm64"]}


@functools.cache
def stdcall_names():
    """Every function of cl.h as 32-bit Windows names it, such as clGetPlatformIDs@12."""
    functions = re.findall(r"^(cl[A-Z]\w+)\(", (HEADERS / "CL" / "cl.h").read_text(), re.MULTILINE)
    table = f"#include <CL/cl.h>\nvoid* table[] = {{{', '.join(functions)}}};"
    compiler = [harness.tool("i686-w64-mingw32-gcc-posix"), f"-I{HEADERS}", "-w", "-S", "-o-", "-xc", "-"]
    return sorted(set(re.findall(r"_(cl\w+@\d+)", harness.run(*compiler, stdin=table).stdout)))


def make(root, libraries):
    """An SDK with the libraries {relative path: architecture}."""
    shutil.copytree(HEADERS / "CL", root / "include" / "CL")
    for name, arch in libraries.items():
        exports = [symbol if arch == "x86" else symbol.split("@")[0] for symbol in stdcall_names()]
        harness.write(root, {f"{name}.def": "\n".join(["LIBRARY OpenCL.dll", "EXPORTS", *exports])})
        dlltool = harness.tool("llvm-dlltool")
        harness.run(dlltool, "-m", *MACHINE[arch], "-d", root / f"{name}.def", "-l", root / name)
    return root


def cuda(folder):
    """CUDA 12, in the folder that its installer uses."""
    root = folder / "Program Files" / "NVIDIA GPU Computing Toolkit" / "CUDA" / "v12.4"
    return make(root, {"lib/Win32/OpenCL.lib": "x86", "lib/x64/OpenCL.lib": "x64"})


def khronos(folder, arch):
    """Khronos's zip, whose inner paths do not tell its architecture."""
    return make(folder / "OpenCL-SDK (Khronos)", {"lib/OpenCL.lib": arch})
