"""The embedded bytes, their names, and the kinds of target that hold them."""

import random
import re
import subprocess

from harness import PREFIX, run, tool
from projects import PRINT_MAIN, ProjectScenario, cmake_lists, output_of, printing_app

STRICT = "-Wall -Wextra -Wpedantic -Werror"
LIBRARY = """
    #include "reduce.cl.h"
    __attribute__((visibility("default"))) const char* {name}(void) {{ return kernels_reduce_source; }}
    """


def awkward_text(size):
    """Comments of every byte, with what a careless escape would take for a trigraph or a longer number."""
    rng = random.Random(1)
    pieces = [bytes([byte]) for byte in range(1, 256) if byte not in b"\r\n"] + [
        b"??/",
        b"???=",
        b"\x017",
        b"@NAME@",
    ]
    lines = [b"// " + b"".join(rng.choices(pieces, k=80)) + b".\n" for _ in range(size // 80)]
    return b"".join(lines)


class Bytes(ProjectScenario):
    def test_every_byte_survives_each_way_of_embedding(self):
        text = awkward_text(200_000)
        for language, main in (("C", "main.c"), ("CXX", "main.cpp")):
            for literals in ("OFF", "ON"):
                with self.subTest(language=language, literals=literals):
                    body = f"add_executable(app {main})\n"
                    body += "openclkit_add_kernels(app SOURCES b.cl a.cl CHECK OFF)\n"
                    files = {
                        "CMakeLists.txt": cmake_lists(body, language),
                        main: PRINT_MAIN,
                        "a.cl": text,
                        "b.cl": "",
                    }
                    options = [
                        f"-D_openclkit_embed_as_literals={literals}",
                        f"-DCMAKE_{language}_FLAGS={STRICT} -trigraphs",
                    ]
                    project = self.built(files, *options, name=language + literals)
                    printed = subprocess.run([project.binary / "app"], capture_output=True, check=True).stdout
                    self.assertEqual(printed, b'#line 1 "a.cl"\n' + text)

    def test_literals_are_within_the_limits_of_msvc(self):
        files = {**printing_app(), "a.cl": b"// " + b"\xff" * 3_000_000}
        project = self.built(files, "-D_openclkit_embed_as_literals=ON")
        data = next(project.binary.rglob("kernels0.c"))
        rows = [line for line in data.read_text(encoding="ascii").splitlines() if line.startswith('"')]
        self.assertLessEqual(max(len(row) for row in rows), 16_380)
        self.assertTrue(all(row.endswith('",') for row in rows), "literals side by side would be joined")

    def test_a_distributed_compiler_needs_no_other_file(self):
        launcher = self.folder / "distcc"
        launcher.symlink_to(tool("env"))
        project = self.built(
            {**printing_app(), "a.cl": "the text\n"}, f"-DCMAKE_C_COMPILER_LAUNCHER={launcher}"
        )
        self.assertIn("the text", next(project.binary.rglob("kernels0.c")).read_text())

    def test_the_data_assembles_for_other_systems(self):
        data = next(self.built({**printing_app(), "a.cl": "the text\n"}).binary.rglob("kernels0.c"))
        for target in (
            "arm64-apple-macos",
            "i686-windows-gnu",
            "aarch64-windows-msvc",
            "armv7-linux-androideabi",
        ):
            with self.subTest(target):
                flags = [f"--target={target}", "-ffreestanding", "-O2", f"-I{data.parent}"]
                run(tool("clang"), *flags, "-c", data, "-o", self.folder / "data.o")
                self.assertIn(b"the text\n\0", (self.folder / "data.o").read_bytes())


class Targets(ProjectScenario):
    def test_libraries_of_each_kind_under_link_time_optimisation(self):
        body = """
            set(CMAKE_C_VISIBILITY_PRESET hidden)
            add_executable(app main.c)
            foreach(kind STATIC SHARED OBJECT)
              add_library(${kind}_library ${kind} ${kind}/library.c)
              openclkit_add_kernels(${kind}_library SOURCES ${kind}/reduce.cl CHECK OFF)
              openclkit_add_kernels(${kind}_library PUBLIC SOURCES ${kind}.cl CHECK OFF)
              target_link_libraries(app PRIVATE ${kind}_library)
            endforeach()
            install(TARGETS STATIC_library SHARED_library EXPORT libraries)
            install(EXPORT libraries DESTINATION cmake)
            """
        files = {"CMakeLists.txt": cmake_lists(body)}
        head = '#include <stdio.h>\n#if __has_include("reduce.cl.h")\n#error private\n#endif\n'
        calls = ""
        for kind in ("STATIC", "SHARED", "OBJECT"):
            files[f"{kind}/library.c"] = LIBRARY.format(name=f"of_{kind}")
            files[f"{kind}/reduce.cl"] = f"private_{kind}\n"
            files[f"{kind}.cl"] = f"public_{kind}\n"
            head += f'#include "{kind}.cl.h"\nconst char* of_{kind}(void);\n'
            calls += f"puts(of_{kind}()); puts(kernels_{kind}_source);\n"
        files["main.c"] = head + "int main(void) {\n" + calls + "}\n"
        expected = [
            f"{scope}_{kind}" for kind in ("STATIC", "SHARED", "OBJECT") for scope in ("private", "public")
        ]
        for compiler, generator in (("gcc", "Unix Makefiles"), ("clang", "Ninja")):
            with self.subTest(compiler):
                options = [f"-DCMAKE_C_COMPILER={tool(compiler)}", "-DCMAKE_INTERPROCEDURAL_OPTIMIZATION=ON"]
                project = self.built(
                    files, *options, "-DCMAKE_BUILD_TYPE=Release", name=compiler, generator=generator
                )
                self.assertEqual(re.findall(r"p\w+_\w+", output_of(project)), expected)

    def test_a_cpp_target_with_cpp_options_unity_and_a_precompiled_header(self):
        body = """
            add_executable(app main.cpp)
            target_compile_options(app PRIVATE -std=c++17 -fno-rtti -Wold-style-cast -Werror)
            target_precompile_headers(app PRIVATE <cstdio>)
            set_target_properties(app PROPERTIES UNITY_BUILD ON)
            openclkit_add_kernels(app SOURCES a.cl CHECK OFF)
            openclkit_add_kernels(app SOURCES b.cl CHECK OFF)
            """
        files = {
            "CMakeLists.txt": cmake_lists(body, "C CXX"),
            "main.cpp": PRINT_MAIN,
            "a.cl": "a\n",
            "b.cl": "b\n",
        }
        self.assertEqual(output_of(self.built(files, generator="Ninja")), '#line 1 "a.cl"\na\n')


class Names(ProjectScenario):
    def test_names_options_and_one_file_in_two_namespaces(self):
        body = r"""
            add_executable(app main.c)
            set(quoted_list "k/2d.cl;k/default.cl")
            openclkit_add_kernels(app BASE_DIRECTORY k CHECK OFF OPTIONS -cl-std=CL2.0 "-DS=\"a\\b\""
              SOURCES "${quoted_list}" k/linux.cl "k/image/my blur-核.cl" k/image/blur.v2.ocl k/common.h)
            openclkit_add_kernels(app SOURCES k/2d.cl NAMESPACE f32
              DEFINITIONS REAL=float "END=a\;b" CHECK OFF)
            openclkit_add_kernels(app SOURCES k/2d.cl NAMESPACE app::f64 DEFINITIONS REAL=double CHECK OFF)
            """
        names = ["2d.cl", "default.cl", "linux.cl", "image/my blur-核.cl", "image/blur.v2.ocl"]
        prefixes = [
            "kernels_k2d",
            "kernels_default_",
            "kernels_linux_",
            "kernels_image_my_blur__",
            "kernels_image_blur_v2",
        ]
        main = (
            "#include <stdio.h>\n"
            + "".join(f'#include "{name}.h"\n' for name in names)
            + "int main(void) {\n"
        )
        main += "".join(f"puts({prefix}_source);\n" for prefix in [*prefixes, "f32_k2d", "app_f64_k2d"])
        main += "puts(kernels_k2d_options);\n}\n"
        files = {"CMakeLists.txt": cmake_lists(body), "main.c": main, "k/common.h": ""}
        project = self.built({**files, **{f"k/{name}": f"text{i}\n" for i, name in enumerate(names)}})
        printed = re.findall(r"text\d|#define .*|-cl.*", output_of(project))
        twins = ["#define REAL float", "#define END a;b", "text0", "#define REAL double", "text0"]
        self.assertEqual(printed, [f"text{i}" for i in range(5)] + twins + ['-cl-std=CL2.0 -DS="a\\b"'])
        self.assertEqual(list(project.binary.rglob("*.hpp")) + list(project.binary.rglob("common.h.h")), [])


class CacheVariables(ProjectScenario):
    def test_no_word_of_the_commands_code_shows_through_as_one(self):
        folder = PREFIX / "share/OpenCLKit/cmake"
        code = "".join(path.read_text() for path in folder.glob("detail/kernels/*"))
        words = set(re.findall(r"[A-Za-z]\w+", code + (folder / "openclkit_add_kernels.cmake").read_text()))
        words |= {f"arg_{word}" for word in words}
        theirs = re.compile("CMAKE_|PROJECT_|OpenCLKit_|(MINGW|MSVC|AIX|WASI|Emscripten)$")
        junk = "".join(
            f'set({word} JUNK CACHE STRING "")\n' for word in sorted(words) if not theirs.match(word)
        )
        project = self.project({**printing_app("SOURCES a.cl"), "a.cl": "// a\n"})
        project.configure()
        job = next(project.binary.rglob("job.txt"))
        before = job.read_text()
        project.write(printing_app("SOURCES a.cl", before=junk))
        project.configure()
        self.assertEqual(job.read_text(), before)
        project.build()
        self.assertEqual(output_of(project), '#line 1 "a.cl"\n// a\n')


class WrongCalls(ProjectScenario):
    def test_each_is_explained(self):
        files = {name: "" for name in ("a.cl", "x/a.cl", "a-b.cl", "a_b.cl")}
        project = self.project({**printing_app(), **files})
        project.configure()
        for call, saying in {
            "nothing SOURCES a.cl": "'nothing' is not a target",
            "headers SOURCES a.cl": "headers compiles nothing",
            "app a.cl": "unexpected argument 'a.cl'. Files go after SOURCES",
            "app SOURCES": "at least one kernel file",
            "app SOURCES none.cl": "none.cl",
            "app SOURCES x": "is a folder",
            "app PUBLIC PRIVATE SOURCES a.cl": "not both",
            "app SOURCES a.cl NAMESPACE": "NAMESPACE needs a value",
            "app SOURCES a.cl NAMESPACE my-kernels": "'my-kernels' is not a name",
            "app SOURCES a.cl CHECK maybe": "must be AUTO, ON or OFF",
            "app SOURCES a.cl NO_CHECK b.cl": "b.cl, which is not in SOURCES",
            "app SOURCES $<1:a.cl>": "cannot hold generator expressions",
            "app SOURCES a.cl BASE_DIRECTORY x": "is not below BASE_DIRECTORY",
            "app SOURCES a.cl x/a.cl": "both get the name a.cl in namespace kernels of app. Give BASE_",
            "app SOURCES a-b.cl a_b.cl": "a-b.cl and a_b.cl both get the name kernels_a_b",
            "app SOURCES a.cl OPTIONS -I x": "Put the folder in INCLUDE_DIRECTORIES",
            "app SOURCES a.cl RUNTIME_DEFINITIONS TILE": 'RUNTIME_DEFINITIONS holds "TILE"',
            "app SOURCES a.cl TYPE_VARIANTS T=real": 'TYPE_VARIANTS holds "T=real"',
            "app SOURCES a.cl HOST_CONSTANTS BINS": "HOST_CONSTANTS holds",
            "app SOURCES a.cl DEFINITIONS 2x": "the definition '2x' is not NAME",
        }.items():
            with self.subTest(call):
                body = "add_executable(app main.c)\nadd_library(headers INTERFACE)\n"
                body += f"openclkit_add_kernels({call})\n"
                project.write({"CMakeLists.txt": cmake_lists(body)})
                result = project.configure(status="any")
                self.assertIn(saying, (result if result.status else project.build(status="fail")).text)
