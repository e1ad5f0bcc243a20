#include "generator/kernel_traits.hpp"

#include <gtest/gtest.h>

#include <random>

#include "openclkit/detail/reach.h"

namespace {

using Words = std::vector<std::string>;

std::string splittable(const std::string& text, const Words& options = {}, const Words& runtime_macros = {}) {
  std::string names;
  for (const auto& kernel : openclkit::generator::kernel_traits(text, options, runtime_macros)) {
    names += kernel.is_splittable ? (names.empty() ? "" : " ") + kernel.name : "";
  }
  return names;
}

std::string kernel(const std::string& name, const std::string& body) {
  return "kernel void " + name + "(global int* out, int n) {\nconst size_t i = get_global_id(0);\n" + body +
         "\n}\n";
}

// The text's kernels are refused, and those before and after it are not.
void expect_alone_refused(const std::string& text, const Words& options = {}) {
  EXPECT_EQ(splittable(kernel("a", "out[i] = n;") + text + kernel("z", "out[i] = n;"), options), "a z")
      << text;
}

TEST(Reach, OrdinaryKernelsCannotTell) {
  const std::string text = R"(
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
#ifndef SHAPES_H
#define SHAPES_H
#define KERNEL __kernel
#define SQUARE(x) ((x) * (x))
#define SWAP(a, b) do { const real _t = a; a = b; b = _t; } while (0)
typedef float real;
typedef struct __attribute__((aligned(16))) Ball { float4 centre; real radius; } Ball;
enum Side { left, right = 2 };
constant sampler_t nearest = CLK_NORMALIZED_COORDS_FALSE | CLK_FILTER_NEAREST;
real volume(Ball ball);
static inline real get_area(const Ball* ball) { return 4 * M_PI_F * SQUARE(ball->radius); }
real volume(Ball ball) { return get_area(&ball) * ball.radius / 3; }
#endif
// get_local_id(0) in a comment
KERNEL void measure(global const Ball* balls, global real* restrict out) {
  real a = volume(balls[get_global_id(0)]), b = native_sqrt(length(balls[0].centre.xyz));
  SWAP(a, b);
#pragma unroll
  for (int k = 0; k < STEPS; ++k) { a += sizeof "barrier(0);" + clamp(b, LOW, HIGH); }
  vstore_half_rte(a, 0, (global half*)out);
}
kernel void count(read_only image2d_t picture, volatile global uint* bins) {
  _Pragma("unroll 2") for (int k = 0; k < 4; ++k) { atomic_inc(bins); }
  atomic_inc(&bins[convert_uchar_sat(read_imagef(picture, nearest, (int2)(get_global_id(0), 0)).x)]);
}
)";
  EXPECT_EQ(splittable(text), "count measure");
}

TEST(Reach, EachWayToTellIsSeen) {
  for (const char* body : {"out[i] = get_global_size(0);",
                           "out[i] = get_global_offset(0);",
                           "out[i] = get_global_linear_id();",
                           "out[i] = get_local_id(0);",
                           "out[i] = get_local_size(0);",
                           "out[i] = get_enqueued_local_size(0);",
                           "out[i] = get_group_id(0);",
                           "out[i] = get_num_groups(0);",
                           "barrier(CLK_GLOBAL_MEM_FENCE);",
                           "work_group_barrier(0);",
                           "local int shared[4];",
                           "__local int shared;",
                           "out[i] = work_group_any(n);",
                           "out[i] = get_sub_group_local_id();",
                           "out[i] = sub_group_reduce_add(n);",
                           "printf(\"%d\", n);",
                           "asm(\"mov.u32 %0, %%tid.x;\" : \"=r\"(n));",
                           "__asm__ volatile(\"\");",
                           "out[i] = tomorrows_built_in();",
                           "out[i] = (tomorrows_built_in)();",
                           "out[i] = __spirv_BuiltInGlobalSize.x;",
                           "out[i] = get_lo\\\ncal_id(0);",
                           "#if 0\nn = get_local_id(0);\n#endif",
                           "#pragma omp simd",
                           "_Pragma(\"omp simd\")",
                           "\n#define PRAGMA(x) _Pragma(#x)\nPRAGMA(omp simd)",
                           "while (atomic_or(out, 0) == 0) {}",
                           "for (int tries = 0; atomic_or(out, 0) == 0; ++tries) {}",
                           "for (int seen = 0; seen < 1;) { seen = atomic_or(out, 0); }",
                           "for (;;) { if (*(volatile global int*)out) break; }"}) {
    expect_alone_refused(kernel("k", body));
  }
}

TEST(Reach, ParametersAndAttributesCount) {
  expect_alone_refused("kernel void k(local int* scratch) {}\n");
  expect_alone_refused("typedef local int* Scratch;\nkernel void k(Scratch s) {}\n");
  expect_alone_refused("__attribute__((reqd_work_group_size(8, 1, 1))) kernel void k() {}\n");
  expect_alone_refused("kernel __attribute__((intel_reqd_sub_group_size(8))) void k() {}\n");
  expect_alone_refused(
      "#ifdef A\n__attribute__((work_group_size_hint(8, 1, 1)))\n#endif\nkernel void k() {}\n");
}

TEST(Reach, HelpersAndMacrosAreFollowed) {
  const std::string caller = kernel("k", "out[i] = f(0);");
  for (const char* text : {
           "int g(int d) { return get_local_id(d); }\nint f(int d) { return g(d); }\n",
           "#define f g\n#define g(d) get_group_id(d)\n",
           "#define CALL(what) what(0)\nint f(int d) { return CALL(lane_of); }\n",
           "#define CAT(a, b) a##b\nint f(int d) { return CAT(get_local, _id)(d); }\n",
           "#ifdef A\nint f(int d) { return d; }\n#else\nint f(int d) { return get_local_id(d); }\n#endif\n",
           "#ifdef A\n#define f(d) d\n#else\n#define f(d) get_local_id(d)\n#endif\n",
           "#ifdef A\n#define f(d) d\n#else\nint f(int d) { return get_local_id(d); }\n#endif\n",
           "int f(int d) { return get_local_id(d); }\n#define f(d) f((int)(d))\n",
           "bool aligned(void) { return get_global_size(0) % 4 == 0; }\n#define f(d) aligned()\n",
           "int f(int d);\n",
           "int f(int d) __asm(\"_Z12get_local_idj\");\n",
           "extern constant int _local_id_x;\nint f(int d) { return _local_id_x; }\n",
           "#ifndef cl_khr_subgroups\n#define sub_group_all(x) x\n#endif\n#define f(d) sub_group_all(d)\n",
           "kernel void g() { barrier(0); }\nint f(int d) { g(); return d; }\n",
       }) {
    expect_alone_refused(text + caller);
  }
  expect_alone_refused("int __attribute__((overloadable)) abs(float2 v) { return get_local_id(0); }\n" +
                       kernel("k", "out[i] = abs((float2)1);"));
}

TEST(Reach, ADefinitionThatHidesItsNameStillCounts) {
  const std::string caller = "#endif\n" + kernel("k", "out[i] = f_1(0);");
  for (const char* text : {
           "#define MAKE(name) int name(int d) { return get_local_id(d); }\nMAKE(f_1)\n",
           "#define MAKE int f_1(int d) { return get_local_id(d); }\nMAKE\n",
           "#define MAKE(n) int f_##n(int d) { return get_local_id(d); }\nMAKE(1)\n",
           "#define MAKE int f_1(int d) { return get_local_id(d); }\n#define CAT(x, y) x##y\nCAT(MA, KE)\n",
           "#define other f_1\nint other(int d) { return get_local_id(d); }\n",
           "#define PARAMETERS (int d)\nint f_1 PARAMETERS { return get_local_id(d); }\n",
           "int (f_1)(int d) { return get_local_id(d); }\n",
           "int (f_1(int d)) { return get_local_id(d); }\n",
           "#define NEXT } int f_1(int d) {\nvoid g() { NEXT return get_local_id(d); }\n",
       }) {
    for (const char* other : {"int f_1(int d) { return d; }\n", "#define f_1(d) d\n"}) {
      expect_alone_refused(std::string{"#ifdef A\n"} + text + "#else\n" + other + caller);
    }
  }
}

TEST(Reach, AVariableMayShareTheNameOfAFunctionThatTells) {
  const std::string sum =
      "#define CALL(a, f) f(a)\n#define SAME CALL\nint sum(int d) { barrier(0); return d; }\n";
  EXPECT_EQ(splittable(sum + kernel("k", "int a, sum = n; sum += abs(sum); out[sum] = max(sum, 2 * sum);") +
                       "kernel void l(global int* sum) { *sum = 0; }\n"),
            "k l");
  for (const char* call :
       {"(sum)(0);", "if (n) ((sum))(0);", "CALL(0, sum);", "SAME(0, -sum);", "CALL(0, (sum));",
        "_Generic(n, int: sum, float: fabs)(0);", "sum\n#if A\n#endif\n(0);"}) {
    expect_alone_refused(sum + kernel("k", call));
  }
}

TEST(Reach, WhatOnlyDecoratesAHeadTiesNoKernelsTogether) {
  const std::string text = R"(
#define SPACE global
#define OUT(type) SPACE type*
#define INLINE __attribute__((always_inline))
#define ATTRIBUTE(x) __attribute__((x))
#define TWICE(x) (2 * (x))
INLINE int lane(void) { return get_local_id(0); }
INLINE int one(void) { return 1; }
kernel __attribute__((vec_type_hint(int))) ATTRIBUTE(nosvm) void asks(OUT(int) x) { *x = TWICE(lane()); }
kernel __attribute__((vec_type_hint(int))) ATTRIBUTE(unused) void k(OUT(int) x) { *x = TWICE(one()); }
)";
  EXPECT_EQ(splittable(text), "k");
}

TEST(Reach, BranchesMayOpenAndCloseBrackets) {
  const std::string heads =
      "#if A\nkernel void p(int x) {\n#else\nvoid h() {}\nkernel void q(float x) {\n#endif\n";
  EXPECT_EQ(splittable(heads + "}\n"), "p q");
  expect_alone_refused(heads + "barrier(0); }\n");
  expect_alone_refused("kernel void k()\n#if A\n{}\n#else\n{ barrier(0); }\n#endif\n");
  expect_alone_refused(kernel("k", "#if A\n}\nvoid g() {\n#endif\nbarrier(0);"));
  expect_alone_refused(kernel("k", "#if A\nif (n) {\n#endif\n#if A\n}\n#endif\nbarrier(0);"));
  expect_alone_refused("#define BEGIN {\n" + kernel("k", "BEGIN } barrier(0);"));
  expect_alone_refused("#define DROP(x)\n" + kernel("k", "DROP(}) barrier(0);"));
}

TEST(Reach, KernelsMadeByMacrosCostTheOthersNothing) {
  expect_alone_refused(
      "#define REDUCE(T) kernel void sum_##T(global T* out, int n) { barrier(0); "
      "}\nREDUCE(int)\nREDUCE(float)\n");
}

TEST(Reach, WhatItCannotReadSplitsNothing) {
  const std::string plain = kernel("k", "out[i] = n;");
  for (const char* text :
       {"#include <elsewhere.h>\n", "#pragma weak f = g\n", "void f() <% %>\n", "// ?\?/\n",
        "?\?=define n get_local_id(0)\n", "int f(d) int d; { return d; }\n", "#endif\n",
        "#define half get_local_id(0)\n", "#define\xC2\xA0n get_local_id(0)\n", "#define n\xE3\x80\x80LANE\n",
        "#pragma OPENCL EXTENSION __cl_clang_function_pointers : enable\n"}) {
    EXPECT_EQ(splittable(text + plain), "") << text;
  }
  EXPECT_EQ(splittable(plain, {"-cl-std=CLC++"}), "");
  EXPECT_EQ(splittable(plain, {"-include", "x.h"}), "");
  EXPECT_EQ(splittable(plain, {"-cl-std=CL2.0", "-cl-fast-relaxed-math", "-U", "X", "-w"}), "k");
}

TEST(Reach, EmbeddedOptionsAreMacrosLikeAnyOther) {
  const std::string text = kernel("k", "out[i] = OP(n, STEP);");
  EXPECT_EQ(splittable(text), "");
  EXPECT_EQ(splittable(text, {"-DOP=max", "-D", "STEP=2"}), "k");
  expect_alone_refused(text, {"-DOP=max", "-D", "STEP=get_local_id(0)"});
  expect_alone_refused(text, {"-DOP(a,b)=\"get_local_id(a) + b\""});
}

TEST(Reach, ARunTimeMacroIsNoUnknownFunction) {
  const std::string text = kernel("k", "out[i] = max(n, limit);");
  EXPECT_EQ(splittable(text), "");
  EXPECT_EQ(splittable(text, {}, {"limit"}), "k");
}

TEST(Reach, AtRunTimeOnlyNumbersAndTypesAreTrusted) {
  for (const char* options :
       {"", " -DA -D B=16  -UC", "-D A=-1.5e-3f -D B=0x1.8p+1F -D C=(1.f/3)", "-D T=float4",
        "-D A= -D B=(-INFINITY)", "-cl-std=CL2.0 -cl-mad-enable -Werror -I folder"}) {
    EXPECT_TRUE(openclkit_detail_may_split("j k l", "k", options)) << options;
  }
  for (const char* options : {"-D A=get_local_id(0)", "-Dget_global_id=get_local_id", "-D j=k", "-D A=1+B",
                              "-D A(x)=1", "-D A=\"1\"", "-D A=}", "-D A=)(", "-D A=/*", "-D A=1;",
                              "-D A=float_id", "-D A=1.+x", "-include x.h", "-cl-std=CLC++"}) {
    EXPECT_FALSE(openclkit_detail_may_split("j k l", "k", options)) << options;
  }
  EXPECT_FALSE(openclkit_detail_may_split("kk ak", "k", ""));
  EXPECT_FALSE(openclkit_detail_may_split(nullptr, "k", ""));
}

TEST(Reach, NoSoupOfTokensHidesACallInAKernel) {
  const Words pieces{"{",
                     "}",
                     "(",
                     ")",
                     ";",
                     ",",
                     "=",
                     "M",
                     "f",
                     "k",
                     "int",
                     "kernel",
                     "##",
                     "\\\n",
                     "\"",
                     "\n#if A\n",
                     "\n#else\n",
                     "\n#endif\n",
                     "\n#define M ",
                     "\n#define M(",
                     "\n",
                     "\xff"};
  std::mt19937 random{1};
  for (int round = 0; round < 3000; ++round) {
    std::string soup;
    for (std::size_t count = random() % 24; count > 0; --count) {
      soup += pieces[random() % pieces.size()] + ' ';
    }
    const std::string text = soup + "\n;\n" + kernel("asks", "out[i] = get_local_id(0);");
    EXPECT_EQ(splittable(text).find("asks"), std::string::npos) << text;
  }
}

}  // namespace
