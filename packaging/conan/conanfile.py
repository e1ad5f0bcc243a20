"""Packages the checkout that holds this file: conan create packaging/conan"""

import re
from pathlib import Path

from conan import ConanFile
from conan.tools.cmake import CMake, CMakeToolchain, cmake_layout
from conan.tools.files import copy, load

# What a build of the kit and its install read.
FILES = ["CHANGELOG.md", "CMakeLists.txt", "CONTRIBUTING.md", "LICENSE", "README.md"]
FOLDERS = ["cmake", "docs", "include", "msbuild", "packaging", "samples", "src", "templates"]


class OpenCLKitRecipe(ConanFile):  # type: ignore[misc]
    name = "openclkit"
    description = "A CMake package and a command for OpenCL projects in C and C++"
    license = "MIT"
    topics = ("opencl", "cmake", "gpu")
    # It holds no library: its programs run on the machine that builds, for any target.
    package_type = "application"
    settings = ("os", "arch", "compiler", "build_type")

    def checkout(self) -> Path:
        return Path(self.recipe_folder).parents[1]

    def set_version(self) -> None:
        lists = load(self, self.checkout() / "CMakeLists.txt")
        self.version = re.findall(r"set\(_openclkit_version (\S+)\)", lists)[0]

    def export_sources(self) -> None:
        for pattern in FILES + [f"{folder}/*" for folder in FOLDERS]:
            copy(self, pattern, self.checkout(), self.export_sources_folder, excludes="*/build/*")

    def layout(self) -> None:
        cmake_layout(self)

    def generate(self) -> None:
        CMakeToolchain(self).generate()

    def build(self) -> None:
        cmake = CMake(self)
        cmake.configure()
        cmake.build()

    def package(self) -> None:
        CMake(self).install()
        copy(self, "LICENSE", self.source_folder, Path(self.package_folder) / "licenses")

    def package_id(self) -> None:
        del self.info.settings.compiler
        del self.info.settings.build_type

    def package_info(self) -> None:
        self.cpp_info.includedirs = []
        self.cpp_info.libdirs = []
        self.cpp_info.builddirs = ["share/OpenCLKit/cmake"]
        self.cpp_info.set_property("cmake_find_mode", "none")
        # Conan gives find_package the folders of libraries only, and not those of tools.
        self.buildenv_info.define_path("OpenCLKit_ROOT", self.package_folder)
