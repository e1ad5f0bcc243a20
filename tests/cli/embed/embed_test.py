"""openclkit embed and openclkit flatten."""

import time

from harness import OPENCLKIT, SOURCE, Scenario, run, tool, write

KERNEL = "kernel void k(global int* x) { x[0] = 1; }\n"
WITH_MACRO = "#define T float\nkernel void k(global T* x) {}\n"
WITH_SMALL_FILES = ["sh", "-c", 'trap "" XFSZ; ulimit -f 64; exec "$@"', "sh"]
STRICT = ["-Wall", "-Wextra", "-Wpedantic", "-Werror"]


class EmbedScenario(Scenario):
    def embed(self, *arguments, files=None, **how):
        time.sleep(0.02)  # file times are as coarse as the kernel's clock tick
        write(self.folder, files or {})
        return run(OPENCLKIT, "embed", *arguments, cwd=self.folder, **how)

    def outputs(self):
        return {path.name: path.stat().st_mtime_ns for path in (self.folder / "out").rglob("*.*")}

    def printed(self, headers, expressions, *compile_with):
        """Builds all of out/ into a program that prints the expressions."""
        main = "#include <stdio.h>\n" + "".join(f'#include "out/{header}"\n' for header in headers)
        main += "int main(void) {\n" + "".join(f"puts({text});\n" for text in expressions) + "}\n"
        write(self.folder, {"main.c": main})
        sources = sorted((self.folder / "out").rglob("*.c"))
        run(*(compile_with or ["cc"]), *STRICT, "main.c", *sources, "-o", "app", cwd=self.folder)
        return run(self.folder / "app").stdout

    def program(self, name, script):
        write(self.folder, {name: f"#!/bin/sh\n{script}\n"})
        (self.folder / name).chmod(0o755)
        return self.folder / name


class Outputs(EmbedScenario):
    def test_the_files_need_no_flags_in_c_or_cpp(self):
        long = "// " + "核" * 3000 + "\n"
        files = {"a.cl": "#include <h.h>\n", "inc/h.h": long, "b.cl": KERNEL}
        settings = ["-I", "inc", "-D", "N=2", "--options=-w", "--embed-as", "source"]
        self.embed("a.cl", "b.cl", "inc/h.h", "-o", "out", *settings, files=files)
        flat = run(OPENCLKIT, "flatten", "a.cl", "-I", "inc", "-D", "N=2", cwd=self.folder).stdout
        self.assertIn(f'#line 1 "inc/h.h"\n{long}', flat)
        self.assertIn("#define N 2\n", flat)
        for compiler in (["cc", "-std=c99"], [tool("clang++"), "-x", "c++"]):
            expressions = ["kernels_a_source", "kernels_b_options", "kernels_b_detail_spirv(0)"]
            self.assertEqual(self.printed(["a.cl.h", "b.cl.h"], expressions, *compiler), f"{flat}\n-w\n\n")

    def test_the_c_file_can_share_a_unit_with_its_launchers(self):
        self.embed("k.cl", "-o", "out", files={"k.cl": KERNEL})
        flags = [
            "-fsyntax-only",
            "-DOPENCLKIT_RUNTIME",
            "-DCL_TARGET_OPENCL_VERSION=120",
            "-I",
            SOURCE / "include",
        ]
        for names in (["k.cl.c", "k.cl.launchers.h"], ["k.cl.launchers.h", "k.cl.c"]):
            write(self.folder, {"unit.c": "".join(f'#include "out/{name}"\n' for name in names)})
            run("cc", *STRICT, *flags, "unit.c", cwd=self.folder)

    def test_separate_calls_share_a_folder_and_a_program(self):
        files = {"x/k.cl": "#define X\n", "y/k.cl": "#define Y\n", "k.cl": "#define TOP\n"}
        write(self.folder, files)
        for name in files:
            self.embed(name, "-o", "out", "--base-directory", ".")
        self.embed("k.cl", "-o", "out/f64", "--namespace", "app::f64", "-D", "WIDE")
        self.embed("k.cl", "-o", "out/library", "--target", "library")
        self.embed("x/k.cl", "-o", "out/namesake")
        prefixes = ["kernels_x_k", "kernels_y_k", "kernels_k", "app_f64_k"]
        headers = [f"{name}.h" for name in [*files, "f64/k.cl"]]
        printed = self.printed(headers, [f"{prefix}_source" for prefix in prefixes])
        self.assertRegex(printed, "(?s)define X.*define Y.*TOP.*WIDE.*TOP")

    def test_a_static_library_keeps_its_own_kernel_of_the_same_name(self):
        getter = '#include "k.cl.h"\nconst char* NAME(void) { return kernels_k_source; }\n'
        for name in ("library", "user"):
            folder = self.folder / name
            write(folder, {"k.cl": '#include "h.h"\n', "h.h": f"#define {name}\n", "get.c": getter})
            run(OPENCLKIT, "embed", "k.cl", "-o", ".", "--check", "off", cwd=folder)
            run("cc", "-c", f"-DNAME={name}", "get.c", "k.cl.c", cwd=folder)
        main = "int puts(const char*);\nconst char *library(void), *user(void);\n"
        write(self.folder, {"main.c": main + "int main(void) { puts(library()); puts(user()); }\n"})
        run("ar", "rcs", "library.a", "library/get.o", "library/k.cl.o", cwd=self.folder)
        run("cc", "main.c", "user/get.o", "user/k.cl.o", "library.a", cwd=self.folder)
        self.assertRegex(run(self.folder / "a.out").stdout, "(?s)define library.*define user")

    def test_comments_are_left_out_by_default(self):
        self.embed("k.cl", "-o", "out", files={"k.cl": "// private\n" + KERNEL})
        self.assertEqual(self.printed(["k.cl.h"], ["kernels_k_source"]), f'#line 1 "k.cl"\n\n{KERNEL}\n')

    def test_a_body_changes_only_the_c_file_and_an_error_changes_nothing(self):
        call = ["a.cl", "b.cl", "-o", "out", "--strict", "--depfile", "out/deps.d"]
        self.embed(*call, files={"a.cl": KERNEL, "b.cl": "wrong"}, status=1)
        self.assertFalse((self.folder / "out").exists())
        self.embed(*call, files={"b.cl": KERNEL})
        before = self.outputs()
        self.embed(*call, files={"a.cl": "kernel void other() {}", "b.cl": "wrong"}, status=1)
        self.assertEqual(self.outputs(), before)
        self.embed(*call, files={"a.cl": KERNEL.replace("1", "2"), "b.cl": KERNEL})
        changed = {name for name, time in self.outputs().items() if time != before[name]}
        self.assertEqual(changed, {"a.cl.c", "b.cl.c", "deps.d"})

    def test_make_and_ninja_read_the_depfile(self):
        header = "a b#c$d:核.h"
        command = f"'{OPENCLKIT}' embed k.cl -o out --depfile out/k.d --list-inputs out/k.txt"
        rules = {
            "Makefile": f"out/k.cl.c: k.cl\n\t{command}\n-include out/k.d\n",
            "build.ninja": f"rule embed\n  command = {command}\n  depfile = out/k.d\n"
            "build out/k.cl.c: embed k.cl\n",
        }
        for builder in ("make", "ninja"):
            with self.subTest(builder):
                folder = self.folder / builder
                write(folder, {**rules, "k.cl": f'#include "{header}"\n'})
                for text in ("#define ONE\n", "#define TWO\n"):
                    time.sleep(0.02)
                    write(folder, {header: text})
                    run(tool(builder), cwd=folder)
                    self.assertIn(text.strip(), (folder / "out/k.cl.c").read_text())
                    self.assertNotIn("embed", run(tool(builder), cwd=folder).stdout)
                self.assertEqual((folder / "out/k.txt").read_text(), f"{folder / header}\n{folder}/k.cl\n")
                (folder / header).unlink()
                write(folder, {"k.cl": KERNEL})
                run(tool(builder), cwd=folder)
                time.sleep(0.02)
                write(folder, {"k.cl": KERNEL.replace("1", "typo")})
                for _ in range(2):
                    self.assertIn("warning: use of undeclared", run(tool(builder), cwd=folder).text)

    def test_the_runtime_is_told_which_launches_it_may_round(self):
        text = """
            kernel void plain(global real* x) { x[get_global_id(0)] = (real)(gain); }
            kernel void grouped(global real* x) { x[get_group_id(0)] = 1; }
            """
        settings = ["--type-variants", "real=int,float", "--runtime-define", "gain=2", "--check", "off"]
        self.embed("k.cl", "cpp.clcpp", "-o", "out", *settings, files={"k.cl": text, "cpp.clcpp": text})
        rows = (self.folder / "out/k.cl.c").read_text()
        self.assertRegex(rows, r'{"grouped", " ", 0u, 0,.*\n  {"plain", " 0x ", [1-9]\d*u, 0,')
        self.assertNotIn('{"plain"', (self.folder / "out/cpp.clcpp.c").read_text())

    def test_a_host_constant_need_be_in_only_one_of_the_files(self):
        files = {"a.cl": KERNEL, "b.cl": "#define BINS (1 << 8)\n"}
        self.embed(*files, "-o", "out", "--host-constant", "BINS", files=files)
        self.assertEqual(self.printed(["b.cl.h"], ['kernels_b_BINS == 256 ? "yes" : "no"']), "yes\n")

    def test_a_response_file_as_windows_saves_it(self):
        lines = [
            "my 核.cl",
            "",
            " --output\t ",
            "out",
            "-D",
            'TEXT="a; b"',
            "--options=-w -cl-mad-enable",
            "--strict",
        ]
        text = "\r\n".join(lines)
        self.embed("@words", files={"words": text.encode("utf-8-sig"), "my 核.cl": KERNEL})
        printed = self.printed(["my 核.cl.h"], ["kernels_my___source", "kernels_my___options"])
        self.assertIn('#define TEXT "a; b"\n', printed)
        self.assertTrue(printed.endswith("\n-w -cl-mad-enable -cl-std=CL1.2\n"), printed)
        self.assertIn("UTF-8", self.embed("@words", files={"words": text.encode("utf-16")}, status=2).stderr)


class Mistakes(EmbedScenario):
    def test_each_is_explained_and_writes_nothing(self):
        files = {name: KERNEL for name in ("a.cl", "x/a.cl", "a;b.cl", 'a"b.cl')}
        write(self.folder, {**files, "lost.cl": "#include <lost.h>\n"})
        for words, status, saying in [
            ("none.cl", 1, "none.cl: error: there is no such file"),
            ("lost.cl --message-style msvc", 1, "lost.cl(1): error: cannot find <lost.h>"),
            ("@none", 1, "cannot read none"),
            ("a.h", 2, "at least one kernel file"),
            ("a.cl x/a.cl", 2, "both get the name kernels_a"),
            ("a.cl --base-directory x", 2, "is not below --base-directory"),
            ("a.cl --namespace my-kernels", 2, "is not a name"),
            ("a.cl --namespace a:b", 2, "is not a name"),
            ('a"b.cl', 2, "no #include could name its headers"),
            ("a.cl --no-check b.cl", 2, "not a FILE to embed"),
            ("a.cl --check maybe", 2, "--check"),
            ("a.cl --embed-as binary", 2, "--embed-as"),
            ("a.cl --clang none", 2, "no such program"),
            (
                "a.cl --options=-Ix",
                1,
                "--options holds -Ix, but includes are resolved at build time. Put the folder in -I.",
            ),
            ("a.cl --runtime-define TILE", 1, '--runtime-define holds "TILE"'),
            ("a.cl --host-constant NONE", 1, "NONE"),
            ("a.cl --embed-as spirv --runtime-define TILE=4", 1, "no macro can be left for run time"),
            ("a.cl --check on --options=-Dx=1", 1, "list the file under --no-check"),
            ("a.cl --depfile a.cl", 2, "would replace a file that the kernels are made of"),
            ("a.cl --list-inputs x", 2, "not a plain file"),
            ("a.cl --depfile out/a.cl.h", 2, "two of the outputs"),
            ("a;b.cl --depfile out/k.d", 1, "because it has ';' in its path"),
        ]:
            with self.subTest(words):
                log = self.embed(*words.split(), "-o", "out", status=status).stderr
                self.assertIn(saying, log)
                self.assertNotRegex(log, "DEFINITIONS|DIRECTORIES|VARIANTS|CONSTANTS|OPTIONS|EMBED_AS|CHECK")
                self.assertFalse((self.folder / "out").exists())
                self.assertEqual((self.folder / "a.cl").read_text(), KERNEL)

    def test_the_headers_hints_name_flags(self):
        files = {"k.cl": "kernel void k(global T* x, Unknown y) {}\n"}
        self.embed("k.cl", "-o", "out", "--check", "off", "--type-variants", "T=int,float", files=files)
        header = (self.folder / "out/k.cl.hpp").read_text()
        self.assertRegex(header, "(?s)--type-variants lists.*--assume-define or --runtime-define")
        self.assertNotRegex(header, "DEFINITIONS|TYPE_VARIANTS")

    def test_a_write_that_comes_up_short_is_named_and_keeps_the_old_file(self):
        self.embed("k.cl", "-o", "out", "--check", "off", files={"k.cl": KERNEL})
        before = self.outputs()
        write(self.folder, {"k.cl": KERNEL + "#undef A\n" * 20000})
        for check, saying in (("off", "cannot write out/k.cl.c"), ("on", "cannot write in the temporary")):
            call = [OPENCLKIT, "embed", "k.cl", "-o", "out", "--check", check]
            self.assertIn(saying, run(*WITH_SMALL_FILES, *call, cwd=self.folder, status=1).stderr)
            self.assertEqual(self.outputs(), before)

    def test_flatten_prints_nothing_of_a_broken_file(self):
        write(self.folder, {"lost.cl": KERNEL + "#include <lost.h>\n"})
        result = run(OPENCLKIT, "flatten", "lost.cl", cwd=self.folder, status=1)
        self.assertEqual(result.stdout, "")
        self.assertIn("lost.cl:2: error: cannot find", result.stderr)


class Preprocessor(EmbedScenario):
    def test_cl_does_not_get_the_variables_that_it_would_obey(self):
        script = 'env > seen; echo "$@" >> seen; for last; do :; done; exec cc -E -P -undef "$last"'
        variables = {"CL": "/DT=int", "_CL_": "/P", "VS_UNICODE_OUTPUT": "1", "INCLUDE": "kept"}
        cl = self.program("cl", script)
        self.embed("k.cl", "-o", "out", "--preprocessor", cl, files={"k.cl": WITH_MACRO}, env=variables)
        seen = (self.folder / "seen").read_text()
        self.assertIn("/EP", seen)
        self.assertEqual([name for name in variables if f"\n{name}=" in f"\n{seen}"], ["INCLUDE"])

    def test_a_short_answer_or_a_crash_is_not_blamed_on_the_kernel(self):
        on_the_kernel = 'for last; do :; done; grep -q kernel "$last" || exec cc "$@"; '
        for script in (
            'cc "$@" | head -c 12',
            on_the_kernel + "kill $$",
            on_the_kernel + "echo cc1: out of memory >&2; exit 1",
        ):
            with self.subTest(script):
                compiler = self.program("compiler", script)
                call = ["k.cl", "-o", "out", "--preprocessor", compiler]
                log = self.embed(*call, files={"k.cl": WITH_MACRO}, status=1).stderr
                self.assertIn("stopped before the end of its input", log)
                self.assertFalse((self.folder / "out").exists())


class Check(EmbedScenario):
    def check(self, text, *arguments, **how):
        return self.embed(
            "k.cl", "-o", "out", "--check", "on", *arguments, files={"k.cl": text}, **how
        ).stderr

    def test_each_variant_is_checked_with_the_defaults_and_the_text_is_embedded_once(self):
        text = "kernel void halve(global T* x) { local T tile[TILE]; x[0] = tile[0] >> 1; }\n"
        self.assertEqual(self.check(text, "--runtime-define", "TILE=4", "--type-variants", "T=int,long"), "")
        self.assertEqual((self.folder / "out/k.cl.c").read_text().count("tile[TILE]"), 1)
        log = self.check(text, "--runtime-define", "TILE=4", "--type-variants", "T=int,float", status=1)
        self.assertRegex(log, r"(?s)k.cl:1:\d+: error: invalid operands.*with T=float")

    def test_opencl_c_3(self):
        text = """
            #if __OPENCL_C_VERSION__ != WANTED || __OPENCL_VERSION__ != WANTED || CL_VERSION_3_1 != 310
            #error another version
            #endif
            kernel void k(global float* x) { x[0] = work_group_reduce_min(x[get_global_linear_id()]); }
            """
        for language, number in (("CL3.0", 300), ("CL3.1", 310)):
            self.assertEqual(self.check(text, f"--options=-cl-std={language}", "-D", f"WANTED={number}"), "")

    def test_strict_keeps_a_language_that_is_given(self):
        self.check(KERNEL, "--strict", "--options=-cl-std=CL2.0")
        self.assertEqual(self.printed(["k.cl.h"], ["kernels_k_options"]), "-cl-std=CL2.0\n")
