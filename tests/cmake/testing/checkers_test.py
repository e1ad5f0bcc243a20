"""OCLGRIND, SANITIZE and NO_LEAKS fail a program that exits 0, and say where the fault is."""

import json
import os

import harness
import projects


class Checkers(projects.BuiltOnce):
    BODY = """
        foreach(link IN ITEMS OpenCL Dynamic)
          add_executable(${link} faulty.c)
          openclkit_add_kernels(${link} SOURCES faults.cl CHECK OFF)
          target_link_libraries(${link} PRIVATE OpenCLKit::${link})
          foreach(kernel IN ITEMS sound overrun race no_barrier across_groups required)
            openclkit_add_test(NAME ${link}_${kernel} COMMAND ${link} ${kernel} OCLGRIND)
          endforeach()
          openclkit_add_test(NAME ${link}_misuse COMMAND ${link} sound misuse OCLGRIND DEVICE cpu)
          openclkit_add_test(NAME ${link}_tidy COMMAND ${link} sound NO_LEAKS)
          openclkit_add_test(NAME ${link}_leak COMMAND ${link} sound leak NO_LEAKS)
          openclkit_add_test(NAME ${link}_both_tidy COMMAND ${link} sound NO_LEAKS OCLGRIND)
          openclkit_add_test(NAME ${link}_both_leak COMMAND ${link} sound leak NO_LEAKS OCLGRIND)
          openclkit_add_test(NAME ${link}_both_no_barrier COMMAND ${link} no_barrier NO_LEAKS OCLGRIND)
          openclkit_add_test(NAME ${link}_inside COMMAND ${link} sound leak SANITIZE)
          openclkit_add_test(NAME ${link}_outside COMMAND ${link} overrun SANITIZE)
          openclkit_add_test(NAME ${link}_inside_leak COMMAND ${link} sound leak SANITIZE NO_LEAKS)
        endforeach()
        openclkit_add_test(NAME opened_by_name OCLGRIND COMMAND
                           env OPENCLKIT_LIBRARY=libOpenCL.so $<TARGET_FILE:Dynamic> no_barrier)
        openclkit_add_test(NAME redirected OCLGRIND COMMAND
                           sh -c [[exec "$0" overrun 2>/dev/null]] $<TARGET_FILE:OpenCL>)
        foreach(version IN ITEMS 3.0 3.1)
          openclkit_add_test(NAME language${version} OCLGRIND COMMAND
                             openclkit run faults.cl overrun values=zeros:4 --options=-cl-std=CL${version})
        endforeach()
        foreach(kernel IN ITEMS collective undefined)
          openclkit_add_test(NAME ${kernel} COMMAND OpenCL ${kernel} OCLGRIND)
        endforeach()
        set_tests_properties(collective PROPERTIES
                             ENVIRONMENT "OCLGRIND_BUILD_OPTIONS=-DCOLLECTIVE -cl-std=CL2.0")
        set_tests_properties(undefined PROPERTIES ENVIRONMENT OCLGRIND_BUILD_OPTIONS=-DUNDEFINED)
        """

    def expect_of_both(self, verdict, name, pattern, env=None):
        for link in ("OpenCL", "Dynamic"):
            with self.subTest(link):
                result = self.expect(verdict, f"{link}_{name}", env)
                self.assertRegex(result.text, pattern)
                self.assertNotIn("(source not available)", result.text)

    def test_a_sound_program_passes(self):
        self.expect_of_both("Passed", "sound", "testing on Oclgrind Simulator", {"OPENCLKIT_DEVICE": "gpu"})

    def test_an_invalid_access_names_the_header(self):
        pattern = r"store\.clh:2:\d+: error: Invalid write of size 4 at global memory \(kernel overrun\)"
        self.expect_of_both("Failed", "overrun", pattern)

    def test_a_log_file_does_not_hide_faults(self):
        self.expect_of_both(
            "Failed", "overrun", "Invalid write", {"OCLGRIND_LOG": self.project.binary / "log"}
        )

    def test_a_redirected_error_stream_does_not_hide_faults(self):
        self.assertIn("error: Invalid write", self.expect("Failed", "redirected").text)

    def test_opencl_c_3_is_checked(self):
        self.assertIn("error: Invalid write", self.expect("Failed", "language3.0").text)

    def test_a_limit_of_oclgrind_is_not_the_kernels_fault(self):
        for name, sign in {"collective": "work_group_reduce_add", "language3.1": "CL3.1"}.items():
            self.assertRegex(self.expect("Failed", name).text, f"this Oclgrind cannot run the kernel.*{sign}")
        self.expect("Skipped", "collective", {"OPENCLKIT_REQUIRE_DEVICE": "0"})
        self.expect("Failed", "undefined", {"OPENCLKIT_REQUIRE_DEVICE": "0"})

    def test_a_launch_with_no_local_size_gets_real_groups(self):
        self.expect_of_both("Failed", "no_barrier", "data race at local memory")
        self.expect_of_both("Failed", "both_no_barrier", "data race at local memory")
        self.expect_of_both("Failed", "across_groups", "data race at global memory")
        self.expect_of_both("Passed", "required", "testing on")
        self.assertIn("data race", self.expect("Failed", "opened_by_name").text)

    def test_with_no_room_for_files_nothing_passes_unchecked(self):
        ctest = [harness.CMAKE.with_name("ctest"), "--test-dir", self.project.binary, "--show-only=json-v1"]
        commands = {test["name"]: test["command"] for test in json.loads(harness.run(*ctest).stdout)["tests"]}
        for name, reason in {"overrun": "Invalid write", "both_leak": "lost some of its records"}.items():
            no_room = ["sh", "-c", 'trap "" XFSZ; ulimit -f 0; exec "$@"', "sh"]
            self.assertIn(reason, harness.run(*no_room, *commands[f"OpenCL_{name}"], status=1).text)

    def test_a_race(self):
        self.expect_of_both("Failed", "race", r"faults\.cl:12:\d+: error: Write-write data race")

    def test_api_misuse(self):
        self.expect_of_both("Failed", "misuse", "error: clSetKernelArg gave CL_INVALID_ARG_INDEX")

    def test_without_oclgrind(self):
        env = {"PATH": os.devnull}
        self.expect_of_both("Failed", "sound", "apt install oclgrind", env)
        self.expect_of_both(
            "Skipped", "sound", "apt install oclgrind", {**env, "OPENCLKIT_REQUIRE_DEVICE": "0"}
        )

    def test_sanitize(self):
        self.expect_of_both("Passed", "inside", "Checked 1 launch of 1 program: no faults")
        self.expect_of_both(
            "Failed", "outside", r"store\.clh:2:3: error: kernel overrun writes values at index [45]"
        )
        self.expect_of_both("Failed", "inside_leak", "no faults.* 1 object leaked:.* 1 buffer")

    def test_no_leaks(self):
        for prefix in ("", "both_"):
            self.expect_of_both("Passed", f"{prefix}tidy", "testing on")
            self.expect_of_both("Failed", f"{prefix}leak", "clCreateBuffer")
