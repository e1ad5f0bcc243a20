"""Where scripts/test-vendors has put vendors' real files, and the environment that each one needs.

A scenario that uses this module takes the label `vendors`.
"""

import harness
import wine


def _folder(name):
    folder = (harness.TOOLS / "vendors" / name).resolve()
    if not (folder / ".made-by").is_file():
        raise AssertionError(f"{folder} is missing; run scripts/test-vendors --download-only")
    return folder


def nvidia_sdk():
    """NVIDIA's SDK for Windows, as CUDA_PATH would name it: include/CL, lib/x64 and lib/Win32."""
    return _folder("nvidia-sdk")


def intel():
    """The environment in which Intel's CPU driver is the only one. It takes SPIR-V, and has no cache."""
    return {"OCL_ICD_VENDORS": _folder("intel-icd")}


def pocl7():
    """The environment in which PoCL 7 is the only driver. It takes SPIR-V."""
    return {"OCL_ICD_VENDORS": _folder("pocl") / "prefix" / "etc" / "OpenCL" / "vendors"}


def intel_on_windows():
    """The environment for wine.run in which x64 programs use Intel's own OpenCL.dll and its CPU driver."""
    settings = wine.start(_folder("wine-prefix"))
    return {
        **settings,
        # For the DLLs that the driver needs.
        "WINEPATH": wine.path(_folder("intel-windows") / "Library" / "bin"),
        "WINEDLLOVERRIDES": settings["WINEDLLOVERRIDES"] + ";opencl=n",
    }


def dotnet_folder():
    return _folder("dotnet") / "prefix" / "lib" / "dotnet"


def dotnet_settings():
    return {
        "DOTNET_CLI_HOME": _folder("dotnet") / "home",
        "DOTNET_CLI_TELEMETRY_OPTOUT": "1",
        "DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE": "1",
        "DOTNET_NOLOGO": "1",
    }


def msbuild(*arguments, env=None, **how):
    """Runs Microsoft's MSBuild, like harness.run. It has no C++ targets, and leaves no process behind."""
    command = [dotnet_folder() / "dotnet", "msbuild", "-nologo", "-nodeReuse:false"]
    return harness.run(*command, *arguments, env={**dotnet_settings(), **(env or {})}, **how)


def windows_python():
    return _folder("python-windows") / "prefix" / "python.exe"


def arm64_sysroot():
    """Debian's arm64 C and C++ libraries, OpenCL loader and Oclgrind."""
    return _folder("arm64")


def zig():
    """The folder with ziglang/zig, whose Clang and linker build for macOS with no SDK of Apple's."""
    return _folder("zig")


def macos_libcxx():
    """LLVM's C++ library for arm64 macOS. Without it Zig would compile its own, which takes minutes."""
    return _folder("macos-libcxx") / "prefix" / "lib" / "libc++.1.dylib"


def new_cli11():
    """A prefix with the release of CLI11 that the kit would download."""
    return _folder("cli11") / "prefix"
