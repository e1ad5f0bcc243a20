"""Runs Windows programs under Wine, with what scripts/setup-windows-tests has unpacked."""

import functools
import os
import subprocess
from pathlib import Path

import harness

TOOLS = harness.TOOLS / "windows"
# The kit's Windows .zip, unpacked by the windows_kit fixture.
KIT = harness.BUILD / "windows kit 安装"
KIT_ARCHIVE = harness.BUILD / "windows-kit.zip"
KIT_BUILD = harness.BUILD / "windows-kit-build"
TOOLCHAINS = harness.SOURCE / "packaging" / "toolchains"


@functools.cache
def start(prefix=TOOLS / "wine-prefix"):
    """Starts Wine's services, and returns the environment that uses them."""
    if not prefix.is_dir():
        raise AssertionError(f"{prefix} is missing; run scripts/setup-windows-tests {harness.TOOLS}")
    settings = {
        "WINEPREFIX": str(prefix),
        "WINEDEBUG": "-all",
        # Without the debugger, a crash ends the program and opens no window.
        "WINEDLLOVERRIDES": "mscoree=;mshtml=;winemenubuilder.exe=;winedbg.exe=",
        "LC_ALL": "C.UTF-8",
    }
    # Wine's services hold the streams of the program that starts them, so give them none. They stay between
    # programs, and end by themselves half a minute after the last.
    silent = {"stdin": subprocess.DEVNULL, "stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    for command in (["wineserver", "--persistent=30"], ["wine", "cmd", "/c", "exit"]):
        subprocess.run([harness.tool(command[0]), *command[1:]], env={**os.environ, **settings}, **silent)
    return settings


def environment(arch="x64"):
    """Wine passes OpenCL calls to the host's drivers: PoCL for x64, and a 32-bit Oclgrind for x86."""
    return {**start(), **(driver_i386() if arch == "x86" else {})}


def driver_i386():
    root = TOOLS / "oclgrind-i386"
    return {
        "LD_LIBRARY_PATH": f"{root}/usr/lib/i386-linux-gnu:{root}/lib/i386-linux-gnu",
        "OCL_ICD_VENDORS": next(root.rglob("liboclgrind-rt-icd.so")),
        "OCLGRIND_PCH_DIR": next(root.rglob("*.pch")).parent,
    }


def path(host_path):
    return "Z:" + Path(host_path).as_posix()


def host_path(windows_path):
    return Path(windows_path.replace("\\", "/").removeprefix("Z:"))


def run(program, *arguments, arch="x64", env=None, **how):
    """Like harness.run. Path objects among the arguments are given in Windows's form."""
    arguments = [path(argument) if isinstance(argument, Path) else argument for argument in arguments]
    env = env or {}
    if "WINEPREFIX" not in env:
        env = {**environment(arch), **env}
    return harness.run("wine", program, *arguments, env=env, **how)


def openclkit(*arguments, **how):
    return run(KIT / "bin" / "openclkit.exe", *arguments, **how)


def with_cmake():
    """Puts cmake.exe on Windows's PATH, for the commands that ask the locator."""
    return {"WINEPATH": path(TOOLS / "cmake-newest" / "bin"), "CUDA_PATH": None}


def in_chinese():
    return {"LOCPATH": TOOLS / "locales", "LC_ALL": "zh_CN.UTF-8"}


def without_opencl():
    """A Windows that has no OpenCL.dll, where tests may be skipped."""
    settings = environment()
    return {
        **settings,
        "WINEDLLOVERRIDES": settings["WINEDLLOVERRIDES"] + ";opencl=",
        "OPENCLKIT_REQUIRE_DEVICE": "0",
    }
