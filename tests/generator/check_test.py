"""The build-time check with clang."""

from harness import GENERATOR, run, tool
from projects import ProjectScenario, edit, output_of, printing_app

TYPO = {
    "a.cl": '#include "lib/math 核.h"\nkernel void a(global int* x) { x[0] = twice(1); }\n',
    "lib/math 核.h": "#pragma once\n\nint twice(int n) { return 2 * qqq; }\n",
}
VALID = {
    "a.cl": """
        #if __OPENCL_VERSION__ < 120 || !__IMAGE_SUPPORT__ || !__ENDIAN_LITTLE__ || defined(__x86_64__)
        #error not a device
        #endif
        #ifdef __cplusplus
        #include <vector>
        #endif
        #pragma OPENCL EXTENSION cl_nv_pragma_unroll : enable
        #pragma OPENCL EXTENSION cl_khr_fp16 : enable
        #pragma OPENCL EXTENSION cl_khr_int64_base_atomics : enable
        #define SHOW(...) printf(__VA_ARGS__)
        kernel __attribute__((max_global_work_dim(0)))
        void a(global long* x, read_only image2d_t image, double d) {
          local half tile[TILE * FROM_OPTIONS];
          atom_add(x, get_image_width(image));
          SHOW("%f", d);
          int lane;
          asm volatile("mov.u32 %0, %%laneid;" : "=r"(lane));
        }
        """,
    "vendors.cl": """
        kernel void vendors(global uint* x) {
        #ifdef cl_amd_media_ops
          x[0] = amd_bitalign(x[0], x[1], x[2]);
        #endif
        #ifdef cl_intel_subgroups
          x[0] = intel_sub_group_shuffle(x[0], x[1]);
        #endif
        }
        """,
    "latin.cl": "/* größe */ kernel void latin() {}\n".encode("latin-1"),
}
GENERIC_POINTER = {"a.cl": "void set(int* p) { *p = 1; }\nkernel void a(global int* x) { set(x); }\n"}


class Check(ProjectScenario):
    def configured(self, arguments, files, *options):
        project = self.project({**printing_app(arguments), **files})
        project.configure(*options)
        return project

    def test_on_fails_with_the_headers_own_place_until_it_is_mended(self):
        project = self.configured("SOURCES a.cl CHECK ON", TYPO)
        for _ in range(2):
            log = project.build(status="fail").stdout
            self.assertIn(
                f"\n{project.source}/lib/math 核.h:3:31: error: use of undeclared identifier 'qqq'", log
            )
        edit(project, {"lib/math 核.h": "int twice(int n) { return 2 * n; }\n"})
        project.build()

    def test_auto_warns_at_every_build_until_the_kernel_is_mended(self):
        for generator in ("Ninja", "Unix Makefiles"):
            files = {**printing_app("SOURCES a.cl"), **TYPO}
            project = self.project(files, name=generator, generator=generator)
            project.configure()
            first, second = project.build().text, project.build().text
            for log in (first, second):
                self.assertIn("math 核.h:3:31: warning: use of undeclared identifier 'qqq'", log)
                self.assertNotIn("error", log)
            self.assertNotIn("Linking", second)
            edit(project, {"lib/math 核.h": "int twice(int n) { return 2 * n; }\n"})
            self.assertNotIn("warning", project.build().text)
            self.assert_idle(project)

    def test_strict_fails_on_errors_but_needs_no_clang(self):
        project = self.configured("SOURCES a.cl STRICT_KERNELS", TYPO)
        for _ in range(2):
            self.assertIn("math 核.h:3:31: error: use of undeclared", project.build(status="fail").text)
        project.configure(f"-DOpenCLKit_CLANG={tool('false')}")
        self.assertIn("warning: not checked", project.build().text)
        self.assertIn("clang was not found", project.configure("-DOpenCLKit_CLANG=").text)
        project.build()

    def test_sub_groups_need_a_newer_language_or_an_extension(self):
        call = "*x = sub_group_reduce_add(*x);"
        kernel = "kernel void a(global int* x) {\n%s\n}\n"
        project = self.configured("SOURCES a.cl CHECK ON", {"a.cl": kernel % call})
        log = project.build(status="fail").text
        self.assertRegex(log, r"a.cl:2:6: error: .*sub_group_reduce_add.* no sub-groups.*-cl-std=CL2.0")
        edit(project, {"a.cl": kernel % f"#pragma OPENCL EXTENSION cl_intel_subgroups : enable\n{call}"})
        project.build()
        edit(project, {**printing_app("SOURCES a.cl CHECK ON OPTIONS -cl-std=CL2.0"), "a.cl": kernel % call})
        project.build()

    def test_a_variable_that_is_never_set_is_named(self):
        kernel = """
            kernel void a(global float* x) {
              float sum;
              for (int i = 0; i < 8; ++i) sum += x[i];
              *x = sum;
            }
            """
        log = self.configured("SOURCES a.cl", {"a.cl": kernel}).build().text
        self.assertIn("a.cl:3:31: warning: variable 'sum' is uninitialized", log)

    def test_the_variable_is_the_default_and_the_argument_wins(self):
        project = self.configured("SOURCES a.cl", TYPO, "-DOpenCLKit_CHECK=ON")
        project.build(status="fail")
        edit(project, printing_app("SOURCES a.cl CHECK OFF"))
        self.assertNotIn("qqq", project.build().text)

    def test_one_file_can_be_left_out(self):
        files = {**TYPO, "b.cl": "kernel void b() { wrong; }\n"}
        log = self.configured("SOURCES a.cl b.cl CHECK ON NO_CHECK a.cl", files).build(status="fail").text
        self.assertIn("b.cl:1:19: error", log)
        self.assertNotIn("qqq", log)

    def test_valid_code_passes_in_silence(self):
        arguments = "SOURCES a.cl vendors.cl latin.cl CHECK ON ASSUME_DEFINITIONS TILE=16"
        project = self.configured(f"{arguments} OPTIONS -cl-nv-verbose -Werror -D FROM_OPTIONS=2", VALID)
        self.assertNotIn("warning", project.build().text)
        self.assertNotIn("16", output_of(project).replace("fp16", ""))

    def test_the_language_version_comes_from_the_options(self):
        project = self.configured("SOURCES a.cl CHECK ON", GENERIC_POINTER)
        self.assertIn("changes address space", project.build(status="fail").text)
        edit(project, printing_app("SOURCES a.cl CHECK ON OPTIONS -cl-std=CL2.0"))
        project.build()

    def test_only_changed_sources_are_checked_again(self):
        clang = self.folder / "clang"
        clang.write_text(f'#!/bin/sh\necho >> "{self.folder}/calls"\nexec {tool("clang")} "$@"\n')
        clang.chmod(0o755)
        files = {"a.cl": "kernel void a() {}\n", "b.cl": "kernel void b() {}\n"}
        project = self.configured("SOURCES a.cl b.cl", files, f"-DOpenCLKit_CLANG={clang}")
        project.build()
        edit(project, {"b.cl": "kernel void c() {}\n"})
        project.build()
        self.assertEqual(len((self.folder / "calls").read_text()), 3)

    def test_a_missing_or_broken_clang_stops_only_a_check_that_is_on(self):
        project = self.configured("SOURCES a.cl", TYPO, "-DOpenCLKit_CLANG=")
        self.assertNotIn("warning", project.build().text)
        self.assertIn("clang was not found", project.configure("-DOpenCLKit_CHECK=ON", status="fail").text)
        for clang in (tool("false"), self.folder / "uninstalled"):
            project.configure("-DOpenCLKit_CHECK=AUTO", f"-DOpenCLKit_CLANG={clang}")
            self.assertIn(f"warning: not checked: {clang} failed", project.build().text)
        project.configure("-DOpenCLKit_CHECK=ON")
        self.assertIn("error: not checked", project.build(status="fail").text)

    def test_visual_studio_gets_its_own_form_and_no_word_that_fails_msbuild(self):
        project = self.configured("SOURCES a.cl", TYPO)
        job = next(project.binary.rglob("job.txt"))
        job.write_text(job.read_text().replace("message-style=gnu", "message-style=msvc"))
        log = run(GENERATOR, job).stderr
        self.assertTrue(
            log.startswith(f"{project.source}/lib/math 核.h(3,31): warning: use of undeclared"), log
        )
        self.assertNotIn("error", log)
        edit(project, {"a.cl": '#include "none.h"\n'})
        self.assertIn("a.cl(1): error: cannot find", run(GENERATOR, job, status=1).stderr)
