"""openclkit debug, with Oclgrind's real debugger."""

import re

import manual
from harness import OPENCLKIT, Scenario, run, tool, write

FILES = {
    "scale.cl": """
        #include "lib/twice.h"
        /* A comment that
           spans lines. */ typedef int number;
        kernel void scale(global number* data) {
          const int i = get_global_id(0);
          const int before = data[i];
          data[i] = twice(before) + __LINE__;
        }
        """,
    "lib/twice.h": """
        /* Line 6 is a statement here too,
           as it's in scale.cl. */
        #pragma once
        int twice(int value) {
          int result = value;
          result += value;
          return result;
        }
        """,
}
PLAIN_LAUNCHES = r"""
    #include <CL/cl.h>
    const char* text = "kernel void k(void) { if (get_global_id(0) + get_global_id(1) == 0)"
                       "printf(\"group %dx%d\\n\", (int)get_local_size(0), (int)get_local_size(1)); }";
    const size_t ranges[][2] = {{16, 1}, {7, 1}, {1031, 1}, {64, 64}};
    int main(void) {
      cl_platform_id platform;
      cl_device_id device;
      clGetPlatformIDs(1, &platform, NULL);
      clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, 1, &device, NULL);
      cl_context context = clCreateContext(NULL, 1, &device, NULL, NULL, NULL);
      cl_command_queue queue = clCreateCommandQueue(context, device, 0, NULL);
      cl_program program = clCreateProgramWithSource(context, 1, &text, NULL, NULL);
      clBuildProgram(program, 1, &device, "", NULL, NULL);
      cl_kernel kernel = clCreateKernel(program, "k", NULL);
      for (int i = 0; i < 4; ++i) {
        clEnqueueNDRangeKernel(queue, kernel, 2, NULL, ranges[i], NULL, 0, NULL, NULL);
      }
      return clFinish(queue);
    }
    """
RUN = [OPENCLKIT, "run", "scale.cl", "data=10,20,30,40", "--local", "4"]


class Debug(Scenario):
    def setUp(self):
        super().setUp()
        tool("oclgrind")
        write(self.folder, FILES)

    def debug(self, program, commands, **how):
        stdin = "".join(command + "\n" for command in commands)
        return run(OPENCLKIT, "debug", "--", *program, stdin=stdin, cwd=self.folder, **how)

    def test_the_manuals_session(self):
        write(self.folder, manual.examples()["debug"])
        (session,) = manual.blocks_tested_by(__file__)
        command, *lines = session.splitlines()
        prompt = "(oclgrind) "
        typed = [line.removeprefix(prompt) for line in lines if line.startswith(prompt)]
        result = self.debug([OPENCLKIT, *command.partition(" -- openclkit ")[2].split()], [*typed, "quit"])
        printed = " ".join((result.stderr + result.stdout).split())
        for line in lines:
            if not line.startswith((prompt, "...")):
                self.assertIn(" ".join(line.split()), printed)

    def test_a_breakpoint_a_work_item_and_its_variables(self):
        result = self.debug(RUN, ["workitem 2", "break 6", "continue", "next", "print i before", "quit"])
        self.assertNotIn("probe", result.stdout)
        self.assertIn("Breakpoint 1 hit at line 6 by work-item (2,0,0)", result.stdout)
        self.assertIn("6\tscale.cl:6\t  const int before = data[i];\n", result.stdout)
        self.assertIn("i = 2\nbefore = 30\n", result.stdout)
        self.assertIn("  27 47 67 87\n", result.stdout)

    def test_a_line_number_means_one_file(self):
        result = self.debug(RUN, ["break 1006"] + ["continue"] * 5)
        self.assertIn("line N of lib/twice.h is 1000 + N", result.stderr)
        self.assertEqual(result.stdout.count("1006\tlib/twice.h:6\t  result += value;\n"), 4)
        self.assertNotIn("scale.cl:6", result.stdout)

    def test_a_launch_with_no_local_size_gets_real_groups(self):
        write(self.folder, {"main.c": PLAIN_LAUNCHES})
        run("cc", "-w", "main.c", "-lOpenCL", cwd=self.folder)
        printed = self.debug(["./a.out"], ["quit"]).stdout
        self.assertEqual(re.findall(r"group (\d+x\d+)", printed), ["8x1", "7x1", "1x1", "32x32"])

    def test_stops_at_an_invalid_access(self):
        result = self.debug([*RUN, "--global", "8"], ["continue", "print i", "quit"])
        self.assertRegex(result.stderr, r"Invalid read[^$]*At line 6 .* of scale.cl:\n.*const int before")
        self.assertIn("i = 4\n", result.stdout)

    def test_a_linked_c_program_with_an_embedded_kernel(self):
        run(OPENCLKIT, "new", self.folder / "app", "--template", "c")
        project = self.project({})
        project.configure()
        project.build()
        (project.source / "kernels/saxpy.cl").unlink()
        result = self.debug([project.binary / "app"], ["break 4", "continue", "print a", "quit"])
        self.assertIn("4\tkernels/saxpy.cl:4\t  y[i] = a * x[i] + y[i];\na = 2\n", result.stdout)
        self.assertIn("saxpy on Oclgrind Simulator: ok", result.stdout)

    def test_keeps_the_programs_arguments_and_exit_status(self):
        result = self.debug(
            ["sh", "-c", 'echo "$@"; exit 7', "sh", "--help", "[a,b]", "", "--"], [], status=7
        )
        self.assertEqual(result.stdout, "--help [a,b]  --\n")

    def test_says_what_is_missing(self):
        self.assertIn("apt install oclgrind", self.debug(RUN, [], env={"PATH": self.folder}, status=1).stderr)

    def test_a_full_temporary_folder_is_named(self):
        no_room = ["sh", "-c", 'trap "" XFSZ; ulimit -f 0; exec "$@"', "sh"]
        result = run(*no_room, OPENCLKIT, "debug", "--", *RUN, cwd=self.folder, status=1)
        self.assertIn("cannot write in the temporary folder", result.stderr)

    def test_a_missing_program_is_wrong_usage_as_for_trace(self):
        write(self.folder, {"here": "#!/bin/sh"})
        (self.folder / "here").chmod(0o755)
        for program, message in {
            "no-such-program": "no such program on the PATH",
            "here": "such as ./here",
            "build/app": "Build it",
            "./scale.cl": "not an executable file",
        }.items():
            for command in ("debug", "trace"):
                self.assertIn(
                    message, run(OPENCLKIT, command, "--", program, cwd=self.folder, status=2).stderr
                )

    def test_a_script_whose_interpreter_is_missing(self):
        (self.folder / "script").write_bytes(b"#!/bin/sh\r\n")
        (self.folder / "script").chmod(0o755)
        self.assertIn("#! line", run(OPENCLKIT, "debug", "--", "./script", cwd=self.folder, status=1).stderr)

    def test_opencl_c_3(self):
        result = self.debug([*RUN, "--options=-cl-std=CL3.0"], ["quit"])
        self.assertIn("  27 47 67 87\n", result.stdout)
