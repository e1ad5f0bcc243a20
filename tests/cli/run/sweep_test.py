"""openclkit run --sweep."""

import json

from harness import OPENCLKIT, output_on_terminal, run, write
from run_scenario import RunScenario

KERNEL = """
    #if WAY == 3
    #error no such way
    #endif
    kernel void twice(global uint* x, volatile global uint* sink) {
      for (uint i = 0; WAY == 5 || (WAY == 1 && i < 300000); ++i) {
        *sink += i;
      }
      x[get_global_id(0) + (WAY == 4 ? 1L << 45 : 0)] *= WAY == 2 ? 3 : 2;
    }
    """
# Like Khronos's loader, it cuts the list of drivers where it lies. Only the second driver has devices.
CUTTING_LOADER = """
    #define _GNU_SOURCE
    #include <dlfcn.h>
    #include <stdlib.h>
    #include <string.h>
    static char* separator;
    __attribute__((constructor)) static void cut(void) {
      separator = strchr(getenv("OCL_ICD_FILENAMES"), ':');
      if (separator) *separator = 0;
    }
    int clGetPlatformIDs(unsigned room, void* platforms, unsigned* count) {
      __typeof__(&clGetPlatformIDs) real = dlsym(RTLD_NEXT, "clGetPlatformIDs");
      return separator ? real(room, platforms, count) : -1001;
    }
    """
TWICE = "twice.cl x=range:8 sink=zeros:1 --global 8 --device cpu --repeat 3 "
CHECKED = TWICE + "--expect x=range:8:0:2 "


class Sweep(RunScenario):
    def setUp(self):
        super().setUp()
        write(self.folder, {"twice.cl": KERNEL})

    def report(self, words, status=0):
        return json.loads(self.openclkit_run(words + " --json", status).stdout)

    def test_the_table_runs_from_fastest_to_slowest_and_ends_with_the_best(self):
        result = self.openclkit_run(CHECKED + "--sweep WAY=3,2,1,0")
        lines = result.stdout.splitlines()
        self.assertRegex(lines[0], "^twice on .*: 4 combinations, 3 runs each$")
        self.assertEqual(lines[1].split(), ["WAY", "median", "ratio", "result"])
        rows = sorted(lines[2:4])
        self.assertRegex(rows[0], r"^  0 +[\d.]+ [um]s +[\d.]+ +ok$")
        self.assertRegex(rows[1], r"^  1 +[\d.]+ [um]s +[\d.]+ +ok$")
        self.assertEqual(lines[2].split()[3], "1.00")
        self.assertGreaterEqual(float(lines[3].split()[3]), 1)
        self.assertRegex(lines[4], "^  2 +- +- +wrong: x: .*7 of 8 values differ")
        self.assertRegex(lines[5], r"^  3 +- +- +does not build: .*twice.cl:2:\d+.*no such way")
        self.assertEqual(lines[6:], [f"best: -D WAY={lines[2].split()[0]}"])
        self.assertEqual(result.stderr, "")

    def test_json_has_every_combination_of_macros_and_local_sizes(self):
        report = self.report(CHECKED + "--sweep WAY=2,0 --sweep local=3,4")
        found = [(each["settings"], each["status"]) for each in report["candidates"]]
        self.assertEqual(
            found,
            [
                ({"WAY": "0", "local": "4"}, "ok"),
                ({"WAY": "2", "local": "4"}, "wrong"),
                ({"WAY": "2", "local": "3"}, "does not launch"),
                ({"WAY": "0", "local": "3"}, "does not launch"),
            ],
        )
        self.assertIn("does not divide", report["candidates"][3]["problem"])
        best = report["best"]
        self.assertEqual((best, report["checked"]), (report["candidates"][0], True))
        self.assertTrue(0 < best["fastest_ns"] <= best["median_ns"] <= best["slowest_ns"])
        self.assertEqual(best["options"], "-D WAY=0 --local 4")
        self.openclkit_run(CHECKED + best["options"])

    def test_a_crash_costs_only_its_own_combination(self):
        good, crashed = self.report(CHECKED + "--sweep WAY=4,0")["candidates"]
        self.assertEqual((good["status"], crashed["status"]), ("ok", "does not launch"))
        self.assertIn("crashed", crashed["problem"])

    def test_each_combination_sees_every_driver(self):
        write(self.folder, {"loader.c": CUTTING_LOADER})
        link = ["-Wl,--no-as-needed", "-lOpenCL", "-ldl"]
        run("cc", "-shared", "-fPIC", "loader.c", "-o", "loader.so", *link, cwd=self.folder)
        env = {"OPENCLKIT_LIBRARY": self.folder / "loader.so", "OCL_ICD_FILENAMES": "first.so:second.so"}
        words = (CHECKED + "--sweep WAY=0 --json").split()
        report = json.loads(run(OPENCLKIT, "run", *words, cwd=self.folder, env=env).stdout)
        self.assertEqual(report["best"]["status"], "ok")
        self.assertIn(f" on {report['device']}", self.openclkit_run(CHECKED + "-DWAY=0").stdout)

    def test_a_missing_device_is_one_error_and_no_table(self):
        result = self.openclkit_run(CHECKED.replace("cpu", "absent") + "--sweep WAY=0,2", 1)
        self.assertEqual((result.stdout, result.stderr.count("No OpenCL device matches")), ("", 1))

    def test_with_no_winner_the_sweep_fails(self):
        report = self.report(CHECKED + "--sweep WAY=5 --timeout 1", status=1)
        self.assertIsNone(report["best"])
        self.assertIn("did not end within 1 s", report["candidates"][0]["problem"])
        self.assertIn("No combination works", self.openclkit_run(CHECKED + "--sweep WAY=2", 1).stdout)

    def test_without_an_expectation_nothing_is_called_ok(self):
        self.assertRegex(self.openclkit_run(TWICE + "--sweep WAY=2").stdout, "not checked\nAdd --expect")

    def test_without_an_expectation_results_that_differ_leave_no_best(self):
        output = self.openclkit_run(TWICE + "--sweep WAY=3,0,2", 1).stdout
        self.assertRegex(output, r"\n  2 .* differs in x\n(?s:.*)No best: .*Add --expect")
        self.assertNotIn("\nbest", output)
        self.assertIsNone(self.report(TWICE + "--sweep WAY=2,0", 1)["best"])
        kernel = "typedef struct { char c; float f; } S; kernel void k(global S* s) { s->f = F; }"
        write(self.folder, {"near.cl": kernel})
        self.assertIsNotNone(self.report("near.cl s=zeros:1 --sweep F=1.0f,1.000001f")["best"])

    def test_sizes_follow_the_macros_and_a_file_may_hold_the_sweep(self):
        write(
            self.folder,
            {
                "part.cl": """
                    kernel void part(global int* x, local int* unused) {
                      x += get_global_id(0) * EACH;
                      for (int i = 0; i < EACH; ++i) x[i] += get_local_size(0) / EACH;
                    }
                    """,
                "part.toml": """
                    file = "part.cl"
                    global = "16/EACH"
                    local = "EACH"
                    arguments = {x = "zeros:16", unused = "local:2*EACH"}
                    expect.x = 1
                    sweep.EACH = [2, 3]
                    """,
            },
        )
        good, bad = self.report("--config part.toml")["candidates"]
        self.assertEqual(good["status"], "ok")
        self.assertIn("3 does not divide 16", bad["problem"])
        self.assertEqual(len(self.report("--config part.toml --sweep EACH=2")["candidates"]), 1)

    def test_users_text_stays_text(self):
        words = [*CHECKED.split(), "--json", "-DWAY=0", "--sweep", 'NOTE=f("a\\\\b",\'"\')']
        result = run(OPENCLKIT, "run", *words, cwd=self.folder)
        self.assertEqual(json.loads(result.stdout)["best"]["settings"], {"NOTE": 'f("a\\\\b",\'"\')'})
        self.assertIn("does not use the macro NOTE", result.stderr)

    def test_progress_is_shown_on_a_terminal(self):
        words = (CHECKED + "--sweep WAY=2,0").split()
        output = output_on_terminal(OPENCLKIT, "run", *words, env={"TERM": "xterm"}, cwd=self.folder)
        self.assertIn("\r\x1b[K2 of 2, 1 failed: -D WAY=0\r\x1b[K", output)

    def test_a_macro_that_the_source_overrides_is_refused(self):
        kernel = "kernel void own(global int* x) { *x = N; }\n"
        write(self.folder, {"own.cl": "#undef N\n#define N 4\n" + kernel})
        self.assertIn("Put #ifndef N", self.openclkit_run("own.cl x=zeros:1 --sweep N=4,2", 2).stderr)
        write(self.folder, {"own.cl": kernel + "#undef N\n#define N 4\n"})
        self.assertEqual(self.report("own.cl x=zeros:1 --sweep N=2 --expect x=2")["best"]["status"], "ok")
        write(self.folder, {"own.cl": "#ifndef OTHER\n#define N 4\n#endif\n" + kernel})
        for _ in ["compiled", "from the driver's cache"]:
            self.assertIn("Put #ifndef N", self.openclkit_run("own.cl x=zeros:1 --sweep N=1,2", 2).stderr)

    def test_a_file_that_cannot_be_read_is_named_before_anything_is_tried(self):
        write(self.folder, {"bad.npy": "text"})
        for name in ("none.npy", "bad.npy"):
            result = self.openclkit_run(TWICE + f"--sweep WAY=0,2 --expect x={name}", 1)
            self.assertIn("cannot read " + name, result.stderr)
            self.assertEqual(result.stdout, "")

    def test_wrong_usage_names_its_cause(self):
        many = ",".join(map(str, range(40)))
        for words, cause in [
            (f"--sweep A={many} --sweep B={many}", "1000 combinations at most, and B makes it 1600"),
            ("--sweep WAY", "give a macro and its values"),
            ("--sweep WAY=0,,1", "a value is empty"),
            ("--sweep WAY=0,0", "0 is listed twice"),
            ("--sweep WAY=0 --sweep WAY=1", "names WAY twice"),
            ("--sweep local=8,big", "'big' is not a size"),
            ("--sweep WAY=0 --save x=x.npy", "keeps no results"),
            ("--sweep WAY=0,2 y=1", "has no parameter 'y'"),
            ("-DWAY=0 --json", "Add --sweep"),
        ]:
            with self.subTest(words):
                result = self.openclkit_run(TWICE + words, status=2)
                self.assertIn(cause, result.stderr)
                self.assertEqual(result.stdout, "")
