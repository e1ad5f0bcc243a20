"""Where real SDKs put their files. Each layout is tried on each of its machines, by each way it is found."""

from dataclasses import dataclass, field


@dataclass
class Layout:
    name: str
    sdk: str
    system: str
    libraries: dict  # machine: path below the root
    root: str = "sdk"
    include: str = "include"  # None if it has no headers
    headers: str = "c-headers"
    default: bool = False  # whether `root` is a default folder
    variables: tuple = ()
    above: str = ""  # what the variables name, if not the root itself
    prefix: bool = False  # whether to try it in CMAKE_PREFIX_PATH
    others: dict = field(default_factory=dict)  # further files, as plant() takes them


def windows(x86=None, x64=None, arm64=None, name="OpenCL.lib"):
    folders = {"x86": x86, "x64": x64, "arm64": arm64}
    return {machine: f"{folder}/{name}" for machine, folder in folders.items() if folder}


def linux(x86=None, x64=None, arm64=None, name="libOpenCL.so"):
    return windows(x86, x64, arm64, name)


CUDA = "Program Files/NVIDIA GPU Computing Toolkit/CUDA"
TARGET = "targets/x86_64-linux"
PF86 = "Program Files (x86)"
ONEAPI = f"{PF86}/Intel/oneAPI"
MULTIARCH = {
    "x86": "lib/i386-linux-gnu",
    "x64": "lib/x86_64-linux-gnu",
    "arm": "lib/arm-linux-gnueabihf",
    "arm64": "lib/aarch64-linux-gnu",
}

# fmt: off
LAYOUTS = [
    Layout("GPU Computing SDK", "cuda", "msvc", windows("OpenCL/common/lib/Win32", "OpenCL/common/lib/x64"),
           "ProgramData/NVIDIA Corporation/NVIDIA GPU Computing SDK", "OpenCL/common/inc", "old-headers",
           default=True, variables=("NVSDKCOMPUTE_ROOT",)),
    Layout("CUDA 8", "cuda", "msvc", windows("lib/Win32", "lib/x64"), f"{CUDA}/v8.0", headers="old-headers",
           default=True, variables=("CUDA_PATH", "CUDA_PATH_V8_0")),
    Layout("CUDA 12", "cuda", "msvc", windows("lib/Win32", "lib/x64"), f"{CUDA}/v12.4",
           default=True, variables=("CUDA_PATH_V12_4",), prefix=True),
    Layout("CUDA 12 for MinGW", "cuda", "mingw", windows("lib/Win32", "lib/x64"), variables=("CUDA_PATH",)),
    Layout("CUDA 13", "cuda", "msvc", windows(x64="lib/x64"), f"{CUDA}/v13.0",
           default=True, variables=("CUDA_PATH_V13_0",)),
    Layout("CUDA", "cuda", "linux", linux(x64="lib64"), "opt/cuda", default=True, variables=("CUDA_PATH",)),
    Layout("CUDA with targets", "cuda", "linux", linux(x64=f"{TARGET}/lib"), "usr/local/cuda-12.4",
           f"{TARGET}/include", default=True, variables=("CUDA_HOME",),
           others={"lib64": f"-> {TARGET}/lib"}),
    Layout("CUDA's runtime alone", "cuda", "linux", linux(x64=f"{TARGET}/lib", name="libOpenCL.so.1"),
           "usr/local/cuda", None, default=True),

    Layout("SDK for OpenCL 2020", "intel", "msvc", windows("lib/x86", "lib/x64"),
           f"{PF86}/IntelSWTools/system_studio_2020/OpenCL/sdk",
           default=True, variables=("INTELOCLSDKROOT",), prefix=True),
    Layout("SDK for OpenCL with Win32", "intel", "msvc", windows("lib/Win32", "lib/x64"), "Intel/OpenCL/sdk",
           default=True),
    Layout("OpenCL SDK", "intel", "msvc", windows("lib/x86", "lib/x64"), f"{PF86}/Intel/OpenCL SDK",
           headers="old-headers", default=True),
    Layout("SDK for OpenCL 2020", "intel", "linux", linux(x64="lib64"),
           "opt/intel/system_studio_2020/opencl/SDK", default=True, variables=("INTELOCLSDKROOT",)),
    Layout("SDK for OpenCL", "intel", "linux", linux(x64="lib64"), "opt/intel/opencl/SDK", default=True),
    Layout("OpenCL SDK", "intel", "linux", linux(x64="lib64"), "opt/intel/opencl", default=True),
    Layout("oneAPI 2023", "intel", "linux", linux(x64="linux/lib"), "opt/intel/oneapi/compiler/2023.2.0",
           "linux/include/sycl", default=True, variables=("CMPLR_ROOT",)),
    Layout("oneAPI 2023", "intel", "msvc", windows(x64="windows/lib"), f"{ONEAPI}/compiler/latest",
           "windows/include/sycl", default=True, variables=("ONEAPI_ROOT",), above=ONEAPI),
    Layout("oneAPI 2024", "intel", "linux", linux(x64="lib"), "opt/intel/oneapi/compiler/2024.0",
           "include/sycl", default=True, variables=("ONEAPI_ROOT",), above="opt/intel/oneapi",
           others={"include/CL/sycl.hpp": b""}),
    Layout("oneAPI 2025", "intel", "msvc", windows(x64="lib"), f"{ONEAPI}/compiler/2025.0",
           default=True, variables=("CMPLR_ROOT",)),
    Layout("oneAPI, unified", "intel", "linux", linux(x64="lib"), "opt/intel/oneapi/2025.0",
           default=True, variables=("ONEAPI_ROOT",)),

    Layout("ATI Stream", "amd", "msvc", windows("lib/x86", "lib/x86_64"), f"{PF86}/ATI Stream",
           headers="old-headers", default=True, variables=("ATISTREAMSDKROOT",)),
    Layout("ATI Stream", "amd", "linux", linux("lib/x86", "lib/x86_64"), variables=("ATISTREAMSDKROOT",)),
    Layout("APP SDK 2", "amd", "msvc", windows("lib/x86", "lib/x86_64"), f"{PF86}/AMD APP", default=True),
    Layout("APP SDK 3", "amd", "msvc", windows("lib/x86", "lib/x86_64"), f"{PF86}/AMD APP SDK/3.0",
           default=True, variables=("AMDAPPSDKROOT",), prefix=True),
    Layout("APP SDK 2", "amd", "linux", linux("lib/x86", "lib/x86_64"), "opt/AMDAPP", default=True),
    Layout("APP SDK 3", "amd", "linux", linux(x64="lib/x86_64/sdk"), "opt/AMDAPPSDK-3.0",
           default=True, variables=("AMDAPPSDKROOT",), others={"lib/x86_64/libOpenCL.so": "-> gone"}),
    Layout("OCL SDK Light", "amd", "msvc", windows("lib/x86", "lib/x86_64", name="opencl.lib"),
           f"{PF86}/OCL_SDK_Light", default=True, variables=("OCL_ROOT",)),
    Layout("ROCm, oldest", "amd", "linux", linux(x64="opencl/lib/x86_64"), "opt/rocm", "opencl/include",
           default=True),
    Layout("ROCm, old", "amd", "linux", linux(x64="opencl/lib"), "opt/rocm", "opencl/include", default=True),
    Layout("ROCm, middle", "amd", "linux", linux(x64="lib"), "opt/rocm-5.4.0", "opencl/include",
           default=True, variables=("ROCM_PATH",)),
    Layout("ROCm with forwarding headers", "amd", "linux", linux(x64="lib"), "opt/rocm", default=True,
           others={"opencl/include/CL/cl.h": b'#include "../../../include/CL/cl.h"\n'}),
    Layout("ROCm's core", "amd", "linux", linux(x64="lib"), "opt/rocm/core", default=True),
    Layout("ROCm's core, by version", "amd", "linux", linux(x64="lib"), "opt/rocm/core-7.14", default=True),
    Layout("amdgpu-pro", "amd", "linux", linux(x64=MULTIARCH["x64"]), "opt/amdgpu-pro", None, default=True),

    Layout("Qualcomm's SDK", "khronos", "msvc", windows(arm64="lib"), "Qualcomm/OpenCL_SDK/2.3.2",
           default=True, variables=("OPENCL_SDK_ROOT",)),

    *[Layout(f"Khronos's SDK for {machine}", "khronos", "msvc", {machine: "lib/OpenCL.lib"},
             headers="headers", prefix=True) for machine in ("x86", "x64", "arm", "arm64")],
    *[Layout(f"Khronos's install tree for {machine}", "khronos", "linux", {machine: "lib/libOpenCL.so"},
             prefix=True) for machine in MULTIARCH],
    Layout("Khronos's parts", "khronos", "msvc", windows(x64="lib"), "Program Files/OpenCL-ICD-Loader",
           "../OpenCLHeaders/include", default=True),
    *[Layout(f"MSYS2 for {machine}", "khronos", "mingw", {machine: "lib/libOpenCL.dll.a"},
             variables=("MINGW_PREFIX",)) for machine in ("x86", "x64")],
    Layout("conda", "khronos", "linux", linux(x64="lib"), variables=("CONDA_PREFIX",),
           others={"conda-meta": "/", "bin/nvcc": b""}),
    Layout("conda", "khronos", "msvc", windows(x64="lib"), "sdk/Library", variables=("CONDA_PREFIX",),
           above="sdk"),
    Layout("conda's CUDA", "cuda", "linux", linux(x64=f"{TARGET}/lib"), include=f"{TARGET}/include",
           variables=("CONDA_PREFIX",), others={"conda-meta": "/"}),
    Layout("conda's CUDA 13", "cuda", "msvc", windows(x64="lib/x64"), "sdk/Library",
           variables=("CONDA_PREFIX",), above="sdk"),
    Layout("conda", "khronos", "macos", {"arm64": "lib/libOpenCL.dylib"}, include=None,
           variables=("CONDA_PREFIX",)),
    Layout("Homebrew", "system", "macos", {"x64": "lib/libOpenCL.dylib"}, "usr/local", default=True),

    Layout("Debian", "system", "linux", {key: f"{folder}/libOpenCL.so" for key, folder in MULTIARCH.items()},
           "usr", headers="headers", default=True),
    Layout("Debian without the -dev package", "system", "linux",
           linux(x64=MULTIARCH["x64"], name="libOpenCL.so.1"), "usr", None, default=True),
    Layout("Fedora and SUSE", "system", "linux", linux("lib", "lib64"), "usr", default=True),
    Layout("Arch", "system", "linux", linux("lib32", "lib"), "usr", default=True),
    Layout("Android", "system", "android",
           {"arm": "lib/arm-linux-androideabi/libOpenCL.so",
            "arm64": "lib/aarch64-linux-android/libOpenCL.so"},
           "usr", default=True),
]
# fmt: on
