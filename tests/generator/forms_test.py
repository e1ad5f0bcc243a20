"""EMBED_AS: stripped text, SPIR-V, C++ for OpenCL, and SPIR-V that is ready."""

import array
import random
import re
from pathlib import Path

import vendors
from harness import OPENCLKIT, run, tool, write
from projects import PRINT_MAIN, ProjectScenario, cmake_lists, output_of, printing_app

AWKWARD = r"""
/* a secret
   licence */   #define STRING(x) #x  // secret
   #  define  F(a, \
                b)   a /* secret
   */ + b
#define OBJECT (1) /* secret
*/
#define SPLI\
CED\
(x) x - -x
const char* s = "// kept  /* kept */" STRING( a  +/* secret */b ) STRING(a+b) STRING(a
   b);
int/* secret */line = __LINE__; // a secret that goes \
on secret
int c = '"' / /* secret */ *p + F(1, __LINE__) + SPLICED(OBJECT) + + 1;
#if 0
it's off
a \ // secret
#endif
int last = __LINE__;
#line 100 /* secret
*/
int renumbered = __LINE__;
"""
PIECES = ["a", "1", "+", "-", "/", "*", "__LINE__", '"s  //"', " ", "  ", "\n", "\\\n"]
PIECES += ["/* c */", "/* c\nc */", "// c\n", "\n#define M ", "M", "\n#undef M\n"]

SCALE = """
    typedef struct { int offset; REAL gain; } Settings;
    inline REAL twice(REAL x) { return 2 * x; }
    kernel void scale(global REAL* x, Settings settings) {
      // a secret
    #if defined(cl_amd_media_ops) || defined(cl_intel_subgroups)
      x[0] = -1;
    #endif
      x[get_global_id(0)] = twice(sqrt(x[get_global_id(0)])) * settings.gain + settings.offset;
    }
    """
SQUARE = """
    template <typename T> T squared(T x) { return x * x; }
    namespace helpers { struct Adder { int by; int operator()(int x) const { return x + by; } }; }
    using Number = int;
    enum Mode { slow, fast };
    struct Step { Number by; char padded; Mode mode; float2 pair; short list[3]; };
    kernel void square(global Number* x, Step step) {
      x[get_global_id(0)] = helpers::Adder{step.by}(squared(x[get_global_id(0)]));
    }
    """
READY = """
    typedef struct { int first; float second; } Pair;
    kernel void fill(global float* x, float value) { x[get_global_id(0)] = value; }
    kernel void sum(global void* out, uint large, char small, Pair pair, local int2* room, float2 v) {
      room[0].x = small;
      *(global float*)out = (large >> 28) + room[0].x + pair.second + v.y;
    }
    kernel void rare(read_only image2d_t image, sampler_t sampler, constant Pair* pairs) {}
    """
BOTH = "kernel void form(global int* x) {\n/* one\n two\n three */\n  x[1] = __LINE__;\n}\n"
MAIN = r"""
    #include <iostream>
    #include <vector>

    #include "both.cl.hpp"
    #include "ready.spv.hpp"
    #include "scale.cl.hpp"
    #include "square.clcpp.hpp"

    template <typename Real>
    void scale(const openclkit::Context& context) {
      openclkit::Buffer<Real> x{context, std::vector<Real>{4, 9}};
      kernels::scale::Program<Real>{context}.scale({2}, x, {1, 10});
      std::cout << "scale " << x.read()[0] << ' ' << x.read()[1] << '\n';
    }

    int main(int argc, char**) try {
      const openclkit::Context context;
      openclkit::Buffer<int> numbers{context, std::vector<int>{3, 4}};
      kernels::both::Program{context}.form({1}, numbers);
      std::cout << "line " << numbers.read()[1] << '\n';
      scale<float>(context);
      scale<double>(context);
      kernels::square::Step step{};
      step.by = 1;
      kernels::square::Program{context}.square({2}, numbers, step);
      std::cout << "square " << numbers.read()[1] << '\n';
      if (argc > 1) {
        as_text::square::Program{context}.square({2}, numbers, {});
        std::cout << "as text " << numbers.read()[1] << '\n';
        return 0;
      }
      openclkit::Buffer<float> x{context, 2};
      const kernels::ready::Program ready{context};
      openclkit::launch(ready, "fill", {2}, x, 7);
      struct { cl_int first; cl_float second; } pair{0, 100};
      const openclkit::Local<cl_int2> room{1};
      openclkit::launch(ready, "sum", {1}, x, 0xF0000000u, -5, pair, room, cl_float2{{0, 1000}});
      std::cout << "ready " << x.read()[0] << ' ' << x.read()[1] << '\n';
      try {
        openclkit::launch(ready, "fill", {2}, numbers, 7);
      } catch (const openclkit::Error& error) {
        std::cout << "refused " << error.status() << '\n';
      }
    } catch (const openclkit::Error& error) {
      std::cout << error.what() << '\n';
      return 1;
    }
    """


def make_spirv(folder, name, text):
    write(folder, {"ready.txt": text})
    flags = ["-x", "cl", "--target=spir64", "-c", "-emit-llvm", "-O0", "-cl-kernel-arg-info"]
    run(tool("clang-14"), *flags, "ready.txt", "-o", "ready.bc", cwd=folder)
    run(tool("llvm-spirv-14"), "ready.bc", "-o", name, cwd=folder)
    return (folder / name).read_bytes()


def tokens(text, *options):
    result = run(
        tool("clang"), "-E", "-P", "-w", "-x", "cl", "-cl-no-stdinc", *options, "-", stdin=text, status="any"
    )
    return result.status, re.findall(r'"(?:\\.|[^"\\\n])*"|[\w.]+|[-+]+|\S', result.stdout)


class Stripped(ProjectScenario):
    def both_forms(self, text, *options):
        write(self.folder, {"a.cl": text.encode(), "main.c": PRINT_MAIN})
        how = {"cwd": self.folder}
        run(
            OPENCLKIT, "embed", "a.cl", "-o", ".", "--embed-as", "stripped", "--check", "off", *options, **how
        )
        run("cc", "main.c", "a.cl.c", **how)
        return run(OPENCLKIT, "flatten", "a.cl", *options, **how).stdout, run("./a.out", **how).stdout

    def assert_same_tokens(self, text, *options):
        source, stripped = self.both_forms(text, *options)
        self.assertEqual(tokens(source)[0], 0)
        self.assertEqual(tokens(stripped), tokens(source))
        self.assertEqual(stripped.count("\n"), source.count("\n"))
        return source, stripped

    def test_comments_go_and_tokens_and_lines_stay(self):
        _, stripped = self.assert_same_tokens(AWKWARD)
        self.assertNotIn("secret", stripped)
        self.assertIn('\nconst char* s = "// kept  /* kept */" STRING( a + b )', stripped)

    def test_random_texts(self):
        rng = random.Random(1)
        lines = ["#define S(x) #x\n#define X(x) S(x)"]
        for _ in range(400):
            inner = "".join(rng.choices([piece for piece in PIECES if "#" not in piece], k=6))
            lines.append("".join(rng.choices(PIECES, k=12)) + f" /**/\n\nX({inner} /**/\n\n)")
        self.assert_same_tokens("\n".join(lines) + "\n")

    def test_only_debug_builds_keep_comments_unless_embed_as_says_otherwise(self):
        files = {**printing_app(), "a.cl": "a  // note\n"}
        whole, bare = '#line 1 "a.cl"\na  // note\n', '#line 1 "a.cl"\na\n'
        expected = {"Debug": whole, "Release": bare, "RelWithDebInfo": bare, "MinSizeRel": bare}
        types = "-DCMAKE_CONFIGURATION_TYPES=" + ";".join(expected)
        project = self.built(files, types, generator="Ninja Multi-Config")
        for configuration, text in expected.items():
            project.build("--config", configuration)
            self.assertEqual(output_of(project, configuration), text)
        project = self.built(files, "-DCMAKE_BUILD_TYPE=Release", name="single")
        self.assertEqual(output_of(project), bare)
        project.write(printing_app("SOURCES a.cl CHECK OFF EMBED_AS source"))
        project.build()
        self.assertEqual(output_of(project), whole)

    def test_a_real_library(self):
        kernel = (Path(__file__).parent / "kernels/philox.cl").read_text()
        (self.folder / "Random123").symlink_to("/usr/include/Random123")
        source, stripped = self.assert_same_tokens(kernel, "-I", ".", "-D", "__OPENCL_VERSION__=120")
        self.assertLess(len(stripped), len(source) * 0.7)


class SpirvMistakes(ProjectScenario):
    def embed(self, *arguments, **how):
        return run(OPENCLKIT, "embed", *arguments, "-o", "out", cwd=self.folder, **how).stderr

    def test_configuring_says_why_it_cannot(self):
        project = self.project({**printing_app(), "a.cl": READY})
        for arguments, options, saying in [
            ("EMBED_AS binary", [], "takes source, stripped and spirv"),
            ("EMBED_AS spirv RUNTIME_DEFINITIONS N=1", [], "no macro can be left for run time"),
            ("EMBED_AS spirv stripped ASSUME_DEFINITIONS N", [], "no macro can be left for run time"),
            ("EMBED_AS spirv", ["-DOpenCLKit_LLVM_SPIRV="], "needs llvm-spirv, which was not found"),
            ("EMBED_AS spirv", ["-DOpenCLKit_CLANG="], "needs clang, which was not found"),
        ]:
            with self.subTest(arguments):
                project.write(printing_app(f"SOURCES a.cl {arguments}"))
                self.assertIn(saying, project.configure(*options, status="fail").text)

    def test_an_error_fails_the_build_whatever_the_check_is(self):
        write(self.folder, {"a.cl": "// a\nkernel void a() { wrong; }\n"})
        log = self.embed("a.cl", "--embed-as", "spirv", "--check", "off", status=1)
        self.assertIn("a.cl:2:19: error: use of undeclared identifier 'wrong'", log)

    def test_a_type_that_clang_would_see_otherwise_than_the_host_fails_the_build(self):
        text = "typedef struct {\n#ifdef __SPIR__\nint more;\n#endif\nint n; } Pair;\n"
        for name in ("a.cl", "a.clcpp"):
            write(self.folder, {name: text + "kernel void a(Pair pair) {}\n"})
            log = self.embed(name, "--embed-as", "spirv", status=1)
            self.assertRegex(log, f"(?s){name}: error: .*would differ between the SPIR-V and the host.*Pair")

    def test_a_translator_that_fails_or_stops_short_is_named(self):
        write(self.folder, {"a.cl": READY})
        translator = self.folder / "translator"
        for script in (
            "exit 1",
            f'{tool("llvm-spirv-14")} "$@"; for last; do :; done; truncate -s -4 "$last"',
        ):
            translator.write_text(f"#!/bin/sh\n{script}\n")
            translator.chmod(0o755)
            log = self.embed("a.cl", "--embed-as", "spirv", "--llvm-spirv", translator, status=1)
            self.assertIn(str(translator), log)

    def test_signed_arithmetic_leaves_the_version_at_the_first(self):
        script = f'#!/bin/sh\n{tool("llvm-spirv-14")} "$@"; for last; do :; done; cp "$last" made.spv\n'
        write(self.folder, {"a.cl": "kernel void a(global int* x) { x[0] += x[1]; }\n", "translator": script})
        (self.folder / "translator").chmod(0o755)
        self.embed("a.cl", "--embed-as", "spirv", "--llvm-spirv", self.folder / "translator")
        self.assertEqual(array.array("I", (self.folder / "made.spv").read_bytes())[1], 0x10000)

    def test_a_ready_files_parameters_are_read_in_either_byte_order(self):
        words = array.array("I", make_spirv(self.folder, "a.spv", READY))
        for _ in range(2):
            self.embed("a.spv")
            header = (self.folder / "out/a.spv.hpp").read_text()
            rows = re.findall(r'{"argument\d", OPENCLKIT_DETAIL_(\w+?)_\w+, \d, "([^"]+)"', header)
            listed = ", ".join(f"{passing} {spelling}" for passing, spelling in rows)
            self.assertIn("GLOBAL void, BY int, BY char, BY struct unnamed, LOCAL int2, BY float2", listed)
            self.assertIn("IMAGE image, SAMPLER sampler_t, CONSTANT void", listed)
            words.byteswap()
            write(self.folder, {"a.spv": words.tobytes()})

    def test_a_ready_file_must_be_whole_and_for_opencl(self):
        whole = make_spirv(self.folder, "a.spv", READY)
        kernel, shader = (b"\x11\0\2\0" + bytes([number, 0, 0, 0]) for number in (6, 1))
        self.embed("a.spv")
        self.assertIn("has no text", run(OPENCLKIT, "flatten", "a.spv", cwd=self.folder, status=2).stderr)
        for damaged, saying in [
            (b"", "not binary SPIR-V"),
            (READY.encode(), "not binary SPIR-V"),
            (whole[:-4], "cut short"),
            (whole[:-9], "cut short"),
            (whole.replace(kernel, shader), "a graphics shader"),
        ]:
            write(self.folder, {"a.spv": damaged})
            self.assertIn(saying, self.embed("a.spv", status=1))


# ctest class: LABELS vendors
class SpirvOnDrivers(ProjectScenario):
    def test_each_device_gets_what_it_takes(self):
        body = """
            add_executable(app main.cpp)
            openclkit_add_kernels(app SOURCES scale.cl TYPE_VARIANTS REAL=float,double EMBED_AS spirv)
            openclkit_add_kernels(app SOURCES square.clcpp EMBED_AS spirv stripped STRICT_KERNELS)
            openclkit_add_kernels(app SOURCES square.clcpp NAMESPACE as_text OPTIONS -cl-std=CLC++)
            openclkit_add_kernels(app SOURCES both.cl EMBED_AS spirv stripped)
            openclkit_add_kernels(app SOURCES ready.spv)
            target_link_libraries(app PRIVATE OpenCLKit::Runtime)
            """
        files = {"scale.cl": SCALE, "square.clcpp": SQUARE, "both.cl": BOTH, "main.cpp": MAIN}
        files["ready.spv"] = make_spirv(self.folder, "ready.spv", READY)
        program = self.built({"CMakeLists.txt": cmake_lists(body, "CXX"), **files}).binary / "app"
        for text in (b"secret", b"settings.gain", b"pair.second"):
            self.assertNotIn(text, program.read_bytes())
        self.assertEqual(program.read_bytes().count(b"x * x"), 1)  # that of as_text
        for name, env in (("Intel", vendors.intel()), ("PoCL 7", vendors.pocl7())):
            with self.subTest(name):
                expected = "line 5\nscale 41 61\nscale 41 61\nsquare 26\nready 1110 7\nrefused -50\n"
                self.assertEqual(run(program, env=env).stdout, expected)
        self.assertIn("as text 676\n", run(program, "text", env=vendors.intel()).stdout)
        # Debian's PoCL takes no SPIR-V.
        printed = run(program, env={"OPENCLKIT_DEVICE": "pthread"}, status=1).stdout
        self.assertRegex(printed, r"(?s)^line 5\n.*scale\.cl.*takes no SPIR-V.*EMBED_AS spirv stripped")

    def test_the_command_runs_kernels_that_have_no_text(self):
        body = """
            add_library(app OBJECT)
            openclkit_add_kernels(app SOURCES a.clcpp ready.spv TYPE_VARIANTS T=uint EMBED_AS spirv)
            """
        source = SQUARE + "kernel void plain(global T* x, T by) { x[get_global_id(0)] = squared(by); }"
        ready = make_spirv(self.folder, "ready.spv", READY)
        project = self.project({"CMakeLists.txt": cmake_lists(body), "a.clcpp": source, "ready.spv": ready})
        project.configure()
        for name, env in (("Intel", vendors.intel()), ("PoCL 7", vendors.pocl7())):
            for words, status, saying in [
                ("a.clcpp plain x=zeros:2 by=60000", 0, "x: uint[2]\n  3600000000 3600000000\n"),
                ("a.clcpp square x=zeros:2", 1, "square has 'global Number* x'. Launch it from a program"),
                ("ready.spv rare", 1, "only with numbers, vectors and buffers"),
                ("ready.spv fill argument1=zeros:2 argument2=1.5", 0, "argument1: float[2]\n  1.5 1.5\n"),
            ]:
                with self.subTest(name + words):
                    result = run(
                        OPENCLKIT, "run", "--build", project.binary, *words.split(), env=env, status=status
                    )
                    self.assertIn(saying, result.stdout + result.stderr)
