# ctest: LABELS device
"""What `openclkit sanitize` says, and that the program sees nothing of it."""

import re

import harness
from hosts import findings, run_host, sanitize

SAXPY = """\
    #include <openclkit/assert.h>
    #define LOAD(pointer) pointer[i]
    kernel void saxpy(float a, global const float* x, global float* y) {
      const size_t i = get_global_id(0);
      y[i]   +=   a * LOAD(x);
      assert(i != 7);
    }
    """


class Reports(harness.Scenario):
    maxDiff = None

    def test_a_report_has_the_place_the_parameter_the_item_and_the_count(self):
        host = """
            built = build(open("内核/saxpy.cl", encoding="utf-8", newline="").read(), "-I include -Werror")
            x, y = buffer("f", [1] * 1024), buffer("f", [0] * 1025)
            saxpy = kernel(built, "saxpy", c_float(2), x, y)
            launch(saxpy, [1025])
            print(set(read(y, "f")[:1024]), read(y, "f")[1024], flush=True)
            launch(saxpy, [3], offset=[1025])
            os._exit(0)
            """
        text = re.sub("(?m)^    ", "", SAXPY).replace("\n", "\r\n")
        header = (harness.PREFIX / "share/OpenCLKit/include/openclkit/assert.h").read_bytes()
        harness.write(self.folder, {"内核/saxpy.cl": text.encode(), "include/openclkit/assert.h": header})
        result = sanitize(self.folder, host, status=1)
        self.assertEqual(result.stdout, "{2.0} 0.0\n")
        expected = [
            "内核/saxpy.cl:5:24: error: kernel saxpy reads x at index 1024, "
            "but it has 1024 elements of 4 bytes (work-item 1024; 4 times)",
            '内核/saxpy.cl:6:10: error: kernel saxpy fails the assertion "i != 7" (work-item 7)',
        ]
        self.assertEqual(findings(result)[:2], expected)
        self.assertRegex(
            result.stderr,
            r"cl:5:3: error: kernel saxpy updates y at index (102[567]), .* \(work-item \1; 3 times\)\n"
            r"    y\[i\]   \+=   a \* LOAD\(x\);\nChecked 2 launches of 1 program: 3 faults\.\n\Z",
        )

    def test_an_item_goes_on_to_its_barriers(self):
        host = """
            text = '''kernel void shift(global int* out) {
              local int tile[2][4];
              const int x = get_local_id(0), y = get_local_id(1);
              tile[y][x] = 1 + x + 4 * y;
              barrier(CLK_LOCAL_MEM_FENCE);
              const int next = tile[y][x + y];
              barrier(CLK_LOCAL_MEM_FENCE);
              out[4 * y + x] = next;
            }'''
            out = buffer("i", [-1] * 8)
            launch(kernel(build(text), "shift", out), [4, 2], [4, 2])
            print(read(out, "i"))
            """
        result = sanitize(self.folder, host, status=1)
        self.assertEqual(result.stdout, "[1, 2, 3, 4, 6, 7, 8, 0]\n")
        message = "<source>:6:20: error: kernel shift reads tile[y] at index 4, but it has 4 elements"
        self.assertEqual(findings(result), [message + " (work-item (3, 1))"])

    def test_around_openclkit_run(self):
        harness.write(
            self.folder, {"twice.cl": "kernel void twice(global int* x) {\n  x[get_global_id(0) + 1] = 2;\n}"}
        )
        command = [
            harness.OPENCLKIT,
            "sanitize",
            "--",
            harness.OPENCLKIT,
            "run",
            "twice.cl",
            "twice",
            "x=ones:64",
        ]
        result = harness.run(*command, cwd=self.folder, status=1)
        self.assertRegex(
            result.stderr, r"(?m)^twice\.cl:2:3: error: kernel twice writes x at index 64, .*item 63"
        )


class RightPrograms(harness.Scenario):
    def assert_same_and_clean(self, host, launches):
        checked = sanitize(self.folder, host)
        self.assertRegex(checked.stderr, rf"Checked {launches} launch\w* of \d+ programs?: no faults\.\n\Z")
        self.assertEqual(checked.stdout, run_host(self.folder, host).stdout)
        return checked.stdout

    def test_unusual_code_keeps_its_meaning_in_each_language(self):
        harness.write(
            self.folder, {"unusual.cl": (harness.SOURCE / "tests/sanitize/unusual.cl").read_bytes()}
        )
        header = "\ufeff#ifdef cl_khr_global_int32_base_atomics\r#define SCALE 3\r#endif\r"
        harness.write(self.folder, {"inc/scale.h": header.encode()})
        host = """
            for language in ("", "-cl-std=CL2.0", "-cl-std=CL3.0"):
                text, options = open("unusual.cl").read(), " -I inc -D STEPS=4 -DTWICE(x)=2*x"
                try:
                    built = build(text, language + options)
                except AssertionError as refusal:  # PoCL 7 has no OpenCL C 2.0
                    assert "doesn't support that OpenCL C version" in str(refusal), refusal
                    built = build(text, options)
                out, real = buffer("i", [0] * 24), buffer("f", [0.1, 1 / 3, 0.7, -0.7 / 3])
                launch(kernel(built, "unusual", out, real, c_void_p()), [1], [1])
                print(read(out, "i"), read(real, "f"))
            """
        self.assertIn("[12, 10, 3, 21, 1, ", self.assert_same_and_clean(host, 3))

    def test_the_program_sees_its_own_kernels_and_errors(self):
        host = """
            built = build(TEXT, "-cl-kernel-arg-info")
            poke = kernel(built, "poke", buffer("i", [0]))
            print(info("clGetKernelInfo", poke, 0x1191), info("clGetKernelArgInfo", poke, 1, 0x119A))
            print(info("clGetProgramInfo", built, 0x1164), info("clGetProgramInfo", built, 0x1168))
            print(info("clGetProgramBuildInfo", built, DEVICE, 0x1183).count(b"ock"))
            print(status_of("clSetKernelArg", poke, 2, 4, byref(c_int())))
            print(status_of("clEnqueueNDRangeKernel", QUEUE, poke, 1, None, sizes([1]), None, 0, None, None))
            call("clSetKernelArg", poke, 1, 4, byref(c_int()))
            call("clReleaseProgram", built)
            call("clEnqueueTask", QUEUE, poke, 0, None, None)
            call("clFinish", QUEUE)
            """
        self.assertIn("\n-49\n-52\n", self.assert_same_and_clean(host, 1))


class Hosts(harness.Scenario):
    def found(self, host, **how):
        return findings(sanitize(self.folder, host, status=1, **how))

    def test_a_launch_may_wait_for_an_event_that_is_set_later(self):
        host = """
            go, x = create("clCreateUserEvent", CONTEXT), buffer("i", [0])
            launch(kernel(build(TEXT), "poke", x, c_int(1)), [1], after=go)
            if os.environ["GO"]:
                call("clSetUserEventStatus", go, 0)
                call("clFinish", QUEUE)
            os._exit(0)
            """
        self.assertRegex(*self.found(host, env={"GO": 1}), "writes x at index 1, ")
        self.assertRegex(*self.found(host, env={"GO": ""}), "not checked: it ended before 1 launch did")

    def test_a_launch_from_a_callback(self):
        host = """
            import threading
            poke, launched = kernel(build(TEXT), "poke", buffer("i", [0]), c_int(1)), threading.Event()
            as_callback = CFUNCTYPE(None, c_void_p, c_int, c_void_p)
            callback = as_callback(lambda *_: launch(poke, [1]) or launched.set())
            go, marker = create("clCreateUserEvent", CONTEXT), c_void_p()
            call("clEnqueueMarkerWithWaitList", QUEUE, 1, byref(go), byref(marker))
            call("clSetEventCallback", marker, 0, callback, None)
            call("clFlush", QUEUE)
            call("clSetUserEventStatus", go, 0)
            assert launched.wait(60)
            call("clFinish", QUEUE)
            """
        self.assertRegex(*self.found(host), "writes x at index 1, ")

    def test_threads(self):
        program = harness.BUILD / "tests/trace/traced_OpenCL"
        result = harness.run(harness.OPENCLKIT, "sanitize", "--", program, "threads")
        self.assertIn("Checked 201 launches of 1 program: no faults.", result.stderr)

    def test_units_that_are_compiled_apart_and_linked(self):
        host = """
            header = program("int load(global int* p, int i);")
            texts = ["int load(global int* p, int i) { return p[i]; }"]
            texts.append("kernel void k(global int* x) { *x = load(x, N); }")
            units = [program('#include "sub/load.h"\\n' + text) for text in texts]
            for unit in units:
                names = byref(c_char_p(b"sub/load.h"))
                call("clCompileProgram", unit, 0, None, b"-DN=2", 1, byref(header), names, None, None)
            linked = create("clLinkProgram", CONTEXT, 0, None, b"", 2, handles(*units), None, None)
            launch(kernel(linked, "k", buffer("i", [0, 0])), [1])
            """
        self.assertRegex(*self.found(host), "<source>:2:41: error: kernel k reads x at index 2, ")

    def test_shared_virtual_memory_and_null(self):
        host = """
            LIBRARY.clSVMAlloc.restype = c_void_p
            block = status_of("clSVMAlloc", CONTEXT, 1, 32, 0)
            poke = kernel(build(TEXT + "\\n" + TEXT.replace("poke", "null")), "poke")
            call("clSetKernelArgSVMPointer", poke, 0, c_void_p(block + 16))
            for index in (-4, 3, 4):
                call("clSetKernelArg", poke, 1, 4, byref(c_int(index)))
                launch(poke, [1])
            built = c_void_p.from_buffer_copy(info("clGetKernelInfo", poke, 0x1194))
            launch(kernel(built, "null", c_void_p(), c_int(0)), [1])
            """
        inside, null = self.found(host)
        self.assertRegex(inside, r"writes x at index 8, but it has 8 elements of 4 bytes \(work-item 0\)$")
        self.assertIn("kernel null writes x at index 0, but it has 0 elements", null)

    def test_what_cannot_be_checked_is_run_and_is_no_pass(self):
        host = """
            built = build(TEXT)
            binary = create_string_buffer(int.from_bytes(info("clGetProgramInfo", built, 0x1165), "little"))
            address = byref(c_void_p(addressof(binary)))
            call("clGetProgramInfo", built, 0x1166, 8, address, None)
            length = sizes([len(binary)])
            again = create("clCreateProgramWithBinary", CONTEXT, 1, byref(DEVICE), length, address, None)
            call("clBuildProgram", again, 0, None, None, None, None)
            tables = "constant int a[] = {0, 1};\\nconstant int* constant t[] = {a, a};\\n"
            choice, stored = TEXT.replace("x[i]", "(x ?: x)[i]"), tables + TEXT.replace("= 1", "= t[i][1]")
            for each in (again, build(choice), build(stored)):
                x = buffer("i", [0, 0])
                launch(kernel(each, "poke", x, c_int(1)), [1])
                assert read(x, "i") == [0, 1]
            print("ran")
            """
        result = sanitize(self.folder, host, status=1)
        self.assertEqual(result.stdout, "ran\n", result.stderr)
        binary, choice, unknown = findings(result)
        self.assertIn("kernel poke: not checked: its program was made from a binary", binary)
        self.assertIn("kernel poke: not checked: <source>:1:43 has a choice of pointers", choice)
        self.assertRegex(
            unknown, r"<source>:3:\d+: not checked: kernel poke reads through .* no object that is known"
        )


# ctest class:
class CommandLine(harness.Scenario):
    def test_the_status_is_the_programs_if_all_is_well(self):
        sanitize(self.folder, "os._exit(42)", status=42)

    def test_a_program_that_was_not_reached_is_no_pass(self):
        result = harness.run(harness.OPENCLKIT, "sanitize", "--", "true", status=1)
        self.assertIn("not checked: No OpenCL call was seen", result.stderr)

    def test_without_clang_it_says_how_to_get_one(self):
        command = [harness.OPENCLKIT, "sanitize", "--", harness.tool("true")]
        self.assertIn("apt install clang", harness.run(*command, env={"PATH": self.folder}, status=1).stderr)
        named = harness.run(*command, env={"OPENCLKIT_CLANG": "no-clang"}, status=1)
        self.assertIn("OPENCLKIT_CLANG names no-clang", named.stderr)

    def test_pyopencl(self):
        script = """
            import numpy, pyopencl as cl, pyopencl.array
            queue = cl.CommandQueue(cl.create_some_context(interactive=False))
            x = cl.array.arange(queue, 100, dtype=numpy.int32)
            print(cl.array.sum(x).get())
            text = "kernel void poke(global int* x) { x[100] = 1; }"
            cl.Program(queue.context, text).build().poke(queue, (1,), None, x.data)
            """
        harness.write(self.folder, {"script.py": script})
        env = {"PYOPENCL_CTX": "Portable"}
        result = harness.run(
            harness.OPENCLKIT,
            "sanitize",
            "--",
            "/usr/bin/python3",
            "script.py",
            cwd=self.folder,
            env=env,
            status=1,
        )
        self.assertEqual(result.stdout, "4950\n")
        self.assertRegex(*findings(result), "kernel poke writes x at index 100, but it has 100 elements")


# ctest class: LABELS device FIXTURES built_samples
class Samples(harness.Scenario):
    def test_every_sample_is_clean(self):
        names = [path.parent.name for path in (harness.SOURCE / "samples").glob("*/CMakeLists.txt")]
        self.assertGreaterEqual(len(names), 5)
        for name in names:
            with self.subTest(name):
                arguments = ["256"] if name == "bandwidth" else []
                program = harness.BUILD / "samples" / name / name
                result = harness.run(
                    harness.OPENCLKIT, "sanitize", "--", program, *arguments, cwd=self.folder
                )
                launches = "0" if name == "device_query" else r"[1-9]\d*"
                self.assertRegex(result.stderr, rf"Checked {launches} launch.*: no faults\.\n\Z")
