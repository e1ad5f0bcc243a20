#include "generator/signatures/signatures.hpp"

#include <gtest/gtest.h>

#include <random>

#include "generator/launchers/launcher_header.hpp"
#include "generator/text.hpp"
#include "read_anything.hpp"
#include "support/files.hpp"

namespace openclkit::generator {
namespace {

using Lines = std::vector<std::string>;

class Reader : public testing::Test {
 protected:
  // "name(resolved types)" or "name: problem" for each kernel.
  Lines read(const std::string& text, const SignatureSettings& settings = {}) {
    Lines lines;
    const Signatures signatures = read_signatures(text, settings, preprocess);
    for (const Kernel& kernel : signatures.kernels) {
      Lines parameters;
      for (Parameter parameter : kernel.parameters) {
        parameter.type = &resolved(*parameter.type);
        parameters.push_back(to_text(parameter));
      }
      lines.push_back(kernel.name +
                      (kernel.problem.empty() ? '(' + join(parameters, ", ") + ')' : ": " + kernel.problem));
    }
    return lines;
  }

  void expect_problem(const std::string& text, const std::string& reason) {
    const Lines lines = read(text + "\nkernel void fine(int x) {}");
    ASSERT_EQ(lines.size(), 2U) << text;
    EXPECT_NE(join(lines, "\n").find(reason), std::string::npos) << text << '\n' << join(lines, "\n");
    EXPECT_NE(join(lines, "\n").find("fine(int x)"), std::string::npos) << text;
  }

  std::size_t size_of(const std::string& definitions) {
    const Signatures signatures =
        read_signatures(definitions + "\nkernel void f(global T* t) {}", {}, preprocess);
    const Kernel& kernel = signatures.kernels.at(0);
    EXPECT_EQ(kernel.problem, "") << definitions;
    return kernel.parameters.empty() ? 0 : resolved(*kernel.parameters[0].type).size;
  }

  std::string header(const std::string& text) {
    const LauncherRequest request{text, "a.cl", "a.cl.h", "k::a", "k_a", "one"};
    return launcher_header(request, read_variants(request, preprocess));
  }

  Lines questions;
  const Preprocess host = host_preprocessor({HOST_COMPILER}, CompilerStyle::gnu);
  const Preprocess preprocess = [this](const std::string& text) {
    questions.push_back(text);
    return host(text);
  };
};

TEST_F(Reader, PlainSignaturesNeedNoPreprocessor) {
  EXPECT_EQ(read(R"(
    #ifndef GUARD
    #define GUARD
    #define SCALE(x) { (x) * 2; }
    typedef unsigned long int count;
    typedef global float *Floats, Cell;
    constant int table[] = {1, 2, '}'};
    struct S { int a; } make(int kernel_size) { typedef char count; }
    #endif
    #ifndef GUARD
    kernel void twice() {}
    #endif
    #if 0
    kernel void dead(it's { no code) {}
    #endif
    kernel void a(count n);
    __attribute__((vec_type_hint(float4))) void __kernel /* ( */ a( // ) {
        const count n, Floats restrict x, Cell* y, float const __constant* const z) __attribute__((cold)) {
      #ifdef FAST
        if (n) {
      #else
        while (n) {
      #endif
        printf("}");
      }
    }
    ker\
nel void b(local long short_list[restrict], signed s, short unsigned u, __write_only image3d_t, struct S v) {};
    kernel_exec(8, float4) void c(void) {}
  )"),
            (Lines{"a(ulong n, global float* x, global float* y, constant const float* z)",
                   "b(local long* short_list, int s, ushort u, image3d_t, struct S v)", "c()",
                   "twice: it lies in an #if branch that is off at build time"}));
  EXPECT_EQ(questions, Lines{});
}

TEST_F(Reader, MacrosAreExpandedOnceAndWithoutBodies) {
  EXPECT_EQ(read(R"(
    #ifndef N
    #error N comes at run time
    #endif
    #if 64 % N != 0
    #error N must divide 64
    #endif
    #define JOIN(a, b) a##b
    #define HEAD(T) kernel void JOIN(fill_, T)(global T* out, JOIN(T, 4) value)
    HEAD(int) {
      in_a_body();
      #if 8 / N > 1
      #endif
      #define LATER short
    }
    #if defined(__has_feature) && __has_feature(x)
    #define UNUSED
    #endif
    kernel void later(LATER x) {}
  )"),
            (Lines{"fill_int(global int* out, int4 value)", "later(short x)"}));
  ASSERT_EQ(questions.size(), 1U);
  EXPECT_EQ(questions[0].find("in_a_body"), std::string::npos);
}

TEST_F(Reader, BracesThatMacrosOrConditionalsHide) {
  EXPECT_EQ(read("#define END }\nkernel void a() { END\nkernel void b(int x) {}"),
            (Lines{"a()", "b(int x)"}));
  EXPECT_EQ(read("#define LOOP for (;;) {\nvoid f() { LOOP } typedef char T; }\ntypedef int T; kernel void "
                 "a(T x) {}"),
            Lines{"a(int x)"});
  EXPECT_EQ(
      read(
          "#ifdef A\nkernel void a(int x) {\n#else\nkernel void a(float x) {\n#endif\n}\nkernel void b() {}"),
      (Lines{"a(float x)", "b()"}));
  EXPECT_EQ(read("kernel void a() {\n#ifdef A\n}\n#else\n}\n#endif\nkernel void b() {}"),
            (Lines{"a()", "b()"}));
  EXPECT_EQ(
      read("#ifdef __cplusplus\nextern \"C\" {\n#endif\nkernel void a() {}\n#ifdef __cplusplus\n}\n#endif"),
      Lines{"a()"});
  EXPECT_EQ(size_of("#define STRUCT(name) typedef struct name\nSTRUCT(tag) { int a, b; } T;"), 8U);
  EXPECT_EQ(
      size_of("#define ALIGNED(n) __attribute__((aligned(n)))\ntypedef struct ALIGNED(16) { int a; } T;"),
      16U);
}

TEST_F(Reader, AssumedMacrosAndOptionsChooseTheBranch) {
  const std::string text = R"(
    #if __OPENCL_C_VERSION__ >= 200
    typedef long T;
    #elif defined WIDE && defined cl_khr_fp64
    typedef WIDE T;
    #else
    typedef float T;
    #endif
    kernel void f(T x) {})";
  EXPECT_EQ(read(text), Lines{"f(float x)"});
  EXPECT_EQ(read(text, {{"WIDE=double"}, ""}), Lines{"f(double x)"});
  EXPECT_EQ(read(text, {{}, "-w -D WIDE=half"}), Lines{"f(half x)"});
  EXPECT_EQ(read(text, {{}, "-cl-std=CL2.0"}), Lines{"f(long x)"});
}

TEST_F(Reader, OptionsUndefineAndQuote) {
  const std::string text = R"(
    #ifdef cl_khr_fp64
    typedef double T;
    #elif defined CL_VERSION_3_1 && __OPENCL_C_VERSION__ == CL_VERSION_3_1
    typedef long T;
    #else
    typedef NARROW T;
    #endif
    kernel void f(T x) {})";
  EXPECT_EQ(read(text), Lines{"f(double x)"});
  EXPECT_EQ(read(text, {{}, "-U cl_khr_fp64\t-DNARROW=\"unsigned char\""}), Lines{"f(uchar x)"});
  EXPECT_EQ(read(text, {{}, "-Ucl_khr_fp64 -cl-std=CL3.1"}), Lines{"f(long x)"});
  EXPECT_EQ(read(text, {{}, "-Ucl_khr_fp64 -Dcl_khr_fp64"}), Lines{"f(double x)"});
}

TEST_F(Reader, TheLanguagesOwnMacrosAreKnown) {
  EXPECT_EQ(size_of("typedef char T[CHAR_BIT + FLT_DIG + (UCHAR_MAX >> 7) + (int)M_PI_F + true];"), 19U);
  EXPECT_EQ(size_of("#if INT_MAX > 32767 && defined FLT_MAX && defined CLK_RGBA && true\ntypedef long T;\n"
                    "#else\ntypedef char T;\n#endif"),
            8U);
}

TEST_F(Reader, AKernelInABranchThatIsOffIsBlamedOnTheBranch) {
  const std::string off = ": it lies in an #if branch that is off at build time";
  const std::string head = "#ifndef T\n#define T float\n#endif\ntypedef T real;\n#define JOIN(a, b) a##b\n";
  EXPECT_EQ(read(head + "#ifdef A\nkernel void f(real x) {}\n#endif"), Lines{"f" + off});
  EXPECT_EQ(read(head + "#ifdef A\nkernel void JOIN(f, 2)(int x) {}\n#endif"), Lines{"f2" + off});
  const std::string made = head + R"(
    #define ENTRY kernel void
    #define MAKE(type) ENTRY JOIN(fill_, type)(type x) {}
    MAKE(int)
    #if 0
    MAKE(char)
    #elif A > 1
    MAKE(T)
    #endif)";
  EXPECT_EQ(read(made, {{"T=long"}, ""}), (Lines{"fill_int(int x)", "fill_long" + off}));
  EXPECT_EQ(read(made, {{"A=2"}, ""}), (Lines{"fill_int(int x)", "fill_float(float x)"}));
}

TEST_F(Reader, AKernelHasALauncherUnlessNoDeviceCanHaveIt) {
  EXPECT_EQ(read("#ifdef cl_khr_fp16\nkernel void a(half x) {}\n#endif"), Lines{"a(half x)"});
  EXPECT_EQ(read("#ifndef cl_khr_fp64\nkernel void a(float x) {}\n#endif"), Lines{"a(float x)"});
  EXPECT_EQ(read("#define BITS 32\n#if BITS == 64\nkernel void a(long x) {}\n#endif"),
            Lines{"a: it lies in an #if branch that is off at build time"});
}

TEST_F(Reader, NoKernelGoesMissing) {
  const std::string off = ": it lies in an #if branch that is off at build time";
  EXPECT_EQ(read("#ifdef A\nkernel void a(\n#else\nkernel void b(\n#endif\nint x) {}"),
            (Lines{"b(int x)", "a" + off}));
  const std::string uneven = "kernel void a() {\n#ifdef B\nif (1) {\n#endif\n#ifdef B\n}\n#endif\n}\n";
  EXPECT_EQ(read("#ifdef A\n" + uneven + "#ifdef C\nkernel void b() {}\n#endif\n#endif"),
            (Lines{"a()", "b" + off}));
  EXPECT_EQ(read("kernel void a(int x);"), Lines{"a: its definition was not found"});
}

TEST_F(Reader, APointerMayPointToArrays) {
  EXPECT_EQ(
      read("typedef local int (*Rows)[2];\n"
           "kernel void f(global const unsigned char (*const a)[6], constant float b[][2][3], Rows c) {}"),
      Lines{"f(global const uchar[6]* a, constant float[2][3]* b, local int[2]* c)"});
  expect_problem("kernel void f(global int (*a)[N]) {}", "the value of N is not known");
  expect_problem("kernel void f(global int* global (*a)[2]) {}", "a pointer stored");
}

TEST_F(Reader, WhatCannotBeKnownSaysWhy) {
  expect_problem("kernel void f(int a, global T* b) {}", "f: in parameter 2, the type T is not known");
  expect_problem("kernel void f(SPACE float* b) {}", "the type SPACE is not known");
  expect_problem("kernel void f(global float* RESTRICT b) {}", "the meaning of RESTRICT is not known");
  expect_problem("typedef struct { int a[N]; } T; kernel void f(T t) {}", "the value of N is not known");
  expect_problem("kernel void f(global struct S* s) {}", "struct S is not defined");
  expect_problem("struct S { struct S s; }; kernel void f(struct S s) {}", "struct S is not defined");
  expect_problem("kernel void f(global size_t* s) {}", "size_t depends on the device");
  expect_problem("kernel void f(read_only pipe int p) {}", "no type for pipe");
  expect_problem("struct S { global int* p; }; kernel void f(global struct S* s) {}", "a pointer stored");
  expect_problem("struct S { union { int a; }; }; kernel void f(struct S s) {}", "no name");
  expect_problem("struct S { char a; } __attribute__((__packed__)); kernel void f(struct S s) {}", "packed");
  expect_problem(
      "#pragma pack(push, 1)\nstruct S { int a; };\n#pragma pack(pop)\nkernel void f(struct S s) {}",
      "#pragma pack");
  expect_problem("_Pragma(\"pack(1)\") int x; struct S { int a; }; kernel void f(struct S s) {}",
                 "#pragma pack");
  expect_problem("typedef int T __attribute__((aligned(8))); kernel void f(T t) {}", "alignment of its own");
  expect_problem("typedef int T __attribute__((ext_vector_type(2))); kernel void f(T t) {}",
                 "ext_vector_type");
  expect_problem("enum E { a = 1L << 40 }; kernel void f(enum E e) {}", "wider than 32 bits");
  expect_problem("#ifdef A\ntypedef int T; kernel void f(T t) {}\n#endif",
                 "branch that is off at build time");
  expect_problem("#if A\nkernel void f(int t) {}\n#elif B\nkernel void f(char t) {}\n#endif",
                 "which of its definitions");
  expect_problem("#if TEST(1)\n#define T int\n#endif\nkernel void f(T t) {}", "does not preprocess");
}

TEST_F(Reader, ConstantsHaveTheDevicesWidths) {
  const std::pair<std::string, std::size_t> cases[] = {
      {"2 + 3 * 4 - 10 / 3 % 2", 13},
      {"0x10 | 010 | 0b1", 25},
      {"~0u >> 28", 15},
      {"-(~0 >> 28)", 1},
      {"1L << 33 >> 31", 4},
      {"-1 < 0u ? 1 : 2", 2},
      {"(uchar)259 + 'A'", 68},
      {"sizeof(float3[2])", 32},
      {"b * !0 + (b >= 6 && b != 7)", 7},
  };
  for (const auto& [expression, value] : cases) {
    EXPECT_EQ(size_of("enum { a = 5, b }; typedef char T[" + expression + "];"), value) << expression;
  }
}

TEST_F(Reader, ATypedefMayComeBeforeItsStruct) {
  EXPECT_EQ(size_of("typedef struct S T;\n#pragma pack(1)\n#pragma pack()\nstruct S { char a; long b; };"),
            16U);
}

TEST_F(Reader, InputPastTheLimitsIsRefusedForItsKernelAlone) {
  const std::string use = " kernel void f(global T* t) {}";
  expect_problem("typedef char T[" + std::string(5000, '(') + '1' + std::string(5000, ')') + "];" + use,
                 "200 deep");
  expect_problem("typedef char T[" + std::string(5000, '~') + "1];" + use, "200 deep");
  expect_problem("typedef char T" + join(Lines(100, "[1]"), "") + ';' + use, "64 deep");
  expect_problem("typedef double16 T[1 << 30];" + use, "1 GiB");
  expect_problem("typedef char T[1 / 0];" + use, "divided by zero");
}

TEST_F(Reader, AHeaderDoesNotDependOnBodiesOrLines) {
  EXPECT_EQ(header("struct S { int a; }; kernel void f(struct S s) {} kernel void g(T t) {}"),
            header("#line 7 \"b.h\"\n\nstruct S {\nint a; };\nint helper() { return 1; }\n"
                   "kernel void f(struct S s) {\nhelper(); }\nkernel void g(T t) { t; }"));
}

TEST_F(Reader, AHeaderSaysIfItMayLackKernels) {
  EXPECT_NE(header("#if TEST(1)\n#define MAKE kernel void f() {}\n#endif\nMAKE").find("does not preprocess"),
            std::string::npos);
}

// The fuzzer's rules, on seeded damage to the other tests' kernels.
// Microsoft's library copies them when a vector grows.
TEST_F(Reader, ACopyOfSignaturesKeepsItsTypes) {
  Signatures copy;
  {
    const Signatures original =
        read_signatures("typedef struct { char a; int b; } T; kernel void f(T t) {}", {}, preprocess);
    copy = original;
  }
  EXPECT_EQ(resolved(*copy.kernels.at(0).parameters.at(0).type).size, 8U);
}

TEST(DamagedSources, AreReadWithoutHarm) {
  std::mt19937 random{1};
  for (const auto& file : std::filesystem::directory_iterator{KERNEL_FOLDER}) {
    const std::string original = support::read_file(file.path());
    for (int trial = 0; trial < 60; ++trial) {
      std::string text = original;
      for (int edit = 0; edit <= trial % 5; ++edit) {
        const std::size_t place = random() % text.size();
        const std::size_t length = random() % 8;
        text.replace(place, length, original.substr(random() % original.size(), 1 + trial % 12));
      }
      EXPECT_NO_THROW(read_anything(std::string{text}.append("\1").append(text))) << text;
    }
  }
}

}  // namespace
}  // namespace openclkit::generator
