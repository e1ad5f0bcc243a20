"""openclkit_discover_tests, on a GoogleTest program that has every sort of case."""

import json
import re
import unittest

import harness
import projects
from projects import devices_used, machine

ODD = 'Odd.a-b:c* ;]=] ["${x}\\ 核'
PROGRAM = """
    find_package(GTest REQUIRED)
    add_executable(cases cases.cpp)
    target_link_libraries(cases PRIVATE OpenCLKit::OpenCL GTest::gtest)
    """


def verdicts(result):
    return dict(re.findall(r"Test +#\d+: (.*?) \.+ ?\** *(Passed|Failed|Skipped|Not Run)", result.stdout))


class Discovered(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        body = r"""
            openclkit_discover_tests(cases LABELS plain)
            openclkit_discover_tests(cases LABELS again)
            openclkit_discover_tests(cases NAME gpu DEVICE gpu PROPERTIES TIMEOUT 99 ENVIRONMENT "A=1;B=2")
            openclkit_discover_tests(cases NAME each EACH_DEVICE COMMAND cases "" "a;b" [[${c} "]] @runner@)
            openclkit_discover_tests(cases NAME brief COMMAND cases --gtest_brief=1)
            openclkit_discover_tests(cases NAME tidy NO_LEAKS SANITIZE)
            openclkit_discover_tests(cases NAME checked OCLGRIND)
            openclkit_discover_tests(cases NAME both OCLGRIND NO_LEAKS)
            add_executable(chooser chooser.cpp)
            target_link_libraries(chooser PRIVATE OpenCLKit::OpenCL)
            openclkit_discover_tests(chooser LABELS unlisted)
            """
        folder = harness.scratch_folder(cls.addClassCleanup)
        cls.project = projects.project(folder, PROGRAM + body, language="CXX")
        cls.project.configure()
        cls.unbuilt = cls.project.ctest("-L", "plain", status="fail")
        cls.project.build()

    def ctest(self, pattern, env=None):
        return self.project.ctest("-R", pattern, env=env, status="any")

    def test_each_case_is_a_test_with_its_own_verdict(self):
        result = self.project.ctest("-L", "plain", env=machine("cg"), status="fail")
        expected = {
            "Plain.NamesItsDevice": "Passed",
            "Plain.NeedsNoOpenCL": "Passed",
            "Plain.Fails": "Failed",
            "Plain.Skips": "Skipped",
            "Plain.SkipsOnOneDeviceAndFailsOnOthers": "Failed",
            "Plain.ExitsEarly": "Failed",
            "Plain.DISABLED_Off": "Not Run",
            "Texts/Values.IsNotEmpty/0": "Passed",
            "Texts/Values.IsNotEmpty/1": "Failed",
            "DISABLED_More/Values.IsNotEmpty/0": "Not Run",
            "Types/0.IsWide": "Passed",
            "Types/1.IsWide": "Failed",
            ODD: "Passed",
            "Odd.OnlyListed": "Failed",
        }
        found = {name: verdict for name, verdict in verdicts(result).items() if "Objects" not in name}
        self.assertEqual(found, expected)
        self.assertEqual(devices_used(result), ["Device g1"])
        self.assertIn("exited in the middle of Plain.ExitsEarly", result.text)
        self.assertIn("did not run Odd.OnlyListed", result.text)

    def test_a_brief_report_gives_the_same_verdicts(self):
        result = self.ctest("^brief.(Plain.(Needs|Skips$)|Odd.Only)", machine("c"))
        self.assertEqual(list(verdicts(result).values()), ["Passed", "Skipped", "Failed"])

    def test_labels_and_properties(self):
        listing = json.loads(self.project.ctest("--show-only=json-v1", "-Q", env=machine("c")).stdout)
        tests = {
            test["name"]: {p["name"]: p["value"] for p in test["properties"]} for test in listing["tests"]
        }
        self.assertEqual(tests["Plain.Fails"]["LABELS"], ["opencl", "plain"])
        self.assertEqual(tests["Plain.Fails (2)"]["LABELS"], ["again", "opencl"])
        self.assertEqual(tests["both.Plain.Fails"]["LABELS"], ["no_leaks", "oclgrind", "opencl"])
        self.assertEqual(tests["tidy.Plain.Fails"]["LABELS"], ["no_leaks", "opencl", "sanitize"])
        gpu = tests[f"gpu.{ODD}"]
        self.assertEqual((gpu["LABELS"], gpu["TIMEOUT"]), (["gpu", "opencl"], 99))
        self.assertEqual(gpu["ENVIRONMENT"], ["A=1", "B=2"])
        self.assertIn("openclkit_gpus", str(gpu["RESOURCE_GROUPS"]))

    def test_an_absent_device_skips_or_fails(self):
        for required, verdict in ((None, "Skipped"), ("1", "Failed")):
            result = self.ctest("^gpu.Plain.Names", machine("c", OPENCLKIT_REQUIRE_DEVICE=required))
            self.assertEqual(verdicts(result), {"gpu.Plain.NamesItsDevice": verdict})

    def test_each_device_and_arguments(self):
        result = self.ctest("^each.Plain.(Names|SkipsOn)", machine("gc"))
        self.assertEqual(list(verdicts(result).values()), ["Passed", "Failed"])
        self.assertEqual(devices_used(result), ["Device g0", "Device c1"])
        self.assertEqual(
            re.findall(r"argument \[(.*)\]", result.stdout)[:4], ["", "a;b", '${c} "', "@runner@"]
        )

    def test_leaks_and_oclgrind(self):
        result = self.ctest(r"^(tidy|checked|both)\.(Plain.(N|Skips$)|Objects.Leaks)|^checked.Objects")
        found = verdicts(result)
        for name in ("tidy", "checked", "both"):
            self.assertEqual(found[f"{name}.Plain.NamesItsDevice"], "Passed")
            self.assertEqual(found[f"{name}.Plain.NeedsNoOpenCL"], "Passed")
            self.assertEqual(found[f"{name}.Plain.Skips"], "Skipped")
            self.assertEqual(found[f"{name}.Objects.Leaks"], "Passed" if name == "checked" else "Failed")
        self.assertEqual(found["checked.Objects.IsMisused"], "Failed")
        self.assertEqual(devices_used(result).count("Oclgrind Simulator"), 2)

    def test_cases_that_cannot_be_listed_leave_one_test_that_says_why(self):
        self.assertEqual(verdicts(self.unbuilt), {"cases.cases_not_listed": "Failed"})
        self.assertIn("Build the project before", self.unbuilt.text)
        for devices, verdict, reason in (
            ("c", "Failed", "listed no case"),
            ("", "Failed", "no usable device"),
        ):
            result = self.project.ctest("-L", "unlisted", env=machine(devices), status="any")
            self.assertEqual(verdicts(result), {"chooser.cases_not_listed": verdict})
            self.assertIn(reason, result.text)


class Builds(harness.Scenario):
    def test_several_configurations_and_an_emulator_on_every_cmake(self):
        # Enough of GoogleTest to be listed and run, and quick to compile.
        source = r"""
            #include <stdio.h>
            #include <stdlib.h>
            int main(void) { return printf("In.\n  %s_%s\n", CONFIG, getenv("STAND_IN_DEVICES")) < 0; }
            """
        files = {
            "sub/main.c": source,
            "sub/CMakeLists.txt": """
                openclkit_discover_tests(cases DEVICE gpu)
                add_executable(cases main.c)
                target_compile_definitions(cases PRIVATE CONFIG="$<CONFIG>")
                """,
        }
        for age in ("oldest", "newest"):
            cmake = harness.TOOLS / f"cmake-{age}/bin/cmake"
            settings = {"files": files, "cmake": cmake, "generator": "Ninja Multi-Config"}
            project = projects.project(self.folder / age, "add_subdirectory(sub)", **settings)
            project.configure(
                "-DCMAKE_SYSTEM_NAME=Linux", "-DCMAKE_CROSSCOMPILING_EMULATOR=env;STAND_IN_DEVICES=gg"
            )
            project.build("--config", "Release", "--target", "cases")
            self.assertEqual(
                verdicts(project.ctest("-C", "release", env=machine("c"))), {"In.Release_gg": "Passed"}
            )
            self.assertIn("Build the project", project.ctest("-C", "Debug", status="fail").text)
            self.assertIn('Missing "-C <config>"', project.ctest(status="fail").text)

    def test_wrong_calls_are_refused(self):
        for call, message in {
            "DEVICE gpu": 'program\'s target first, not "DEVICE"',
            "a b": 'openclkit_discover_tests does not know "b"',
            "a PROPERTIES TIMEOUT": "a value after each name in PROPERTIES",
        }.items():
            project = projects.project(self.folder, f"openclkit_discover_tests({call})")
            self.assertIn(message, project.configure(status="fail").text)
