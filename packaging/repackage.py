#!/usr/bin/env python3
"""Usage: packaging/repackage.py wheel|visual-studio ARCHIVE FOLDER

Makes other packages in FOLDER from the .tar.gz or .zip that cpack wrote.

  wheel          a wheel. Needs the Python package wheel, and for Linux auditwheel and patchelf
  visual-studio  from the x64 .zip, the NuGet package and the project template. Needs dotnet
"""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

HERE = Path(__file__).resolve().parent
WHEEL_PLATFORMS = {
    "linux-x64": "linux_x86_64",
    "linux-arm64": "linux_aarch64",
    "windows-x64": "win_amd64",
    "windows-arm64": "win_arm64",
}


def fill_in(source: Path, folder: Path, **values: str) -> None:
    """Copies a file into the folder, with each @NAME@ replaced."""
    contents = source.read_bytes()
    for name, value in values.items():
        contents = contents.replace(f"@{name}@".encode(), value.encode())
    folder.mkdir(parents=True, exist_ok=True)
    (folder / source.name).write_bytes(contents)


def run_module(module: str, *arguments: str | Path) -> None:
    # auditwheel looks for patchelf on the PATH.
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    subprocess.run([sys.executable, "-m", module, *arguments], env={**os.environ, "PATH": path}, check=True)


def make_wheel(kit: Path, version: str, platform: str, work: Path, output: Path) -> None:
    tree = work / "wheel"
    shutil.copytree(kit, tree / "openclkit")
    for script in HERE.glob("python/openclkit/*.py"):
        shutil.copy(script, tree / "openclkit")
    for name in ("METADATA", "WHEEL", "entry_points.txt"):
        information = tree / f"openclkit-{version}.dist-info"
        fill_in(HERE / "python" / name, information, VERSION=version, PLATFORM=WHEEL_PLATFORMS[platform])

    # find_package() takes a folder on the PATH for a prefix, or its parent if it is named bin.
    is_windows = platform.startswith("windows")
    place, to_scripts = ("scripts", ".") if is_windows else ("data/share/cmake/OpenCLKit", "../../../bin")
    signpost = tree / f"openclkit-{version}.data" / place
    fill_in(HERE / "python/OpenCLKitConfig.cmake", signpost, TO_SCRIPTS=to_scripts)
    shutil.copy(kit / "share/OpenCLKit/cmake/OpenCLKitConfigVersion.cmake", signpost)

    run_module("wheel", "pack", tree, "--dest-dir", output if is_windows else work)
    if not is_windows:
        # It gives the wheel the oldest manylinux tag that its programs allow. Oclgrind is the user's own.
        options = ["--exclude", "liboclgrind-rt.so", "--wheel-dir", str(output)]
        run_module("auditwheel", "repair", *work.glob("*.whl"), *options)


def make_nuget_package(kit: Path, version: str, work: Path, output: Path) -> Path:
    tree = work / "nuget"
    # NuGet would drop the templates' dot files, and a project's path has little room for the samples'.
    shutil.copytree(kit, tree / "tools", ignore=shutil.ignore_patterns("samples", "templates"))
    shutil.copytree(HERE / "nuget", tree / "build/native", ignore=shutil.ignore_patterns("*.nuspec"))
    fill_in(HERE / "nuget/OpenCLKit.nuspec", tree, VERSION=version)
    subprocess.run(["dotnet", "pack", tree / "OpenCLKit.nuspec", "--output", output], check=True)
    return output / f"OpenCLKit.{version}.nupkg"


def make_project_template(kit: Path, version: str, package: Path, work: Path, output: Path) -> None:
    tree = work / "template"
    for file in (HERE / "vstemplate").iterdir():
        fill_in(file, tree, VERSION=version)
    app = kit / "share/OpenCLKit/templates/app"
    for file in (app / "main.cpp", *app.glob("kernels/*"), package):
        shutil.copy(file, tree)
    shutil.make_archive(str(output / f"openclkit-{version}-visual-studio-template"), "zip", tree)


def main(kind: str, archive: Path, output: Path) -> None:
    with tempfile.TemporaryDirectory() as folder:
        work = Path(folder)
        shutil.unpack_archive(archive, work)
        (kit,) = work.iterdir()
        _, version, platform = kit.name.split("-", 2)
        if platform not in (WHEEL_PLATFORMS if kind == "wheel" else ["windows-x64"]):
            sys.exit(f"{archive} is for {platform}, which has no {kind} package.")
        output.mkdir(parents=True, exist_ok=True)
        if kind == "wheel":
            make_wheel(kit, version, platform, work, output)
        else:
            make_project_template(kit, version, make_nuget_package(kit, version, work, output), work, output)


if __name__ == "__main__":
    if len(sys.argv) != 4 or sys.argv[1] not in ("wheel", "visual-studio"):
        sys.exit(__doc__)
    main(sys.argv[1], Path(sys.argv[2]), Path(sys.argv[3]).resolve())
