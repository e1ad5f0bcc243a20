"""CMake's real Visual Studio generator under Wine, and a replay of the projects that it writes.

MSVC and MSBuild are not here. A replay runs a project's custom build steps with cmd.exe, then compiles and
links its files with clang-cl and lld-link on Wine's C runtime, taking every input from the project's XML.
"""

import re
from pathlib import Path
from xml.etree import ElementTree

import harness
import wine

STAND_IN = Path(__file__).with_name("stand_in")
CONFIGURATIONS = ["Debug", "Release", "MinSizeRel", "RelWithDebInfo"]
ARCH = {"Win32": "x86", "x64": "x64", "ARM64": "arm64"}
C_RUNTIME = wine.TOOLS / "c-runtime" / "usr"
C_HEADERS = [C_RUNTIME / "include/wine/wine" / part for part in ("msvcrt", "windows")]


class VisualStudio:
    """Enough of an installation for CMake to accept it."""

    def __init__(self, folder):
        self.folder = folder
        harness.write(
            folder,
            {
                "VC/Auxiliary/Build/Microsoft.VCToolsVersion.default.txt": "14.38.33130",
                "VC/Tools/MSVC/14.38.33130/empty": "",
                "VCTargets/empty": "",
                "MSBuild/Current/Bin/empty": "",
                "kits/Include/10.0.22621.0/um/windows.h": "",
                "cl.exe": "",
            },
        )
        compiler = harness.tool("x86_64-w64-mingw32-gcc-posix")
        harness.run(compiler, STAND_IN / "msbuild.c", "-o", folder / "MSBuild/Current/Bin/MSBuild.exe")

    def prompt(self, age="newest", version="17.0"):
        """The environment of its Developer Command Prompt."""
        return {
            "EnterpriseWDK": "True",
            "DisableRegistryUse": "True",
            "VisualStudioVersion": version,
            "VSINSTALLDIR": wine.path(self.folder),
            "WINEPATH": wine.path(wine.TOOLS / f"cmake-{age}" / "bin"),
            "CMAKE_WINDOWS_KITS_10_DIR": wine.path(self.folder / "kits"),
            "CMAKE_TOOLCHAIN_FILE": wine.path(STAND_IN / "msvc.cmake"),
            "CMAKE_GENERATOR": None,
            "CUDA_PATH": None,
        }

    def cmake(self, *arguments, age="newest", version="17.0", env=None, **how):
        cmake = wine.TOOLS / f"cmake-{age}" / "bin" / "cmake.exe"
        settings = {**self.prompt(age, version), **(env or {})}
        return wine.run(cmake, *arguments, "-Werror=dev", "--no-warn-unused-cli", env=settings, **how)


class Vcxproj:
    def __init__(self, path, platform, configuration="Release"):
        self.path = path
        self.platform = platform
        self.configuration = configuration
        self.xml = ElementTree.parse(path).getroot()

    def _applies(self, element):
        condition = element.get("Condition", "")
        return not condition or f"=='{self.configuration}|{self.platform}'" in condition

    def _text(self, parent, name):
        return next((found.text or "" for found in parent.iterfind(name) if self._applies(found)), "")

    def setting(self, tool, name):
        """The items of a list setting such as Link's AdditionalDependencies, without the inherited ones."""
        group = next(found for found in self.xml.iterfind("{*}ItemDefinitionGroup") if self._applies(found))
        items = self._text(group, f"{{*}}{tool}/{{*}}{name}").split(";")
        return [item for item in items if item not in ("", f"%({name})")]

    def definitions(self):
        return self.setting("ClCompile", "PreprocessorDefinitions")

    def include_folders(self):
        options = " ".join(self.setting("ClCompile", "AdditionalOptions"))
        external = re.findall('/external:I ?"([^"]*)"', options)
        folders = self.setting("ClCompile", "AdditionalIncludeDirectories") + external
        return [wine.host_path(folder) for folder in folders]

    def libraries(self):
        """The linker's inputs but for Windows's own, which are named without a folder."""
        paths = [wine.host_path(item.strip('"')) for item in self.setting("Link", "AdditionalDependencies")]
        return [path for path in paths if path.is_absolute()]

    def files(self, kind="*"):
        items = self.xml.iterfind(f"{{*}}ItemGroup/{{*}}{kind}[@Include]")
        built = [item for item in items if self._text(item, "{*}ExcludedFromBuild") != "true"]
        return [self.path.parent / wine.host_path(item.get("Include")) for item in built]

    def custom_steps(self):
        """Each step but CMake's own, as a dictionary of its Command, AdditionalInputs and Outputs."""
        return [
            {name: self._text(step, f"{{*}}{name}") for name in ("Command", "AdditionalInputs", "Outputs")}
            for step in self.xml.iterfind("{*}ItemGroup/{*}CustomBuild")
            if not step.get("Include").endswith("CMakeLists.txt")
        ]

    def custom_step_inputs(self):
        """The files whose change makes MSBuild run a step again: those listed, and those from its depfile."""
        lists = [step["AdditionalInputs"] for step in self.custom_steps()]
        lists += [
            file.read_text("utf-8-sig").strip() for file in self.path.parent.rglob("*.AdditionalInputs")
        ]
        return {wine.host_path(item) for item in ";".join(lists).split(";")} | set(self.files("CustomBuild"))

    def references(self):
        paths = [path for path in self.files("ProjectReference") if path.stem != "ZERO_CHECK"]
        return [Vcxproj(path, self.platform, self.configuration) for path in paths]

    def run_custom_steps(self, **how):
        for reference in self.references():
            reference.run_custom_steps()
        return [self._run_script(step["Command"], **how) for step in self.custom_steps()]

    def _run_script(self, text, **how):
        text = text.replace("$(Configuration)", self.configuration)
        # MSBuild ends each script with this label, and decodes the %XX in its text.
        text = re.sub("%([0-9A-F]{2})", lambda escape: chr(int(escape[1], 16)), text)
        script = self.path.with_name("step.cmd")
        # cmd.exe reads a script in the system's code page, so this is a Chinese Windows.
        script.write_text(f"@echo off\n{text}\n:VCEnd\nexit %errorlevel%\n", "gbk", newline="\r\n")
        return wine.run("cmd", "/c", script.name, cwd=self.path.parent, env=wine.in_chinese(), **how)

    def replay(self, **how):
        """Builds the project. Returns its program and the linker's result."""
        self.run_custom_steps()
        flags = [f"/D{definition}" for definition in self.definitions()]
        flags += [f"/I{folder}" for folder in self.include_folders()]
        folder = next(found.text for found in self.xml.iterfind(".//{*}OutDir") if self._applies(found))
        program = wine.host_path(folder) / f"{self.path.stem}.exe"
        return program, clang_cl(
            program, self.platform, self.files("ClCompile"), flags, self.libraries(), **how
        )


def clang_cl(program, platform, sources, flags, libraries, **how):
    """Builds a C program for MSVC's ABI. Calling a deprecated function, MSVC's C4996, is an error."""
    target, wine_arch = {"x64": ("x86_64", "x86_64"), "Win32": ("i686", "i386")}[platform]
    headers = [f"/imsvc{folder}" for folder in C_HEADERS]
    common = [f"--target={target}-pc-windows-msvc", "/GS-", "/Zl", "/D_UCRT", "/we4996", *headers]
    program.parent.mkdir(parents=True, exist_ok=True)
    objects = [program.with_name(f"{source.name}.obj") for source in sources]
    for source, result in zip(sources, objects, strict=True):
        compiler = [harness.tool("clang"), "--driver-mode=cl"]
        harness.run(*compiler, *common, *flags, "/c", f"/Fo{result}", "--", source)

    system = C_RUNTIME / "lib" / f"{wine_arch}-linux-gnu" / "wine" / f"{wine_arch}-windows"
    runtime = [system / f"lib{name}.a" for name in ("ucrtbase", "kernel32", "ntdll", "winecrt0")]
    options = ["/nodefaultlib", "/safeseh:no", "/entry:mainCRTStartup", "/subsystem:console"]
    return harness.run(
        harness.tool("lld-link"), *options, f"/out:{program}", *objects, *libraries, *runtime, **how
    )
