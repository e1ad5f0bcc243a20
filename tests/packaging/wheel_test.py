"""The wheels, each installed by pip into a fresh virtual environment."""

import os
import re
import sys
import zipfile

import manual
import vendors
import visual_studio
import wine
from harness import BUILD, CMAKE, OPENCLKIT, SOURCE, TOOLS, Scenario, run, scratch_folder, write

FIRST_STEPS, PYPROJECT = manual.blocks_tested_by(__file__)
# What RHEL 9 has, which is older than Ubuntu 22.04.
NEWEST_SYMBOLS = {"GLIBC": (2, 34), "GLIBCXX": (3, 4, 29), "CXXABI": (1, 3, 13), "GCC": (7, 0, 0)}
OFFLINE = {"PIP_NO_INDEX": "1", "PIP_DISABLE_PIP_VERSION_CHECK": "1", "PYTHONPATH": None}


def make_wheel(archive, folder):
    run(TOOLS / "packagers/bin/python", SOURCE / "packaging/repackage.py", "wheel", archive, folder)
    (wheel,) = folder.glob("*.whl")
    return wheel


def ignored_signals(command):
    output = run(command, "trace", "--", "grep", "SigIgn", "/proc/self/status", status="any").stdout
    return int(re.search(r"SigIgn:\s*(\w+)", output)[1], 16)


class Linux(Scenario):
    @classmethod
    def setUpClass(cls):
        folder = scratch_folder(cls.addClassCleanup)
        run(CMAKE.with_name("cpack"), "--config", BUILD / "CPackConfig.cmake", "-G", "TGZ", "-B", folder)
        cls.wheel = make_wheel(*folder.glob("*.tar.gz"), folder)

    def test_from_the_readmes_first_steps_to_a_scikit_build(self):
        (self.folder / self.wheel.name).symlink_to(self.wheel)
        path = os.pathsep.join([os.path.dirname(sys.executable), str(CMAKE.parent), os.environ["PATH"]])
        steps = run("sh", "-ec", FIRST_STEPS, cwd=self.folder, env={**OFFLINE, "PATH": path})
        self.assertIn("100% tests passed", steps.stdout)
        self.assertNotIn("Skipped", steps.stdout)

        # With no preset, and with the status and the signals of the real command.
        scripts, app = self.folder / "venv/bin", self.folder / "app"
        run(scripts / "openclkit", "new", app, "--template", "c")
        run(scripts / "openclkit", "new", app, status=1)
        self.assertEqual(ignored_signals(scripts / "openclkit"), ignored_signals(OPENCLKIT))
        found = run(CMAKE, "-S", app, "-B", self.folder / "plain", env={"PATH": f"{scripts}:{path}"})
        self.assertIn("OpenCLKit: using", found.text)
        run(scripts / "pip", "uninstall", "--yes", "openclkit", env=OFFLINE)
        self.assertEqual([file for file in scripts.parent.rglob("*[Oo]pen[Cc][Ll]*") if file.is_file()], [])

        # pip builds in an environment of its own, which has only what the project requires.
        project = PYPROJECT.replace("<URL of the wheel>", self.wheel.as_uri())
        lists = (
            app / "CMakeLists.txt"
        ).read_text() + "install(TARGETS app DESTINATION ${SKBUILD_SCRIPTS_DIR})\n"
        write(
            app,
            {"pyproject.toml": project + '[project]\nname = "app"\nversion = "1"\n', "CMakeLists.txt": lists},
        )
        run(scripts / "pip", "install", "--find-links", TOOLS / "scikit-build-core", app, env=OFFLINE)
        self.assertRegex(run(scripts / "app").stdout, "saxpy on .*: ok")

    def test_its_programs_need_nothing_newer_than_rhel_9(self):
        self.assertRegex(self.wheel.name, r"-py3-none-manylinux_2_34_\w+\.whl$")
        self.assertIn("glibc 2.34", (SOURCE / "docs/packages.md").read_text())
        with zipfile.ZipFile(self.wheel) as files:
            files.extractall(self.folder)
        files = [file for file in self.folder.rglob("*") if file.is_file()]
        programs = [file for file in files if file.read_bytes().startswith(b"\x7fELF")]
        installed = [OPENCLKIT, *OPENCLKIT.parents[1].glob("libexec/openclkit/*")]
        self.assertCountEqual([file.name for file in programs], [file.name for file in installed])
        for program in programs:
            needs = re.findall(r" ([A-Z]+)_(\S+)$", run("objdump", "-p", program).stdout, re.MULTILINE)
            self.assertIn("GLIBC", dict(needs))
            for library, version in needs:
                number = tuple(map(int, version.split(".")))
                self.assertLessEqual(number, NEWEST_SYMBOLS[library], f"{program.name}: {library}")


# ctest class: LABELS vendors FIXTURES windows_kit
class Windows(Scenario):
    def test_its_command_runs_a_kernel_and_cmake_finds_it(self):
        wheel = make_wheel(wine.KIT_ARCHIVE, self.folder)
        scripts = self.folder / "venv/Scripts"
        python = vendors.windows_python()
        env = {**OFFLINE, "WINEPATH": f"{wine.path(scripts)};{wine.path(python.parent)}"}
        wine.run(python, "-m", "venv", scripts.parent, env=env)
        wine.run(scripts / "pip.exe", "install", wheel, env=env)

        write(self.folder, {"k.cl": "kernel void k(global float* x) { x[get_global_id(0)] *= 3; }"})
        call = ["cmd", "/c", "openclkit", "run", "k.cl", "k", "x=ones:4", "--expect"]
        self.assertIn("x: ok", wine.run(*call, "x=fill:4:3", cwd=self.folder, env=env).text)
        wine.run(*call, "x=fill:4:2", cwd=self.folder, env=env, status=1)

        studio = visual_studio.VisualStudio(self.folder.parent / "Visual Studio")
        wine.run(scripts / "openclkit.exe", "new", self.folder / "app", "--template", "c", env=env)
        found = studio.cmake("-S", self.folder / "app", "-B", self.folder / "build", env=env)
        self.assertIn("OpenCLKit: using the builtin SDK", found.text)
        self.assertIn(f"={wine.path(scripts)}\n", (self.folder / "build/CMakeCache.txt").read_text())
