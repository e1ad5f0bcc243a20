"""On a machine that has only a compiler, CMake and Git, the kit's own build downloads what it needs."""

import json
import re
from pathlib import Path

import harness
from local_downloads import NO_PACKAGES, LocalDownloads
from stand_ins import BLANK, KIT

HOST = Path("/usr/include")
LIBRARIES = {
    "cli11": {"include/CLI": HOST / "CLI"},
    "nlohmann-json": {"include/nlohmann": HOST / "nlohmann"},
    "stb": {name: HOST / "stb" / name for name in ("stb_image.h", "stb_image_write.h")},
    "tomlplusplus": {"include/toml++": HOST / "toml++"},
}
HEADERS = ["CL/cl_icd.h", "CL/opencl.hpp", "CLI/CLI.hpp", "nlohmann/json.hpp", "stb_image.h", "toml++/toml.h"]


class Downloads(harness.Scenario):
    @classmethod
    def setUpClass(cls):
        folder = harness.scratch_folder(cls.addClassCleanup)
        cls.downloads = LocalDownloads(folder)
        cls.downloads.publish_khronos(KIT / "khronos/CL")
        for name, files in LIBRARIES.items():
            cls.downloads.publish(name, files)
        cls.kit = harness.Project(cls.downloads.checkout, folder / "build", env=BLANK | cls.downloads.env)
        options = ["-DCMAKE_DISABLE_FIND_PACKAGE_CLI11=ON", "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON"]
        cls.first_output = cls.kit.configure(*NO_PACKAGES, *options).text

    def configure(self, *options, **how):
        return self.kit.configure("-UOpenCLKit_FETCH", "-UCMAKE_PREFIX_PATH", *options, **how).text

    def hide_download(self, name):
        (folder,) = (self.kit.binary / "_openclkit/downloads").glob(f"{name}-*")
        folder.rename(self.folder / name)
        self.addCleanup(lambda: folder.exists() or (self.folder / name).rename(folder))

    def test_each_is_downloaded_once(self):
        downloaded = re.findall(r"downloading (\S+)", self.first_output)
        self.assertCountEqual(downloaded, ["OpenCL-Headers", "OpenCL-CLHPP", *LIBRARIES])
        self.assertNotIn("downloading", self.configure())
        self.configure("-DOpenCLKit_FETCH=OFF")

    def test_the_command_is_compiled_with_the_downloads(self):
        self.configure()
        entries = json.loads((self.kit.binary / "compile_commands.json").read_text())
        commands = " ".join(entry["command"] for entry in entries if "src/cli/" in entry["command"])
        folders = {Path(folder) for folder in re.findall('-isystem "([^"]+)"', commands)}
        for header in HEADERS:
            (folder,) = [folder for folder in folders if (folder / header).is_file()]
            self.assertTrue(folder.is_relative_to(self.kit.binary / "_openclkit"), folder)

    def test_their_licences_go_into_the_install(self):
        self.configure()
        rules = "".join(path.read_text() for path in self.kit.binary.rglob("cmake_install.cmake"))
        for name in ("OpenCL-Headers", *LIBRARIES):
            (licence,) = re.findall(f'FILES "([^"]*/{name}-[0-9a-f]+/LICENSE)"', rules)
            self.assertEqual(Path(licence).read_text(), f"The licence of {name}\n")

    def test_a_library_that_is_too_old_is_passed_over(self):
        self.hide_download("tomlplusplus")
        harness.write(self.folder, {"include/toml++/toml.h": '#include "toml_preprocessor.h"\n'})
        self.assertIn("downloading tomlplusplus", self.configure(f"-DCMAKE_PREFIX_PATH={self.folder}"))

    def test_a_failed_or_forbidden_download_names_the_package(self):
        self.hide_download("stb")
        advice = r".* Install libstb-dev \(vcpkg: stb\).* -DOpenCLKit_BUILD_CLI=OFF"
        self.assertRegex(self.configure("-DOpenCLKit_FETCH=OFF", status="fail"), "downloads are off" + advice)
        unreachable = {"GIT_CONFIG_KEY_0": f"url.file://{self.folder}/.insteadOf"}
        self.assertRegex(
            self.configure(env=unreachable, status="fail"),
            r"git could not download \S*/stb.git \(fatal: " + advice,
        )
        self.assertIn("downloading stb", self.configure())

    def test_vcpkg_is_asked_for_the_same_libraries(self):
        manifest = json.loads((harness.SOURCE / "vcpkg.json").read_text())
        self.assertCountEqual(manifest["features"]["cli"]["dependencies"], LIBRARIES)
        # Visual Studio's vcpkg refuses a manifest without one.
        self.assertRegex(manifest["builtin-baseline"], "^[0-9a-f]{40}$")
