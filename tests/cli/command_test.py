"""The command's frame: help, exit statuses, colour, and finding the kit."""

import re
import shutil

from harness import OPENCLKIT, PREFIX, Scenario, output_on_terminal, run, write


class Frame(Scenario):
    def test_version_is_the_packages(self):
        package = (PREFIX / "share/OpenCLKit/cmake/OpenCLKitConfigVersion.cmake").read_text()
        version = re.search(r'set\(PACKAGE_VERSION "(.*)"\)', package)[1]
        self.assertEqual(run(OPENCLKIT, "--version").stdout, f"openclkit {version}\n")

    def test_every_subcommand_has_help_with_an_example(self):
        overview = run(OPENCLKIT, "--help").stdout
        for name in "new info doctor embed flatten check run trace sanitize debug props".split():
            with self.subTest(name):
                self.assertRegex(overview, rf"\n  {name} +\w")
                self.assertRegex(run(OPENCLKIT, name, "--help").stdout, rf"Examples:\s+openclkit {name}")

    def test_wrong_usage_exits_2_and_points_to_the_help(self):
        for words, advice in [
            ([], "openclkit new my-app"),
            (["frobnicate"], "openclkit --help"),
            (["new", "--frobnicate"], "openclkit new --help"),
            (["check"], "openclkit check --help"),
            (["run"], "openclkit run --help"),
            (["debug"], "openclkit debug --help"),
        ]:
            with self.subTest(words):
                result = run(OPENCLKIT, *words, status=2)
                self.assertIn(advice, result.stderr)
                self.assertEqual(result.stdout, "")

    def test_output_that_cannot_be_written_is_a_problem(self):
        write(self.folder, {"k.cl": "kernel void k() {}"})
        for words in ("--version", "flatten k.cl", "info --json"):
            with self.subTest(words):
                result = run("sh", "-c", f'"$0" {words} > /dev/full', OPENCLKIT, cwd=self.folder, status=1)
                self.assertIn("output", result.stderr)

    def test_colour_is_only_for_a_terminal(self):
        escape = "\x1b["
        colourful = {"TERM": "xterm", "NO_COLOR": ""}
        self.assertIn(escape, output_on_terminal(OPENCLKIT, "new", env=colourful))
        self.assertNotIn(escape, output_on_terminal(OPENCLKIT, "new", env={**colourful, "NO_COLOR": "1"}))
        self.assertNotIn(escape, output_on_terminal(OPENCLKIT, "new", env={**colourful, "TERM": "dumb"}))
        self.assertNotIn(escape, run(OPENCLKIT, "new", status=2, env=colourful).stderr)

    def test_needs_no_opencl_library_to_start(self):
        self.assertNotIn("libOpenCL", run("ldd", OPENCLKIT).stdout)
        write(self.folder, {"k.cl": "kernel void k() {}"})
        how = {"env": {"OPENCLKIT_LIBRARY": self.folder / "absent.so"}, "cwd": self.folder}
        run(OPENCLKIT, "new", "app", **how)
        for subcommand in ["check", "run"]:
            self.assertIn("absent.so", run(OPENCLKIT, subcommand, "k.cl", status=1, **how).stderr)

    def test_a_link_finds_the_kit_and_a_copy_says_why_it_cannot(self):
        (self.folder / "link").symlink_to(OPENCLKIT)
        run(self.folder / "link", "new", self.folder / "linked")
        self.assertTrue((self.folder / "linked/main.cpp").is_file())
        shutil.copy(OPENCLKIT, self.folder / "copy")
        result = run(self.folder / "copy", "new", self.folder / "copied", status=1)
        self.assertIn("a copy does not", result.stderr)
        self.assertFalse((self.folder / "copied").exists())
