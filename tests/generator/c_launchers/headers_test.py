"""NAME.cl.launchers.h as compilers see it, and the C launchers in other surroundings."""

from pathlib import Path

import vendors
from harness import BUILD, OPENCLKIT, PREFIX, Scenario, run, tool, write

EVERY = (Path(__file__).parent / "kernels/every.cl").read_text()
C_TEST = BUILD / "tests/generator/c_launchers/test_c_launchers"
WARNINGS = ["-Wall", "-Wextra", "-Wpedantic", "-Wshadow", "-Wconversion", "-Werror"]
AWKWARD = """
    typedef struct { int class, size; } source, program;
    typedef struct __attribute__((packed)) { char a; int b; } Packed;
    kernel void build(source options, global program* status, int N, half cl_mem) {}
    kernel void packed(global Packed* p) {}
    """
CALLER = """
    #define N 512
    #include "a.cl.launchers.h"
    #include "every.cl.launchers.h"
    cl_int call(kernels_a_program* a, kernels_every_program* p, cl_command_queue q, openclkit_range r,
                cl_mem m) {
      const kernels_a_source_ options = {1, 2};
      (void)p;
      return kernels_a_launch_build(a, q, r, options, m, N, 0.5f) | %s;
    }
    """


class Compiling(Scenario):
    def setUp(self):
        super().setUp()
        write(self.folder, {"a.cl": AWKWARD, "every.cl": EVERY})
        run(OPENCLKIT, "embed", "a.cl", "every.cl", "-o", ".", "--check", "off", cwd=self.folder)

    def compile(self, call, *compiler, version=120, **how):
        write(self.folder, {"main.c": CALLER % call})
        folders = ["-I", PREFIX / "share/OpenCLKit/include", "-isystem", PREFIX / "share/OpenCLKit/khronos"]
        options = [
            *folders,
            "-DOPENCLKIT_RUNTIME",
            f"-DCL_TARGET_OPENCL_VERSION={version}",
            "-fsyntax-only",
            "main.c",
        ]
        return run(*compiler, *options, cwd=self.folder, **how).stderr

    def test_each_compiler_takes_awkward_names_and_lays_structs_out_alike(self):
        self.compile("0", tool("gcc"), "-std=c99", *WARNINGS)
        self.compile("0", tool("clang"), "-std=c99", *WARNINGS, version=300)
        self.compile("0", tool("i686-w64-mingw32-gcc"), "-std=c99", *WARNINGS)
        self.compile("0", tool("g++"), "-xc++", *WARNINGS)

    def test_clang_needs_no_constant_offsetof(self):
        as_in_ucrt = "#undef offsetof\n#define offsetof(s, m) ((size_t)&((s*)0)->m)\n"
        write(self.folder, {"ucrt/stddef.h": "#include_next <stddef.h>\n" + as_in_ucrt})
        self.compile("0", tool("clang"), "-isystem", "ucrt", *WARNINGS)

    def test_a_wrong_call_does_not_compile(self):
        for call, saying in [
            ("kernels_every_launch_scale(p, q, r, m)", "too few arguments"),
            ("kernels_every_launch_scale(p, q, r, 1.0, m)", "incompatible type"),
            ("kernels_every_launch_reverse(p, q, r, m, m, 1)", "openclkit_local"),
            ("kernels_every_launch_reverse(p, q, r, m, openclkit_local_array(1, 4), 2.0f)", "not an integer"),
            ("kernels_every_launch_numbers(p, q, r, m, 1.0, 1, *(cl_float2*)0, 0)", "not an integer"),
            ("kernels_a_launch_packed(a, q, r, m)", "has the attribute packed"),
        ]:
            with self.subTest(call):
                self.assertIn(saying, self.compile(call, tool("gcc"), status="fail"))

    def test_a_target_without_the_kits_headers_is_told_what_to_link(self):
        result = run(tool("gcc"), "-fsyntax-only", "a.cl.launchers.h", cwd=self.folder, status="fail")
        self.assertIn("add OpenCLKit::OpenCL", result.stderr)

    def test_the_plain_header_needs_no_opencl(self):
        self.assertNotIn("CL/", run(tool("gcc"), "-M", "every.cl.h", cwd=self.folder).stdout)


class Running(Scenario):
    def test_values_are_exact_where_the_decimal_point_is_a_comma(self):
        run("localedef", "-i", "de_DE", "-f", "ISO-8859-1", self.folder / "de_DE")
        self.assertEqual(run(C_TEST, env={"LOCPATH": self.folder, "LC_ALL": "de_DE"}).stdout, "0,5\n")

    def test_the_checks_pass_a_compiler_that_turns_on_every_warning(self):
        """As clspv does. Apple's warns of missing prototypes."""
        texts = run(C_TEST, "--print-texts").stdout.split("\f")[:-1]
        self.assertEqual(["reqd_work_group_size" in text for text in texts], [False, True])
        for text in texts:
            for language in ("CL1.2", "CL3.0"):
                options = ["-xcl", f"-cl-std={language}", "--target=spir", "-Weverything", "-fsyntax-only"]
                log = run(tool("clang"), *options, "-", stdin=text).stderr
                self.assertIn("warning", log)
                self.assertNotIn("launcher checks", log)


# ctest class: LABELS vendors
class Caching(Scenario):
    def test_launchers_work_on_programs_from_the_cache(self):
        cache = self.folder / "cache"
        run(C_TEST, "--cache", cache, env=vendors.intel())
        entries = {entry: entry.stat().st_ino for entry in cache.rglob("*.program")}
        self.assertNotEqual(entries, {})
        run(C_TEST, "--cache", cache, env=vendors.intel())
        self.assertEqual({entry: entry.stat().st_ino for entry in cache.rglob("*.program")}, entries)
