"""Which device a test gets, and what happens when there is none."""

import collections
import json
import re

import harness
import projects
from projects import devices_used, machine


class Devices(projects.BuiltOnce):
    BODY = """
        add_executable(chooser chooser.c)
        target_link_libraries(chooser PRIVATE OpenCLKit::OpenCL)
        add_executable(dynamic_chooser chooser.c)
        target_link_libraries(dynamic_chooser PRIVATE OpenCLKit::Dynamic)

        openclkit_add_test(NAME any COMMAND chooser)
        openclkit_add_test(NAME gpu COMMAND chooser DEVICE gpu LABELS quick)
        openclkit_add_test(NAME cpu COMMAND chooser DEVICE cpu)
        openclkit_add_test(NAME dynamic COMMAND dynamic_chooser DEVICE gpu)
        openclkit_add_test(NAME each COMMAND chooser EACH_DEVICE)
        openclkit_add_test(NAME each_gpu COMMAND chooser EACH_DEVICE DEVICE gpu)
        openclkit_add_test(NAME picky COMMAND sh -c "test $OPENCLKIT_DEVICE != 0:1" EACH_DEVICE)
        openclkit_add_test(NAME oblivious COMMAND true DEVICE gpu)
        openclkit_add_test(NAME fails COMMAND false)
        openclkit_add_test(NAME crashes COMMAND sh -c "kill -SEGV $$")
        openclkit_add_test(NAME declines COMMAND sh -c "exit 77")
        openclkit_add_test(NAME by_output COMMAND chooser DEVICE gpu)
        set_tests_properties(by_output PROPERTIES PASS_REGULAR_EXPRESSION "Device")
        openclkit_add_test(NAME unlimited COMMAND true NO_TIME_LIMIT)
        set_tests_properties(fails PROPERTIES TIMEOUT 7000)
        set(DART_TESTING_TIMEOUT 600)
        foreach(index RANGE 1 4)
          openclkit_add_test(NAME spread${index} COMMAND sh -c "./chooser; sleep 1")
        endforeach()
        """

    def test_the_real_device_is_named(self):
        result = self.expect("Passed", "any")
        self.assertIn(f"OpenCLKit: testing on {devices_used(result)[0]} (", result.stdout)

    def test_each_kind_gets_its_best_device(self):
        for name, expected in {"any": ["g2"], "gpu": ["g2"], "cpu": ["c0"], "each_gpu": ["g2", "i1"]}.items():
            with self.subTest(name):
                result = self.expect("Passed", name, machine("cig"))
                self.assertEqual(devices_used(result), [f"Device {device}" for device in expected])

    def test_a_device_that_cannot_be_opened_is_passed_over(self):
        for name, devices, expected in [("any", "bc", "c1"), ("gpu", "cbi", "i2"), ("any", "bg", "g1")]:
            self.assertEqual(
                devices_used(self.expect("Passed", name, machine(devices))), [f"Device {expected}"]
            )
        for devices in ("cb", "bb"):
            self.assertIn("clCreateContext for Device b", self.expect("Failed", "gpu", machine(devices)).text)

    def test_kinds_have_the_names_that_info_shows(self):
        result = self.expect("Passed", "each", machine("scig"))
        kinds = re.findall(r"testing on Device \w+ \((.*?),", result.text)
        self.assertEqual(kinds, ["GPU", "integrated GPU", "CPU", "simulator"])

    def test_the_variable_chooses_within_the_kind(self):
        for name, wanted, expected in [("any", "cpu", "c0"), ("gpu", "i1", "i1"), ("gpu", "cpu", "g2")]:
            with self.subTest(name=name, wanted=wanted):
                result = self.expect("Passed", name, machine("cig", OPENCLKIT_DEVICE=wanted))
                self.assertEqual(devices_used(result), [f"Device {expected}"])

    def test_an_absent_device_skips_or_fails(self):
        absent_kinds = [
            ("gpu", machine("c"), "it needs a gpu device, and this machine has none"),
            ("gpu", machine("s"), "it needs a gpu device"),
            ("oblivious", machine("c"), "Device c0 (CPU)"),
            ("by_output", machine("c"), "it needs a gpu device"),
            ("cpu", machine("g"), "it needs a cpu device"),
        ]
        broken = [
            ("any", machine(""), "no usable device"),
            ("gpu", machine(""), "no usable device"),
            ("any", machine("c", OPENCLKIT_DEVICE="radeon"), "no device matches OPENCLKIT_DEVICE=radeon"),
            ("any", {"OCL_ICD_VENDORS": self.project.source}, "CL_PLATFORM_NOT_FOUND_KHR"),
        ]
        for case in absent_kinds + broken:
            name, env, reason = case
            by_default = "Failed" if case in broken else "Skipped"
            for required, verdict in [(None, by_default), ("0", "Skipped"), ("1", "Failed")]:
                with self.subTest(name=name, reason=reason, required=required):
                    result = self.expect(verdict, name, {**env, "OPENCLKIT_REQUIRE_DEVICE": required})
                    self.assertIn(reason, result.text)
                    self.assertEqual(devices_used(result), [])

    def test_a_crashing_driver_is_not_an_absent_one(self):
        self.assertIn(
            "`openclkit doctor` finds the driver", self.expect("Failed", "any", machine("crash")).text
        )

    def test_no_driver_is_blamed_while_the_temporary_folder_is_unusable(self):
        text = self.expect("Failed", "any", machine("crash", TMPDIR="/no/such")).text
        self.assertIn("set TMPDIR", text)
        self.assertNotIn("at fault", text)

    def test_the_probe_uses_the_loader_of_the_program(self):
        env = {"OPENCLKIT_LIBRARY": projects.STAND_IN / "libOpenCL.so.1", "STAND_IN_DEVICES": "g"}
        env["OCL_ICD_VENDORS"] = self.project.source
        self.assertEqual(devices_used(self.expect("Passed", "dynamic", env)), ["Device g0"])
        self.assertIn("CL_PLATFORM_NOT_FOUND_KHR", self.expect("Failed", "gpu", env).text)

    def test_the_programs_own_verdict_stands(self):
        self.expect("Failed", "fails", machine("c"))
        self.expect("Skipped", "declines", machine("c"))
        self.assertIn("ended by signal 11", self.expect("Failed", "crashes", machine("c")).text)

    def test_each_device(self):
        result = self.expect("Passed", "each", machine("cg"))
        self.assertEqual(devices_used(result), ["Device g1", "Device c0"])
        result = self.expect("Failed", "picky", machine("cgc"))
        self.assertEqual(re.findall(r"status 1 on (Device \w+)", result.text)[:1], ["Device g1"])
        self.assertIn("testing on Device c2", result.text)

    def test_time_limits(self):
        listing = harness.run(
            harness.CMAKE.with_name("ctest"), "--show-only=json-v1", cwd=self.project.binary
        )
        limits = {
            test["name"]: next(
                (each["value"] for each in test["properties"] if each["name"] == "TIMEOUT"), None
            )
            for test in json.loads(listing.stdout)["tests"]
        }
        found = [limits[name] for name in ("any", "unlimited", "fails", "spread1")]
        self.assertEqual(found, [1500, None, 7000, 600])

    def test_labels(self):
        for label, expected in {
            "cpu": "cpu",
            "quick": "gpu",
            "gpu": "gpu dynamic each_gpu oblivious by_output",
        }.items():
            listing = self.project.ctest("-N", "-L", label, env=machine("c")).stdout
            self.assertEqual(re.findall(r"Test +#\d+: (\w+)", listing), expected.split())

    def spread(self, env):
        result = self.project.ctest("-j4", "-R", "spread", env=env)
        return collections.Counter(devices_used(result))

    def test_parallel_tests_spread_over_the_best_gpus(self):
        self.assertEqual(self.spread(machine("cgig")), {"Device g1": 2, "Device g3": 2})

    def test_a_chosen_gpu_is_the_only_one_used(self):
        self.assertEqual(self.spread(machine("gg", OPENCLKIT_DEVICE="0:1")), {"Device g1": 4})

    def test_tests_per_gpu_sets_the_slots(self):
        self.expect("Passed", "gpu", machine("cg", OPENCLKIT_TESTS_PER_GPU="3"))
        resources = json.loads((self.project.binary / "openclkit-testing" / "resources.json").read_text())
        self.assertEqual(resources["local"], [{"openclkit_gpus": [{"id": "0", "slots": 3}]}])
        result = self.project.ctest(env=machine("g", OPENCLKIT_TESTS_PER_GPU="all"), status="fail")
        self.assertIn('OPENCLKIT_TESTS_PER_GPU is "all"', result.text)
