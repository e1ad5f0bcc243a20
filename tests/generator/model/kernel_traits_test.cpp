#include "generator/kernel_traits.hpp"

#include <gtest/gtest.h>

#include <random>

#include "generator/launchers/variants.hpp"
#include "support/text.hpp"

namespace {

using openclkit::generator::with_guards;
using Words = std::vector<std::string>;

openclkit::generator::ProgramTraits traits_of(const std::string& text, const Words& options,
                                              const Words& runtime_macros) {
  openclkit::generator::LauncherRequest request;
  request.text = text;
  request.settings.options = openclkit::support::join(options, " ");
  return program_traits(*read_model(request), options, runtime_macros);
}

std::string roundable(const std::string& text, const Words& options = {}, const Words& runtime_macros = {}) {
  std::string names;
  for (const auto& kernel : traits_of(text, options, runtime_macros).kernels) {
    names += !kernel.braces.empty() ? (names.empty() ? "" : " ") + kernel.name : "";
  }
  return names;
}

std::string kernel(const std::string& name, const std::string& body) {
  return "kernel void " + name + "(global int* out, int n) {\nconst size_t i = get_global_id(0);\n" + body +
         "\n}\n";
}

// The text's kernels are refused, and those before and after it are not.
void expect_alone_refused(const std::string& text, const Words& options = {}) {
  EXPECT_EQ(roundable(kernel("a", "out[i] = n;") + text + kernel("z", "out[i] = n;"), options), "a z")
      << text;
}

TEST(Rounding, OrdinaryKernelsCannotTell) {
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
  EXPECT_EQ(roundable(text), "count measure");
}

TEST(Rounding, EachWayToTellIsSeen) {
  for (const char* body : {"out[i] = get_local_id(0);",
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
                           "asm(\"mov.u32 %0, %%tid.x;\" : \"=r\"(n));",
                           "__asm__ volatile(\"\");",
                           "out[i] = tomorrows_built_in();",
                           "out[i] = (tomorrows_built_in)();",
                           "out[i] = __spirv_BuiltInGlobalSize.x;",
                           "out[i] = get_lo\\\ncal_id(0);",
                           "#if A\nn = get_local_id(0);\n#endif",
                           "#pragma omp simd",
                           "_Pragma(\"omp simd\")",
                           "\n#define PRAGMA(x) _Pragma(#x)\nPRAGMA(omp simd)"}) {
    expect_alone_refused(kernel("k", body));
  }
}

TEST(Rounding, ParametersAndAttributesCount) {
  expect_alone_refused("kernel void k(local int* scratch) {}\n");
  expect_alone_refused("typedef local int* Scratch;\nkernel void k(Scratch s) {}\n");
  expect_alone_refused("__attribute__((reqd_work_group_size(8, 1, 1))) kernel void k() {}\n");
  expect_alone_refused("kernel __attribute__((intel_reqd_sub_group_size(8))) void k() {}\n");
  expect_alone_refused(
      "#ifdef A\n__attribute__((work_group_size_hint(8, 1, 1)))\n#endif\nkernel void k() {}\n");
}

TEST(Rounding, HelpersAndMacrosAreFollowed) {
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
           "bool aligned(void) { return get_local_size(0) % 4 == 0; }\n#define f(d) aligned()\n",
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

TEST(Rounding, ADefinitionThatHidesItsNameStillCounts) {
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

TEST(Rounding, AVariableMayShareTheNameOfAFunctionThatTells) {
  const std::string sum =
      "#define CALL(a, f) f(a)\n#define SAME CALL\nint sum(int d) { barrier(0); return d; }\n";
  EXPECT_EQ(roundable(sum + kernel("k", "int a, sum = n; sum += abs(sum); out[sum] = max(sum, 2 * sum);") +
                      "kernel void l(global int* sum) { *sum = 0; }\n"),
            "k l");
  for (const char* call :
       {"(sum)(0);", "if (n) ((sum))(0);", "CALL(0, sum);", "SAME(0, -sum);", "CALL(0, (sum));",
        "_Generic(n, int: sum, float: fabs)(0);", "sum\n#if A\n#endif\n(0);"}) {
    expect_alone_refused(sum + kernel("k", call));
  }
}

TEST(Rounding, WhatOnlyDecoratesAHeadTiesNoKernelsTogether) {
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
  EXPECT_EQ(roundable(text), "k");
}

TEST(Rounding, BranchesMayOpenAndCloseBrackets) {
  const std::string heads =
      "#if A\nkernel void p(int x) {\n#else\nvoid h() {}\nkernel void q(float x) {\n#endif\n";
  EXPECT_EQ(roundable(heads + "}\n"), "p q");
  expect_alone_refused(heads + "barrier(0); }\n");
  expect_alone_refused("kernel void k()\n#if A\n{}\n#else\n{ barrier(0); }\n#endif\n");
  expect_alone_refused(kernel("k", "#if A\n}\nvoid g() {\n#endif\nbarrier(0);"));
  expect_alone_refused(kernel("k", "#if A\nif (n) {\n#endif\n#if A\n}\n#endif\nbarrier(0);"));
  expect_alone_refused("#define BEGIN {\n" + kernel("k", "BEGIN } barrier(0);"));
  expect_alone_refused("#define DROP(x)\n" + kernel("k", "DROP(}) barrier(0);"));
}

TEST(Rounding, KernelsMadeByMacrosCostTheOthersNothing) {
  expect_alone_refused(
      "#define REDUCE(T) kernel void sum_##T(global T* out, int n) { barrier(0); "
      "}\nREDUCE(int)\nREDUCE(float)\n");
}

TEST(Rounding, WhatItCannotReadRoundsNothing) {
  const std::string plain = kernel("k", "out[i] = n;");
  for (const char* text : {"#include <elsewhere.h>\n", "#pragma weak f = g\n", "void f() <% %>\n",
                           "?\?=define n get_local_id(0)\n", "int f(d) int d; { return d; }\n", "#endif\n",
                           "#define half get_local_id(0)\n", "#define\xC2\xA0n get_local_id(0)\n",
                           "#define n\xE3\x80\x80lane()\n",
                           "#pragma OPENCL EXTENSION __cl_clang_function_pointers : enable\n"}) {
    EXPECT_EQ(roundable(text + plain), "") << text;
  }
  EXPECT_EQ(roundable(plain, {"-cl-std=CLC++"}), "");
  EXPECT_EQ(roundable(plain, {"-include", "x.h"}), "");
  EXPECT_EQ(roundable(plain, {"-cl-std=CL2.0", "-cl-fast-relaxed-math", "-U", "X", "-w"}), "k");
}

TEST(Rounding, EmbeddedOptionsAreMacrosLikeAnyOther) {
  const std::string text = kernel("k", "out[i] = OP(n, STEP);");
  EXPECT_EQ(roundable(text, {"-DOP=max", "-D", "STEP=2"}), "k");
  expect_alone_refused(text, {"-DOP=max", "-D", "STEP=get_local_id(0)"});
  expect_alone_refused(text, {"-DOP(a,b)=\"get_local_id(a) + b\""});
}

TEST(Rounding, ARunTimeMacroIsNoUnknownFunction) {
  const std::string text = kernel("k", "out[i] = max(n, limit);");
  EXPECT_EQ(roundable(text), "");
  EXPECT_EQ(roundable(text, {}, {"limit"}), "k");
}

TEST(Rounding, PastingStopsItOnlyIfItMayNameWhatUsesTheGroup) {
  const std::string text =
      "#define CAT(a, b) a##b\n#define JOIN(a, b) CAT(a, b)\n#define AT(p, i) AT_##p(p, i)\n"
      "#define AT_out(p, i) p[i]\n#define APPLY(f, a, b) f(a, b)\nint lane_4(void) { return get_local_id(0); "
      "}\n";
  EXPECT_EQ(roundable(text + kernel("k", "AT(out, i) = JOIN(convert_, T)(CAT(vload, 4)(0, out).x);")), "k");
  for (const char* body :
       {"CAT(bar, rier)(0);", "JOIN(CAT(b, ar), JOIN(rie, r))(0);", "n = JOIN(lane_, N)();",
        "APPLY(CAT, bar, rier)(0);", "n = JOIN(sub_group_reduce_, OP)(n);",
        "\n#define AT_n(p, i) lane_4()\nn = AT(n, 0);", "CAT(C, AT)(bar, rier)(0);",
        "\n#define PIECE rier\nJOIN(bar, PIECE)(0);", "n = CAT(__builtin_, amdgcn_lane)();"}) {
    expect_alone_refused(text + kernel("k", body));
  }
}

TEST(Rounding, EveryDefinitionGetsAGuardOrNoneDoes) {
  const std::string text = "#if A\nkernel void k() {}\n#else\nkernel void k() /*{*/ { }\n#endif\n";
  const std::string guarded = with_guards(text, traits_of(text, {}, {}).braces());
  EXPECT_EQ(guarded.substr(guarded.find("#if A")),
            "#if A\nkernel void k() {if (openclkit_is_padding()) return;}\n#else\n"
            "kernel void k() /*{*/ {if (openclkit_is_padding()) return; }\n#endif\n");
  expect_alone_refused(
      "#define MAKE(name) kernel void name() {}\n#if A\nMAKE(k)\n#else\nkernel void k() {}\n#endif\n");
  EXPECT_EQ(roundable("#define get_global_size(d) (int)get_global_size(d)\n" + kernel("k", "")), "");
}

TEST(Rounding, APragmaThatMustOpenItsBlockCostsOneKernel) {
  expect_alone_refused("kernel void k() {\n#pragma OPENCL FP_CONTRACT OFF\n}\n");
}

TEST(Rounding, TheRuntimeIsToldWhichNamesAnOptionMustNotUse) {
  const auto traits = traits_of(
      "#define SYNC barrier(0)\nvoid wait(void) { SYNC; }\nfloat relu(float x) { return fmax(x, 0); }\n", {},
      {});
  EXPECT_EQ(traits.group_names, (Words{"SYNC", "wait"}));
}

TEST(Rounding, AWarningHidesNoCodeAndIfZeroHoldsNone) {
  expect_alone_refused(kernel("k", "#warning see lib/*.cl\nout[i] = get_local_size(0); /* end */"));
  EXPECT_EQ(roundable(kernel("k", "#if 0\nit's { barrier(0);\n#endif")), "k");
}

openclkit::generator::KernelTraits traits(const std::string& body) {
  const std::string text = R"(
#define SHARED __local
#define AT(a, i) a[i]
#define SCRATCH(name) float name[4]
#define TILE(name) local float name[16];
#define VECTOR(T) T
#define INSIDE if (i < n)
#ifdef A
#define MAYBE_SHARED local
#else
#define MAYBE_SHARED
#endif
typedef float real;
typedef float Row[4];
typedef struct { float cells[4]; } Block;
struct Pair { int a, b; };
constant int table[] = {1, 2};
float with_array(int i) { float few[2] = {1, 2}; return few[i]; }
float with_pointer(global const Block* block, global float list[]) { return block->cells[0] * list[1]; }
int lane(void) { return get_local_id(0); }
)";
  return traits_of(text + kernel("k", body), {}, {"REAL"}).kernels.at(0);
}

TEST(KernelTraits, SayWhetherTheGroupIsUsed) {
  for (const char* body :
       {"barrier(0);", "SHARED int x;", "n = lane();", "n = get_num_groups(0);", "mystery();"}) {
    EXPECT_TRUE(traits(body).braces.empty()) << body;
  }
  for (const char* body :
       {"", "n = get_global_size(0);", "printf(\"%d\", n);", "while (atomic_or(out, 0)) {}"}) {
    EXPECT_FALSE(traits(body).braces.empty()) << body;
  }
}

TEST(KernelTraits, MissNoPrivateArray) {
  for (const char* body : {"float a[4];",
                           "real x = 1, a[4];",
                           "Row r;",
                           "Block b;",
                           "struct Pair p;",
                           "Block *p, b;",
                           "float (a)[4];",
                           "global int* pointers[2];",
                           "SCRATCH(a);",
                           "float AT(a, 4);",
                           "REAL a[4];",
                           "REAL* a[4];",
                           "VECTOR(float) a[4];",
                           "MAYBE_SHARED float a[4];",
                           "n = with_array(n);",
                           "n = (int[]){1, 2}[n];",
                           "for (int a[2] = {0}; n < 2; ++n) {}",
                           "__attribute__((aligned(16))) float a[4];",
                           "float x = fmax(1, 2), a[4];",
                           "float\n#if A\n#endif\na[4];",
                           "mystery();"}) {
    EXPECT_TRUE(traits(body).may_have_private_array) << body;
  }
  for (const char* body :
       {"out[i] = n * table[n];", "local float a[4];", "SHARED Block b;", "constant int a[] = {1};",
        "const real x = out[i], y = AT(out, 1);", "if (n) out[0] = 1; else out[1] = (int)out[2];",
        "global Block* b = 0; n = with_pointer(b, 0);", "n = max(n * out[0], out[1]);"}) {
    EXPECT_FALSE(traits(body).may_have_private_array) << body;
  }
}

TEST(KernelTraits, ClaimOnlyALocalArrayThatIsSure) {
  for (const char* body : {"local float a[4];", "SHARED REAL a[4][4];", "float __local x, a[4];",
                           "local Row r;", "TILE(t)", "#if A\nn = 1;\n#endif\nlocal int a[2];"}) {
    EXPECT_TRUE(traits(body).has_local_array) << body;
  }
  for (const char* body :
       {"local int x;", "local Block b;", "local int* p[2];", "local float (*p)[4];", "local Row* p;",
        "MAYBE_SHARED float a[4];", "#if A\nlocal float a[4];\n#endif", "float a[4];",
        "#if A\nlocal\n#endif\nfloat a[4];", "n = sizeof(local int[4]);", "local int* p; p[0] = 1;"}) {
    EXPECT_FALSE(traits(body).has_local_array) << body;
  }
}

TEST(KernelTraits, NameAPointerThatEveryItemIndexesWithItsId) {
  for (const char* body :
       {"out[i] = 1;", "n = out[get_global_id(0)];", "int j = (int)get_global_id(0), k = 2; ++out[j];",
        "if (n) { n = 2; } else n = 3; out[i] += SCALE * n;", "for (int k = 0; k < n; ++k) {} out[i] = 1;",
        "REAL x = out[i]; if (i >= n) return;", "barrier(CLK_LOCAL_MEM_FENCE); out[i] = n ? 1 : 2;"}) {
    EXPECT_EQ(traits(body).indexing.unguarded, (std::set<std::pair<int, std::string>>{{0, "out"}})) << body;
  }
  for (const char* body : {"if (i < n) out[i] = 1;",
                           "if (i >= n) return; out[i] = 1;",
                           "if (i >= n) { goto end; } out[i] = 1; end:;",
                           "n = i < n ? out[i] : 0;",
                           "n = i < n && out[i];",
                           "if (n) {} else out[i] = 1;",
                           "n = sizeof out[i];",
                           "global int* p = &out[i];",
                           "global int* p = &(out[i]);",
                           "out -= n; out[i] = 1;",
                           "out[i / 2] = 1;",
                           "int j = get_global_id(0); j %= n; out[j] = 1;",
                           "uchar j = get_global_id(0); out[j] = 1;",
                           "int j = get_global_id(0); clip(&j); out[j] = 1;",
                           "int j = get_global_id(0) % n; out[j] = 1;",
                           "GUARD; out[i] = 1;",
                           "INSIDE n = out[i];",
                           "GUARD(i) out[i] = 1;",
                           "n = SAFE(out[i]);",
                           "GUARD out[i] = 1;",
                           "#if A\nif (i >= n) return;\n#endif\nout[i] = 1;",
                           "for (int k = i; k < n; ++k) out[i] = 1;",
                           "{ int out[4096]; out[i] = 1; }",
                           "while (n--) { out[i] = 1; }",
                           "Block b; b.out[i] = 1;"}) {
    EXPECT_TRUE(traits(body).indexing.unguarded.empty()) << body;
  }
}

TEST(KernelTraits, TellAWalkDownColumns) {
  const auto walks = [](const std::string& index) {
    return traits("const int y = get_global_id(1);\nout[" + index + "] = 1;").indexing.walks_columns;
  };
  for (const char* index : {"i * n + y", "y + n * i", "mad24(i, n, y)", "get_global_id(0) * 512 + y"}) {
    EXPECT_TRUE(walks(index)) << index;
  }
  for (const char* index :
       {"y * n + i", "(y * n + i) * n", "y * n + i * n", "(y + 1) * n + i * n", "i * n"}) {
    EXPECT_FALSE(walks(index)) << index;
  }
}

TEST(Rounding, NoSoupOfTokensHidesACallInAKernel) {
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
    EXPECT_EQ(roundable(text).find("asks"), std::string::npos) << text;
  }
}

// For the image `in`: the kinds of pixel that never suit it, and those that the device is asked about.
std::string refused_pixels(const std::string& body, const std::string& helpers = "") {
  const std::string text = helpers +
                           "\nkernel void k(image2d_t other, read_only image2d_t in, int flag) {\n" +
                           "read_imagei(other, 0);\n" + body + "\n}\n";
  const auto letters = [](unsigned kinds) {
    return std::string{(kinds & 1) != 0 ? "f" : ""} + ((kinds & 2) != 0 ? "i" : "") +
           ((kinds & 4) != 0 ? "u" : "");
  };
  const auto traits = traits_of(text, {}, {});
  for (const auto& image : traits.kernels.at(0).pixels.images) {
    if (image.name == "in") {
      return letters(image.unsuited) + (image.doubtful != 0 ? "?" + letters(image.doubtful) : "");
    }
  }
  return "";
}

TEST(Pixels, MustSuitAFunctionThatTheKernelApplies) {
  EXPECT_EQ(refused_pixels("write_imageh(in, 0, 0); get_image_width(in);"), "iu");
  EXPECT_EQ(refused_pixels("if ((int)x >= w || y < 0) return;\nfor (;;) if (isnan(v)) read_imageui(in, 0);"),
            "fi");
  EXPECT_EQ(refused_pixels("int x = get_global_id(0); if (x == 0 || x > 7) return; read_imagef(in, x);"),
            "iu");
  EXPECT_EQ(refused_pixels("if (flag) { a(); } else b();\nread_imageui(in, 0);"), "fi");
  EXPECT_EQ(refused_pixels("MOST(AT(in), 0);",
                           "#define MOST(a, b) max(a, b)\n#define AT(i) at(0, i)\n"
                           "int at(int x, image2d_t p) { return read_imagei(p, x).x; }"),
            "fu");
  EXPECT_EQ(refused_pixels("read_imagef(in, 0); if (flag) read_imageui(in, 0);"), "i");
}

TEST(Pixels, AreFreeWhereALaunchMayNotUseThem) {
  const std::pair<const char*, const char*> cases[] = {
      {"get_image_width(in);", ""},
      {"int type = get_image_channel_data_type(in); read_imagef(in, 0);", ""},
      {"if (x < w && flag) { a(); read_imagef(in, 0); }", ""},
      {"if (p->mode == 2) a(); else if (x < w) b(); else read_imagef(in, 0);", ""},
      {"if (flag & 1) read_imagef(in, 0);", ""},
      {"if (0 != flag) read_imagef(in, 0);", ""},
      {"if (flag >= 1) read_imagef(in, 0);", ""},
      {"if (flags[0]) read_imagef(in, 0);", ""},
      {"if ((flag)) read_imagef(in, 0);", ""},
      {"if (!flag) return;\nread_imagef(in, 0);", ""},
      {"switch (flag) { case 1: read_imagef(in, 0); }", ""},
      {"float4 v = flag ? read_imagef(in, 0) : 0;", ""},
      {"LOG(read_imagef(in, 0));", "#define LOG(x)"},
      {"read_imagef(in, 0); FROM_AN_OPTION(in);", ""},
      {"READ(ui, in);", "#define READ(kind, image) read_image##kind(image, 0)"},
      {"AT(in);", "#define AT(i) read_imagef(i, 0)\n#undef AT\n#define AT(i) 0"},
      {"#if 0\nread_imagef(in, 0);\n#endif", ""}};
  for (const auto& [body, helpers] : cases) {
    EXPECT_EQ(refused_pixels(body, helpers), "") << body;
  }
}

TEST(Pixels, AreLeftToTheDeviceWhereBranchesDecide) {
  EXPECT_EQ(refused_pixels("#ifdef A\nread_imagef(in, 0);\n#endif"), "?iu");
  EXPECT_EQ(refused_pixels("read_imagef(in, 0);\n#ifdef A\nread_imagei(in, 0);\n#endif"), "u?i");

  const auto traits = traits_of(
      "#define OTHER 1\n#ifndef BITS\n#define BITS WIDE\n#endif\n#define WIDE 32\n"
      "kernel void k(image2d_t in\n#if OTHER\n, int more\n#endif\n) {\n"
      "#if BITS == 8\n#else\nread_imagef(in, 0);\n#endif\n}\n#undef BITS\n",
      {}, {});
  const std::string& question = traits.kernels.at(0).pixels.question;
  EXPECT_EQ(question.substr(0, question.find("enum")),
            "#if !defined BITS\n#define BITS WIDE\n#endif\n#define WIDE 32\n"
            "#if BITS == 8\n#else\n#define openclkit_branch_8\n#endif\n#undef BITS\n");
}

}  // namespace
