"""Conan itself packages the kit, and its test_package, copied out of the checkout, builds and runs."""

import json
import re
import shutil

import manual
from harness import SOURCE, TOOLS, Scenario, run, write


class Conan(Scenario):
    def test_the_package_serves_a_project(self):
        def conan(*arguments):
            home = {"CONAN_HOME": self.folder.parent / "conan", "OPENCLKIT_REQUIRE_DEVICE": "1"}
            return run(TOOLS / "conan/bin/conan", *arguments, env=home, cwd=self.folder)

        project = shutil.copytree(SOURCE / "packaging/conan/test_package", self.folder / "project")
        conan("profile", "detect")
        # Unoptimised, the kit builds several times sooner.
        options = ["--no-remote", "--settings:all", "build_type=Debug"]
        options += ["--conf:all", "tools.build:cxxflags=['-g0']"]
        command, conanfile = manual.blocks_tested_by(__file__)
        _, create, recipe, *flags = command.split()
        made = conan(create, SOURCE / recipe, *flags, "--test-folder", project, *options)
        self.assertIn("x: ok, all 4 values agree", made.text)
        self.assertIn("0 tests failed out of 2", made.text)

        port = json.loads((SOURCE / "packaging/vcpkg/openclkit/vcpkg.json").read_text())
        self.assertEqual(set(re.findall(r"openclkit/([\d.]+)", made.text)), {port["version"]})

        lists = "cmake_minimum_required(VERSION 3.21)\nproject(app C)\nfind_package(OpenCLKit REQUIRED)\n"
        write(self.folder, {"conanfile.txt": conanfile, "CMakeLists.txt": lists})
        conan("install", ".", "--output-folder", "build", *options)
        configured = run(TOOLS / "cmake-newest/bin/cmake", "--preset", "conan-debug", cwd=self.folder)
        self.assertIn("OpenCLKit: using", configured.text)
