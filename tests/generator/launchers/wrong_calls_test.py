"""Each kind of wrong call fails to compile, beside a right call that compiles.

All the wrong calls share one file, one to a line, and the compiler must report each of those lines.
"""

import re

from harness import run, tool
from launcher_projects import LauncherScenario, compile_options

KERNELS = """
    typedef struct { int a; float b; } Pair;
    typedef struct { int a; float b; } Twin;
    typedef enum { up, down } Way;
    typedef enum { left, right } Side;
    kernel void number(float a) {}
    kernel void floats(global float* a) {}
    kernel void uints(constant uint* a) {}
    kernel void halves(global half* a) {}
    kernel void points(global float3* a) {}
    kernel void point(float3 a) {}
    kernel void quad(float4 a) {}
    kernel void any(global void* a) {}
    kernel void scratch(local float* a) {}
    kernel void picture(read_only image2d_t a) {}
    kernel void sampled(sampler_t a) {}
    kernel void pair(Pair a) {}
    kernel void pairs(global Pair* a, global Twin* b) {}
    kernel void turn(Way a, Side b) {}
    kernel void open(global ELEMENT* a) {}
    kernel void count(int a) {}
    #define FILL(T) kernel void fill_##T(global T* a) {}
    #ifdef EXTRA
    typedef int Cell;
    kernel void extra(global Cell* a) {}
    FILL(int)
    #endif
    """
GENERIC = """
    kernel void count(int a) {}
    kernel void reals(global REAL* a) {}
    """
KEYWORDS = """
    openclkit_add_kernels(app SOURCES more/g.cl TYPE_VARIANTS REAL=float,half CHECK OFF)
    openclkit_add_kernels(app SOURCES more/g.cl NAMESPACE valued DEFINITIONS REAL=int
      VALUE_VARIANTS N=1,2 CHECK OFF)
    """
PRELUDE = """#include "k.cl.hpp"
#include "g.cl.hpp"
template <typename Real = float> const kernels::g::Program<Real>& generic();
using namespace kernels::k;
using openclkit::Buffer, openclkit::Local, openclkit::Half, openclkit::Float3, openclkit::MemoryFlags;
extern openclkit::Context* c;
struct Mine { int a; float b; };
struct Shared { int a; float b; };
enum class Scoped { one };
"""

# (right, wrong, what the compiler must say besides)
CALLS = [
    ("p.number({1}, 1)", "p.number({1})", ""),
    ("p.number({1}, 1.0)", "p.number({1}, 1, 2)", ""),
    ("p.number({1, 2, 3}, 1)", "p.number({1, 2, 3, 4}, 1)", ""),
    ("p.number({1U}, 1)", "p.number({1.5}, 1)", ""),
    ("p.number({1}, Half{1})", "p.number({1}, Buffer<float>{})", ""),
    ("p.number({1}, up)", "p.number({1}, Scoped::one)", ""),
    ("p.number({1}, 'a')", 'p.number({1}, "a")', ""),
    ("p.number({1}, true)", "p.number({1}, cl_float2{})", ""),
    ("p.floats({1}, Buffer<float>{})", "p.floats({1}, Buffer<int>{})", ""),
    ("p.floats({1}, Buffer<cl_float>{})", "p.floats({1}, Buffer<double>{})", ""),
    ("p.floats({1}, cl::Buffer{})", "p.floats({1}, cl::Image2D{})", ""),
    ("p.floats({1}, nullptr)", "p.floats({1}, 0)", ""),
    (
        "p.floats({1}, Buffer<float>{})",
        "p.floats({1}, std::vector<float>{}.data())",
        "openclkit::svm(pointer)",
    ),
    (
        "Buffer<int>{*c, 9, MemoryFlags{CL_MEM_READ_ONLY}}",
        "Buffer<int>{*c, 9, 1}",
        "openclkit::MemoryFlags{flags}",
    ),
    ("Buffer<Mine>{*c, 9, CL_MEM_READ_ONLY}", "Buffer<float>{*c, 9, 0.5F}", "std::vector<T>(count, value)"),
    ("p.floats({1}, Buffer<float>{})", "p.floats({1}, Local<float>{1})", ""),
    ("p.uints({1}, Buffer<unsigned>{})", "p.uints({1}, Buffer<int>{})", ""),
    ("p.halves({1}, Buffer<Half>{})", "p.halves({1}, Buffer<cl_ushort>{})", ""),
    ("p.points({1}, Buffer<Float3>{})", "p.points({1}, Buffer<cl_float4>{})", ""),
    ("p.point({1}, Float3{})", "p.point({1}, cl_float4{})", ""),
    ("p.quad({1}, cl_float4{})", "p.quad({1}, Float3{})", ""),
    ("p.quad({1}, cl_float4{})", "p.quad({1}, cl_int4{})", ""),
    ("p.quad({1}, cl_float4{})", "p.quad({1}, 1.0F)", ""),
    ("p.any({1}, Buffer<Mine>{})", "p.any({1}, Local<Mine>{1})", ""),
    ("p.scratch({1}, Local<float>{4})", "p.scratch({1}, Local<int>{4})", ""),
    ("p.scratch({1}, Local<float>{4})", "p.scratch({1}, 16)", ""),
    ("p.scratch({1}, Local<float>{4})", "p.scratch({1}, Buffer<float>{})", ""),
    ("p.picture({1}, cl::Image2D{})", "p.picture({1}, cl::Image3D{})", ""),
    ("p.picture({1}, cl::ImageGL{})", "p.picture({1}, cl::Buffer{})", ""),
    ("valued::g::Program<2>{*c}", "valued::g::Program<3>{*c}", "VALUE_VARIANTS lists, for N: 1, 2"),
    ("p.sampled({1}, cl::Sampler{})", "p.sampled({1}, 0)", ""),
    ("p.pair({1}, Pair{})", "p.pair({1}, Twin{})", ""),
    ("p.pair({1}, Pair{1, 2})", "p.pair({1}, Mine{})", "put OPENCLKIT_MAP_TYPE("),
    ("p.pair({1}, {1, 2})", "p.pair({1}, {1, 2, 3})", ""),
    ("p.quad({1}, {1, 2, 3, 4})", "p.quad({1}, {1, 2, 3})", ""),
    ("p.point({1}, {1, 2, 3})", "p.point({1}, {1, 2, 3, 4})", ""),
    ("p.floats({1}, cl_mem{})", "p.floats({1}, cl_sampler{})", ""),
    ("p.picture({1}, cl_mem{})", "p.picture({1}, nullptr)", ""),
    ("p.sampled({1}, cl_sampler{})", "p.sampled({1}, cl_mem{})", ""),
    ("p.pairs({1}, nullptr, nullptr)", "p.pairs({1}, Buffer<Shared>{}, nullptr)", "put OPENCLKIT_MAP_TYPE("),
    ("p.count({1}, 2ULL)", "p.count({1}, 2.0F)", "write static_cast<int>(number)"),
    ("p.count({1}, up)", "p.count({1}, Half{2})", "write static_cast<int>(number)"),
    ("generic<Half>().reals({1}, Buffer<Half>{})", "generic<Half>().reals({1}, Buffer<float>{})", ""),
    ("generic().kernel({})", "generic<double>().kernel({})", "for REAL: float, openclkit::Half (half)"),
    ('launch(p, "extra", {1}, nullptr)', "p.extra({1}, nullptr)", "extra has no launcher: it lies in an #if"),
    ('launch(p, "fill_int", {1}, nullptr)', "p.fill_int({1}, nullptr)", "fill_int has no launcher: it lies"),
    ("p.pairs({1}, Buffer<Pair>{}, Buffer<Twin>{})", "p.pairs({1}, Buffer<Twin>{}, Buffer<Pair>{})", ""),
    ("p.turn({1}, up, left)", "p.turn({1}, left, up)", ""),
    ("p.turn({1}, Way::up, left)", "p.turn({1}, 0, left)", ""),
    ('launch(p, "open", {1}, Buffer<int>{})', "p.open({1}, Buffer<int>{})", "the type ELEMENT is not known"),
    ('launch(p, "any", {1}, nullptr)', 'launch(p, "any", {1}, &p)', "cannot reach host memory"),
]

BY_NAME = "struct H {{ {} }}; OPENCLKIT_MAP_TYPE(Pair, H);"
LISTED = "struct H {{ int x; float y; }}; OPENCLKIT_MAP_MEMBERS(Pair, H, {});"
MAPPINGS = [
    (BY_NAME.format("int a; float b;"), BY_NAME.format("int a; float b; int c;"), "another size"),
    (BY_NAME.format("cl_int a; cl_float b;"), BY_NAME.format("float b; int a;"), "another offset"),
    (BY_NAME.format("int a; const float b;"), BY_NAME.format("int a; int b;"), "another type"),
    (BY_NAME.format("int a; float b; void f();"), BY_NAME.format("int a; float b; ~H();"), "trivially"),
    (
        LISTED.format("OPENCLKIT_MEMBER(x), OPENCLKIT_MEMBER(y)"),
        LISTED.format("OPENCLKIT_MEMBER(x)"),
        "list a member for each",
    ),
]

# These compile, with the warning that a C++ function would get.
LOSSY = """void double_for_float(const Program& p, double number) { p.number({1}, number); }
void long_for_float(const Program& p, long number) { p.number({1}, number); }
"""


def source(column):
    lines = [
        f"void call{index}([[maybe_unused]] const Program& p) {{ {row[column]}; }}"
        for index, row in enumerate(CALLS)
    ] + [re.sub(r"\bH\b", f"Host{index}", row[column]) for index, row in enumerate(MAPPINGS)]
    return PRELUDE + "\n".join(lines) + "\n"


class WrongCalls(LauncherScenario):
    def test_wrong_calls_do_not_compile_and_right_ones_do(self):
        sources = {"main.cpp": "int main() {}", "right.cpp": source(0) + LOSSY, "wrong.cpp": source(1)}
        project = self.built({"k.cl": KERNELS, "more/g.cl": GENERIC, **sources}, KEYWORDS)
        options = compile_options(project)
        for compiler, *more in (["g++"], ["clang++", "-ferror-limit=0"]):
            with self.subTest(compiler=compiler):
                log = run(tool(compiler), *options, "-Wno-error", project.source / "right.cpp").stderr
                first = source(0).count("\n") + 1
                warned_of = {int(line) for line in re.findall(r"right\.cpp:(\d+):\d+:", log)}
                self.assertEqual(warned_of, set(range(first, first + LOSSY.count("\n"))), log)
            command = [tool(compiler), *options, *more, "-w", project.source / "wrong.cpp"]
            log = run(*command, status="fail").stderr
            for line, (_, wrong, message) in enumerate(CALLS + MAPPINGS, PRELUDE.count("\n") + 1):
                with self.subTest(compiler=compiler, wrong=wrong):
                    self.assertTrue(f"wrong.cpp:{line}:" in log and message in log)
