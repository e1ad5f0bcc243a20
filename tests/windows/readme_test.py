# ctest: LABELS windows FIXTURES windows_kit
"""The manual's commands for building the kit on Windows, pasted as they are."""

import shutil

import harness
import manual
import sdks
import wine
from visual_studio import Vcxproj, VisualStudio

# What cmd.exe and PowerShell read alike: no quotes, variables, comments or redirections. cmd.exe takes a
# slash in a program's name for an option, and PowerShell splits an option at a dot.
PLAIN_COMMAND = r"^(\w+|\.(\\\w+)+)( --[a-z-]+| \w[\w/.-]*)*$"
# Its second and third lines need MSVC.
(COMMANDS,) = (
    block.text.splitlines() for block in manual.blocks("not run") if "cmake --install" in block.text
)


class PastedCommands(harness.Scenario):
    def paste(self, line, env):
        harness.write(self.folder, {"line.cmd": f"@{line}\r\n".encode()})
        return wine.run("cmd", "/c", "line.cmd", cwd=self.folder, env=env)

    def test_both_shells_read_them_alike(self):
        for line in COMMANDS:
            self.assertRegex(line, PLAIN_COMMAND)

    def test_with_cuda_they_make_a_solution_that_does_not_use_its_headers(self):
        unwanted = shutil.ignore_patterns(".*", "build", "tests")
        shutil.copytree(harness.SOURCE, self.folder, ignore=unwanted, dirs_exist_ok=True)
        cuda = sdks.cuda(self.folder.parent)
        (cuda / "include/CL/cl_icd.h").unlink()
        env = {
            **VisualStudio(self.folder.parent / "Visual Studio").prompt(),
            "CUDA_PATH": wine.path(cuda),
            # Windows has no Git here, so the libraries are the host's.
            "CMAKE_PREFIX_PATH": wine.path("/usr"),
        }
        configure, _, _, start = COMMANDS
        self.assertIn("using the cuda SDK for x64", self.paste(configure, env).text)
        build = self.folder / "build"
        driver = Vcxproj(build / "release/src/debug_driver/_openclkit_debug_driver.vcxproj", "x64")
        self.assertIn(build / "release/_openclkit/khronos", driver.include_folders())
        self.assertNotIn(cuda / "include", driver.include_folders())

        # Without MSVC, MinGW's build stands in for the install.
        (build / "install").symlink_to(wine.KIT)
        self.assertRegex(self.paste(start, env).stdout, r"\d+\.\d+\.\d+")
