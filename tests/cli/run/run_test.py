# ctest: LABELS device
"""openclkit run: arguments, ranges, comparison and timing."""

import re

import numpy as np
from harness import OPENCLKIT, run, write
from run_scenario import SAXPY_SIGNATURE, RunScenario


class Arguments(RunScenario):
    def test_prints_what_the_kernel_can_write(self):
        lines = self.launch("saxpy a=0.5 x=range:4 y=ones:4").stdout.splitlines()
        self.assertRegex(lines[0], "^saxpy on .+, global size 4$")
        self.assertEqual(lines[1:], ["y: float[4]", "  1 1.5 2 2.5"])

    def test_a_source_that_is_no_file_is_named_as_a_compiler_would(self):
        (self.folder / "many").mkdir()
        for name, fault in {"gone.cl": "there is no such file.", "many": "this is a folder;"}.items():
            result = run(OPENCLKIT, "run", name, cwd=self.folder, status=1)
            self.assertTrue(result.stderr.startswith(f"{self.folder / name}: error: {fault}"), result.stderr)

    def test_a_long_result_is_shortened_unless_it_is_asked_for(self):
        words = "saxpy a=1 x=range:100 y=zeros:100"
        self.assertIn("  0 1 2 3 4 5 6 7 ... 92 93 94 95 96 97 98 99\n", self.launch(words).stdout)
        self.assertIn(" ".join(map(str, range(100))), self.launch(words + " --print y").stdout)

    def test_numbers_arrive_exactly(self):
        result = self.launch(
            "values c=-128 u=0xffffffff l=-9007199254740993 v=1,2,3.0f out=zeros:4 --global 1"
        )
        self.assertIn("  -128 4294967295 -9007199254740993 321\n", result.stdout)

    def test_generated_data(self):
        result = self.launch("saxpy a=1 x=range:3:10:-0.5 y=fill:3:0.1 --print x --print y")
        self.assertIn("x: float[3]\n  10 9.5 9\ny: float[3]\n  10.1 9.6 9.1\n", result.stdout)

    def test_generated_integers_never_pass_through_a_double(self):
        keep = "keep c=0,0 us=0,0 i=0,0 h=0,0 f2=0,0 any=0,0 --global 1 --print ul ul="
        odd = 2**53 + 1
        for data, numbers in [
            (f"range:3:{odd}", [odd, odd + 1, odd + 2]),
            (f"range:2:1:{odd + 1}", [1, odd + 2]),
            (f"range:2:{2**64 - 1}:-2", [2**64 - 1, 2**64 - 3]),
            (f"fill:1:{odd}.0", [odd]),
            (f"random:2:{odd}:{odd + 1}", [odd, odd]),
        ]:
            with self.subTest(data):
                self.assertEqual(
                    self.launch(keep + data).stdout.splitlines()[-1].split(), [*map(str, numbers)]
                )
        for data in [f"range:2:{2**64 - 1}", f"fill:1:{odd}.5", "range:2:0:0.5"]:
            self.assertIn("ulong cannot hold", self.launch(keep + data, status=2).stderr)

    def test_an_atomic_type_is_its_number(self):
        add = "atomic_fetch_add_explicit(n, 1, memory_order_relaxed, memory_scope_work_group);"
        kernel = f"kernel void count(global atomic_int* n, global total* sum) {{ {add} }}"
        write(self.folder, {"count.cl": "typedef atomic_float total;\n" + kernel})
        words = "count.cl n=fill:1:-9 sum=fill:1:0.5 --global 4 --local 4 --options=-cl-std=CL3.0"
        self.assertIn("n: int[1]\n  -5\nsum: float[1]\n  0.5\n", self.openclkit_run(words).stdout)

    def test_only_compiled_code_decides_an_images_format(self):
        self.save("p.npy", np.full((1, 1, 4), 200, np.uint8))
        source = """
            // unlike read_imagef
            kernel void red(read_only image2d_t p, global uint* out) {
            #ifdef SCALED
              *out = 510 * read_imagef(p, (int2)(0, 0)).x + 0.5f; /* read_imageui(p */
            #else
              *out = read_imageui(p, (int2)(0, 0)).x;
            #endif
            }
            """
        write(self.folder, {"red.cl": source})
        for words in ["--expect out=200", "--expect out=400 -DSCALED"]:
            self.assertEqual(self.openclkit_run("red.cl p=p.npy out=zeros:1 --global 1 " + words).stderr, "")

    def test_an_image_is_followed_into_helpers(self):
        self.save("p.npy", np.full((1, 1, 4), 200, np.uint8))
        source = """
            uint whole(read_only image2d_t a) { return read_imageui(a, (int2)(0, 0)).x; }
            float part(read_only image2d_t b) { return read_imagef(b, (int2)(0, 0)).x; }
            kernel void sum(read_only image2d_t a, read_only image2d_t b, read_only image2d_t c,
                            global uint* out) {
              *out = whole(b) + 510 * part(a) + get_image_width(c) + 0.5f;
            }
            """
        write(self.folder, {"sum.cl": source})
        self.openclkit_run("sum.cl a=p.npy b=p.npy c=p.npy out=zeros:1 --global 1 --expect out=601")

    def test_a_format_that_the_source_does_not_show_is_asked_for(self):
        self.save("p.npy", np.full((1, 1, 4), 255, np.uint8))
        source = """
            #define PASTE(a, b) a##b
            #define READ(kind, image) PASTE(read_image, kind)(image, (int2)(0, 0))
            kernel void red(read_only image2d_t p, global uint* out) { *out = READ(KIND, p).x; }
            """
        write(self.folder, {"red.cl": source})
        words = "red.cl p=p.npy out=zeros:1 --global 1 "
        self.assertIn("--normalized-pixels p for", self.openclkit_run(words + "-DKIND=ui", 2).stderr)
        self.openclkit_run(words + "-DKIND=ui --integer-pixels p --expect out=255")
        self.openclkit_run(words + "-DKIND=f --normalized-pixels p --expect out=1")
        both = self.openclkit_run(words + "-DKIND=f --normalized-pixels p --integer-pixels p", 2)
        self.assertIn("not both", both.stderr)

    def test_random_data_follows_the_seed_and_the_name(self):
        def draw(options):
            self.launch(
                f"saxpy a=0 x=random:1000:-2:2 y=random:1000:-2:2 --save x=x.npy --save y=y.npy {options}"
            )
            return np.load(self.folder / "x.npy"), np.load(self.folder / "y.npy")

        x, y = draw("")
        self.assertTrue(-2 <= x.min() < -1.9 and 1.9 < x.max() < 2 and abs(x.mean()) < 0.2)
        self.assertFalse(np.array_equal(x, y))
        self.assertTrue(np.array_equal(x, draw("--seed 0")[0]))
        self.assertFalse(np.array_equal(x, draw("--seed 1")[0]))

    def test_vectors_of_three_need_no_padding(self):
        self.assertIn("float[2x3]\n  2 1 0\n  5 4 3\n", self.launch("reverse3 v=range:2").stdout)

    def test_rows_come_first_in_a_shape_and_x_in_a_range(self):
        result = self.launch("where out=zeros:2x3 --global 3,2 --local 3,1 --offset 1,0")
        self.assertIn("int[2x3]\n  1 2 3\n  11 12 13\n", result.stdout)

    def test_local_memory_and_a_required_work_group(self):
        result = self.launch("sum_groups in=range:8 scratch=local:4 sums=zeros:2 --global 8")
        self.assertIn("local size 4\nsums: int[2]\n  6 22\n", result.stdout)

    def test_images_and_samplers(self):
        self.assertIn(
            "  1 2 2\n  4 5 5\n", self.launch("shift in=range:2x3 sampler=nearest out=like:in").stdout
        )
        self.save("in.npy", np.arange(16, dtype=np.uint8).reshape(2, 1, 2, 4))
        result = self.launch("red_of_slices in=in.npy out=zeros:2 --global 2 --integer-pixels in")
        self.assertIn("  4 12\n", result.stdout)

    def test_a_file_may_hold_a_kernel_with_no_parameters(self):
        write(
            self.folder, {"bare.cl": "kernel void bare(void) {}\nkernel void one(global int* x) { *x = 7; }"}
        )
        self.assertIn("global size 2", self.openclkit_run("bare.cl bare --global 2").stdout)
        self.assertIn("x: int[1]\n  7\n", self.openclkit_run("bare.cl one x=zeros:1").stdout)

    def test_a_wrong_argument_shows_the_signature(self):
        for words, cause in [
            ("a=1 x=zeros:4", "no value for y"),
            ("a=1 x=zeros:4 y=zeros:4 z=1", "has no parameter 'z'"),
            ("a=two x=zeros:4 y=zeros:4", "'two' is not a number"),
            ("a=1,5 x=zeros:4 y=zeros:4", "takes one float"),
            ("a=1e999 x=zeros:4 y=zeros:4", "1e999 is too large"),
            ("a=1e39 x=zeros:4 y=zeros:4", "float cannot hold 1e39"),
            ("a=1 x=4 y=zeros:4", "x=4: it is a buffer"),
            ("a=1 x=zeroes:4 y=zeros:4", "zeros:SHAPE"),
            ("a=1 x=zeros:0 y=zeros:4", "'0' is not a size"),
            ("a=1 x=zeros:99999999x99999999 y=zeros:4", "at most"),
            ("a=1 x=like:a y=zeros:4", "'a' is not a buffer"),
            ("a=1 x=zeros:4 y=zeros:4 --print a", "no buffer or image 'a'"),
        ]:
            with self.subTest(words):
                result = self.launch("saxpy " + words, status=2)
                self.assertIn(cause, result.stderr)
                self.assertIn(SAXPY_SIGNATURE, result.stderr)

    def test_other_mistakes_name_their_cause(self):
        values = "values v=0,0,0 out=zeros:4 l=0 "
        for words, status, cause in [
            ("saxpi", 2, "saxpy"),
            ("saxpy a=1 a=2", 2, "a is given twice"),
            (values + "c=128 u=0", 2, "char cannot hold 128"),
            (values + "c=0 u=-1", 2, "uint cannot hold -1"),
            (values + "c=0 u=1.5", 2, "uint cannot hold 1.5"),
            ("where out=zeros:2x3", 2, "--global 3,2"),
            ("saxpy a=1 x=zeros:4 y=zeros:8", 2, "x has 4, y has 8"),
            ("saxpy a=1 x=zeros:4 y=zeros:4 --local 2,2", 2, "as many dimensions"),
            ("saxpy a=1 x=zeros:4 y=zeros:4 --local 3", 1, "does not divide"),
            ("saxpy a=1 x=zeros:4 y=zeros:4 --repeat -1", 2, "--repeat takes"),
            ("sum_groups in=range:4 scratch=local:99999999 sums=zeros:4", 1, "bytes of local memory"),
            ("shift in=zeros:2x2x3 sampler=nearest out=like:in", 2, "1, 2 or 4 channels"),
            ("shift in=zeros:2x2 sampler=cubic out=like:in", 2, "nearest or linear"),
        ]:
            with self.subTest(words):
                self.assertIn(cause, self.launch(words, status).stderr)

    def test_a_kernel_in_a_branch_that_is_off(self):
        write(self.folder, {"off.cl": "// gone\n#ifdef A\nkernel void off() {}\n#endif\nkernel void on() {}"})
        self.assertIn("give the macro with -D", self.openclkit_run("off.cl off", status=2).stderr)
        self.assertNotIn("-D", self.openclkit_run("off.cl gone", status=2).stderr)

    def test_a_range_with_too_few_dimensions_for_the_required_group(self):
        write(self.folder, {"k.cl": "__attribute__((reqd_work_group_size(2, 2, 1))) kernel void k() {}"})
        message = self.openclkit_run("k.cl --global 4", status=1).stderr
        self.assertIn("2 x 2 x 1; give it a global size of two dimensions", message)

    def test_a_crash_on_a_cpu_says_where_to_look(self):
        # Far from the buffer: writes that run on from its end may wreck the process before they are noticed.
        write(self.folder, {"far.cl": "kernel void far_write(global int* x) { x[1L << 45] = 1; }"})
        result = self.openclkit_run("far.cl x=zeros:4 --device cpu", status=1)
        self.assertRegex(result.stderr, "the kernel crashed.*'openclkit sanitize -- openclkit run ")

    def test_a_failed_build_names_the_line(self):
        self.assertRegex(self.openclkit_run("named_types.cl", status=1).stderr, r"named_types.cl:1:\d+:")


class Results(RunScenario):
    def test_shows_the_first_differences(self):
        result = self.launch("saxpy a=1 x=range:30 y=zeros:30 --expect y=range:30:0:2", status=1)
        self.assertIn("y: wrong, 29 of 30 values differ (largest difference 29;", result.stdout)
        self.assertEqual(re.findall(r"y\[(\d+)\]", result.stdout), [str(index) for index in range(1, 11)])
        self.assertIn("y[3] is 3 expected 6", result.text)

    def test_tolerances(self):
        for actual, expected, status in [
            ("100,0", "100.0005,0", 0),
            ("100,0", "100.5,0", 1),
            ("100,0", "100.5,0 --rtol 0.01", 0),
            ("100,0", "100,0.5 --rtol 0.01", 1),
            ("100,0", "100,0.5 --atol 0.5", 0),
            ("0,0", "1e-9,3e-9", 1),
            ("-1e-9,-3e-9", "1e-9,3e-9", 1),
            ("1,0", "1,1e-9", 1),
            ("1e-9,1e-9", "1e-9,0", 1),
            ("1e-9,0", "0", 1),
            ("1.000002e-9,1e-18", "1e-9,0", 0),
            ("1,1e-9", "1,0", 0),
            ("0,0", "1e-9,3e-9 --atol 1e-8", 0),
            ("nan,inf", "nan,inf", 0),
            ("nan,0", "0 --atol 1e30", 1),
            ("1,0", "inf,0", 1),
            ("7,7", "7", 0),
            ("7,7", "7,7,7", 2),
        ]:
            with self.subTest(actual=actual, expected=expected):
                self.launch(f"saxpy a=0 x=zeros:2 y={actual} --expect y={expected}", status)

    def test_integers_are_compared_exactly(self):
        words = "values c=0 u=0 l=9007199254740993 v=0,0,0 out=zeros:4 --global 1 --expect out=0,0,{},0"
        self.launch(words.format(9007199254740993))
        self.launch(words.format(9007199254740992), status=1)
        self.save("want.npy", np.array([0, 0, 9007199254740992, 0], np.float64))
        self.launch(words.replace("0,0,{},0", "want.npy"), status=1)

    def test_what_cannot_be_read_or_written_whole_is_an_error(self):
        words = "kernels.cl saxpy a=1 x=range:4096 y=zeros:4096"
        for command in [f"run {words}", f"run {words} --sweep local=1", "check kernels.cl --device cpu"]:
            result = run("sh", "-c", f'"$0" {command} >/dev/full', OPENCLKIT, cwd=self.folder, status=1)
            self.assertIn("cannot write the standard output", result.stderr)

        # Reading it fails, though it opens.
        for name in ["x.npy", "x.toml"]:
            (self.folder / name).symlink_to("/proc/self/mem")
        self.assertIn("cannot read x.npy: Input/output", self.launch("saxpy a=1 x=x.npy y=1,2", 1).stderr)
        self.assertIn("cannot read x.toml: Input/output", self.launch("--config x.toml", 1).stderr)

        write(self.folder, {"y.npy": "earlier"})
        files = set(self.folder.iterdir())
        large = "kernels.cl saxpy a=1 x=zeros:5000000 y=like:x --global 4096 --save y=y.npy"
        script = f'trap "" XFSZ; ulimit -f 32768; "$0" run {large}'
        result = run("sh", "-c", script, OPENCLKIT, cwd=self.folder, status=1)
        self.assertIn("cannot write y.npy: File too large", result.stderr)
        self.assertEqual(
            ((self.folder / "y.npy").read_text(), set(self.folder.iterdir())), ("earlier", files)
        )

    def test_repeats_are_timed_and_leave_the_result_of_one_run(self):
        result = self.launch("saxpy a=1 x=ones:64 y=zeros:64 --expect y=1 --repeat 5")
        self.assertRegex(result.stdout, r"\n5 runs: median [\d.]+ [um]s, fastest [\d.]+ [um]s, slowest")


# ctest class:
class OnPocl(RunScenario):
    def test_a_driver_that_has_no_room_does_not_get_the_kernel_blamed(self):
        script = 'trap "" XFSZ; ulimit -f 0; POCL_CACHE_DIR=cache "$0" check kernels.cl --device Portable'
        output = run("sh", "-c", script, OPENCLKIT, cwd=self.folder, status=1).stdout
        self.assertIn("have room and can be written", output)
        self.assertNotIn("does not compile", output)
