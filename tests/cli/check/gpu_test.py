"""openclkit check --gpu, with the makers' real compilers."""

import os
import re

import manual
from harness import BUILD, OPENCLKIT, SOURCE, TOOLS, Scenario, run, tool, write

PATH = os.pathsep.join([str(OPENCLKIT.parent), str(TOOLS / "bin"), os.environ["PATH"]])
RECORDER = BUILD / "tests/cli/check/librecord_builds.so"
EACH_MAKER = ["gfx1030", "dg2", "sm_86"]
KERNELS = """
    kernel void light(global float* x) {
      local float tile[512];
      tile[get_local_id(0)] = x[0];
      barrier(CLK_LOCAL_MEM_FENCE);
      x[get_global_id(0)] = tile[(int)x[1]];
    }
    kernel void heavy(volatile global float* x) {
      float alive[LIVE];
      x += get_global_id(0) * LIVE;
    #pragma unroll
      for (int i = 0; i < LIVE; ++i) alive[i] = x[i];
    #pragma unroll
      for (int i = 0; i < LIVE; ++i) x[i] = alive[LIVE - 1 - i];
    }
    kernel void picture(read_only image2d_t in, write_only image2d_t out) {
      const int2 at = (int2)(get_global_id(0), get_global_offset(1));
      write_imagef(out, at, native_exp(read_imagef(in, CLK_FILTER_NEAREST, at)));
      printf("%d", at.x);
    }
    """
BUILT_INS = """
    #include <openclkit/assert.h>
    kernel void k(global int* x, constant float* c) {
      local int shared[8];
      int own[4] = {0};
      event_t copied = async_work_group_copy(shared, x, 8, 0);
      wait_group_events(1, &copied);
      vstore4(vload4(1, shared), 0, own);
      atomic_add(x, own[x[1]] + (int)c[0] + atomic_inc(shared));
      assert(x[2] == 0);
    }
    """


class GpuScenario(Scenario):
    def check(self, *words, gpus=EACH_MAKER, env=None, **how):
        """With no driver."""
        env = {"PATH": PATH, "OCL_ICD_VENDORS": self.folder, "OCL_ICD_FILENAMES": None, **(env or {})}
        flags = [f"--gpu={gpu}" for gpu in gpus]
        return run(OPENCLKIT, "check", *words, *flags, cwd=self.folder, env=env, **how)

    def reports(self, *words, **how):
        """{(title, gpu): the verdict and what follows it}"""
        parts = re.split(r"(?m)^(.*) on (\S+): (?=ok$|failed$)", self.check(*words, **how).stdout)[1:]
        return dict(zip(zip(parts[0::3], parts[1::3], strict=True), parts[2::3], strict=True))


def table_in(report):
    heading, *rows = (
        re.split("  +", line.strip()) for line in report[report.index("  kernel  ") :].splitlines()
    )
    return {row[0]: dict(zip(heading, row, strict=True)) for row in rows}


class Check(GpuScenario):
    def test_each_kernel_gets_a_row_and_a_spill_is_a_warning(self):
        write(self.folder, {"k.cl": KERNELS})
        reports = self.reports("k.cl", "-DLIVE=300")
        for gpu, registers, most in zip(
            EACH_MAKER, ["vector registers", "registers", "registers"], [256, 128, 255], strict=True
        ):
            with self.subTest(gpu):
                report = reports["k.cl", gpu]
                table = table_in(report)
                self.assertEqual(list(table), ["heavy", "light", "picture"])
                self.assertEqual([row["local memory"] for row in table.values()], ["0 B", "2 KiB", "0 B"])
                self.assertEqual([row["spills"][0] != "0" for row in table.values()], [True, False, False])
                self.assertEqual(table["heavy"][registers], str(most))
                self.assertEqual(re.findall(r"warning: (\w+ \w+)", report), ["heavy spills"])
        amd = table_in(reports["k.cl", "gfx1030"])
        self.assertEqual([amd[name]["occupancy"] for name in ("heavy", "light")], ["4 waves", "16 waves"])
        self.assertRegex(
            reports["k.cl", "sm_86"],
            "note: .*libclc lacks: .*native_exp, printf, read_imagef, write_imagef\n",
        )

    def test_options_reach_the_compilers(self):
        write(
            self.folder,
            {"k.cl": "#if __OPENCL_C_VERSION__ == 300 && __FAST_RELAXED_MATH__\n" + KERNELS + "#endif"},
        )
        options = "--options=-cl-std=CL3.0 -cl-fast-relaxed-math -D LIVE=60"
        for report in self.reports("k.cl", options, gpus=["gfx906", "skl"]).values():
            self.assertIn("heavy", table_in(report))
        (report,) = self.reports("k.cl", options + " -cl-nv-maxrregcount=40", gpus=["sm_120"]).values()
        self.assertEqual(table_in(report)["heavy"]["registers"], "40")

    def test_what_a_driver_would_refuse_fails(self):
        files = {
            "typo.cl": '// one\n#include "头 文件.h"\n',
            "头 文件.h": b"\xef\xbb\xbf// caf\xe9\r\n\r\nkernel void k() { typo; }\r\n",
            "undefined.cl": "int absent(int);\nkernel void k(global int* x) { *x = absent(*x); }\n",
            "double.cl": "//\nkernel void k(global double* x) { *x *= 2; }\n",
            "large.cl": "kernel void k(global int* x) { volatile local int t[50000]; t[*x] = 1; }\n",
        }
        write(self.folder, files)
        reports = self.reports("typo.cl", "undefined.cl", "double.cl", "large.cl", status=1)
        for gpu in EACH_MAKER:
            self.assertRegex(reports["typo.cl", gpu], r"^failed\n(.*\n)*头 文件.h:3:19: error: .*typo")
            self.assertRegex(
                reports["undefined.cl", gpu], "^failed\n.*error: absent is used, but is not defined"
            )
            self.assertRegex(
                reports["double.cl", gpu], "^failed\ndouble.cl:2:.*fp64" if gpu == "dg2" else "^ok"
            )
            verdict = "ok\n.*warning" if gpu == "dg2" else "failed\n.*error"
            self.assertRegex(reports["large.cl", gpu], f"^{verdict}.*(local memory|shared data)")

    def test_an_undefined_overload_is_not_taken_for_a_built_in_function(self):
        text = """
            __attribute__((overloadable)) float absent(float), read_imagef(float);
            kernel void k(global float* x, read_only image2d_t image) {
              *x = absent(read_imagef(*x)) + read_imagei(image, (int2)(0)).x;
            }
            """
        write(self.folder, {"k.cl": text})
        (report,) = self.reports("k.cl", gpus=["sm_86"], status=1).values()
        self.assertEqual(re.findall(r"error: (\w+) is used, but is not", report), ["absent", "read_imagef"])

    def test_a_build_tree_gives_each_variant_and_the_form_that_the_driver_would_get(self):
        lists = """
            cmake_minimum_required(VERSION 3.21)
            project(app C)
            find_package(OpenCLKit REQUIRED)
            add_library(app STATIC)
            openclkit_add_kernels(app SOURCES both.cl TYPE_VARIANTS T=int,double EMBED_AS spirv stripped)
            openclkit_add_kernels(app SOURCES only.cl EMBED_AS spirv)
            """
        kernel = "kernel void k(global %s* x) { *x *= 2; }"
        project = self.project({"CMakeLists.txt": lists, "both.cl": kernel % "T", "only.cl": kernel % "int"})
        project.configure()
        reports = self.reports("--build", project.binary, gpus=["gfx1030", "dg2"], status=1)
        self.assertEqual(len(reports), 6)
        failed = {key: report for key, report in reports.items() if report.startswith("failed")}
        self.assertEqual(
            list(failed), [("app/both.cl (app, T=double)", "dg2"), ("app/only.cl (app)", "gfx1030")]
        )
        self.assertRegex("".join(failed.values()), "(?s)both.cl:1:.*double.*takes no SPIR-V")

    def test_the_manuals_example(self):
        (commands,) = manual.blocks_tested_by(__file__)
        write(self.folder, manual.examples()["twice"])
        manual.type_in(self, commands, self.folder, status=1, env={"PATH": PATH})

    def test_an_unknown_name_gets_the_known_ones(self):
        result = self.check("k.cl", gpus=["gfx9999"], status=2)
        self.assertRegex(result.stderr, "gfx9999.*\n  AMD: .*gfx1030.*\n  NVIDIA: .*sm_86.*\n  Intel: .*dg2")

    def test_a_missing_tool_is_named_with_its_package(self):
        (self.folder / "bin").mkdir()
        (self.folder / "bin/clang").symlink_to(tool("clang-14"))
        bare = {"PATH": self.folder / "bin"}
        for gpu, env, status, message in [
            ("dg2", bare, 2, "ocloc is not on the PATH.*intel-opencl-icd"),
            ("sm_86", bare, 1, "ptxas is not on the PATH.*nvidia-cuda-nvcc-cu12"),
            ("gfx1030", bare, 1, "no clang .* version 15 or newer.*clang-15"),
            (
                "gfx1030",
                {"HIP_DEVICE_LIB_PATH": self.folder},
                1,
                "not in .*HIP_DEVICE_LIB_PATH.*rocm-device-libs",
            ),
        ]:
            self.assertRegex(self.check("k.cl", gpus=[gpu], env=env, status=status).stderr, message)


# ctest class: FIXTURES built_samples
class OwnKernels(GpuScenario):
    """What the kit ships and what it adds to a kernel, as it reaches a driver."""

    def assert_builds_compile(self, *commands):
        """Returns the texts. They were made for a device with doubles, which dg2 lacks."""
        records = self.folder / "records"
        records.mkdir()
        env = {"LD_PRELOAD": RECORDER, "OPENCLKIT_LIBRARY": RECORDER, "RECORD_BUILDS": records}
        for command in commands:
            before = set(records.iterdir())
            run(*command, env=env, cwd=self.folder)
            self.assertNotEqual(set(records.iterdir()), before, command)
        builds = sorted({tuple(record.read_bytes().split(b"\n", 1)) for record in records.iterdir()})
        for options in {options for options, _ in builds}:
            files = {f"{index}.cl": build[1] for index, build in enumerate(builds) if build[0] == options}
            write(self.folder, files)
            result = self.check(*files, f"--options= {options.decode()}", gpus=["gfx1030", "skl", "sm_86"])
            self.assertEqual(result.stdout.count(": ok\n"), 3 * len(files))
            self.assertNotIn("warning", result.stdout)
        return [text.decode() for _, text in builds]

    def test_the_samples_and_what_sanitize_makes_of_them(self):
        small = {"bandwidth": ["256"], "pipeline": ["1000", "3"]}
        names = {kernel.parent.name for kernel in SOURCE.glob("samples/*/*.cl")}
        programs = [[BUILD / "samples" / name / name, *small.get(name, [])] for name in names]
        write(self.folder, {"k.cl": BUILT_INS})
        programs.append([OPENCLKIT, "run", "k.cl", "x=zeros:8", "c=zeros:1", "--global", "1"])
        texts = self.assert_builds_compile(*([OPENCLKIT, "sanitize", "--", *words] for words in programs))
        rewritten = sum("__ock_" in text for text in texts)
        self.assertGreaterEqual(min(rewritten, len(texts) - rewritten), len(programs))

    def test_the_checks_of_launchers(self):
        texts = self.assert_builds_compile(
            [BUILD / "tests/generator/c_launchers/test_c_launchers", "--print-texts"]
        )
        self.assertGreater(len(texts), 1)

    def test_the_templates(self):
        kernels = {kernel.read_bytes(): kernel for kernel in SOURCE.glob("templates/*/kernels/*.cl")}
        result = self.check(*kernels.values())
        self.assertEqual(result.stdout.count(": ok\n"), 3 * len(kernels))
        self.assertNotIn("warning", result.stdout)
