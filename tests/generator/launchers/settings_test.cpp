#include <gtest/gtest.h>

#include "generator/launchers/host_constants.hpp"
#include "generator/launchers/switches.hpp"
#include "generator/launchers/variants.hpp"
#include "generator/text.hpp"

namespace openclkit::generator {
namespace {

using Words = std::vector<std::string>;

template <typename Call>
std::string problem_of(Call call) try {
  call();
  return "none";
} catch (const std::runtime_error& error) {
  return error.what();
}

LauncherSettings with(const Words& runtime, const Words& variants = {}, const Words& constants = {}) {
  return {{"FIXED=1"}, {"ASSUMED(x)=x"}, "-D OPTION=2", runtime, variants, constants};
}

LauncherSettings with_values(const Words& values) {
  LauncherSettings settings = with({});
  settings.value_variants = values;
  return settings;
}

TEST(Settings, ValuesFollowTypesAndFalseDefinesNothing) {
  LauncherSettings settings = with({"K=(T)2"}, {"T=uint,half"});
  settings.value_variants = {"ON=false,true"};
  EXPECT_EQ(variant_definitions(settings), (std::vector<Words>{{"T=uint", "K=2U"},
                                                               {"T=uint", "ON=1", "K=2U"},
                                                               {"T=half", "K=((half)2)"},
                                                               {"T=half", "ON=1", "K=((half)2)"}}));
}

TEST(Settings, OnlyTheMacrosThatASourceCanReachCountTowardsTheLimit) {
  const LauncherSettings settings = with_values({"A=1,2,3,4", "B=1,2,3,4", "USE_C=1,2,3,4", "E=1,2"});
  const auto count = [&](const char* text) {
    return variant_choices(narrowed(settings, text, "a.cl")).size();
  };
  EXPECT_EQ(count("int USE_, C; // A"), 1U);
  EXPECT_EQ(count("#if A\nint x = B + USE_C;\n#endif"), 64U);
  EXPECT_EQ(count("#define USE(x) USE_##x\nint x = USE(C);"), 4U);
  EXPECT_NE(
      problem_of([&] { count("A B USE_C E"); }).find("a.cl uses A, B, USE_C, E, which make more than 64"),
      std::string::npos);
}

TEST(Settings, AVariantThatIsOffMustNotLookOn) {
  const auto problem = [](const char* item, std::string text) {
    return problem_of([&] { add_switch_lines(text, with_values({item})); });
  };
  EXPECT_NE(problem("A=0,1", "#ifdef A\n#endif").find("A=false,true"), std::string::npos);
  EXPECT_NE(problem("A=false,true", "#ifndef A\n#define A 1\n#endif").find("A=0,1"), std::string::npos);
  EXPECT_EQ(problem("A=false,true", "#ifndef A\n#define A 0\n#endif"), "none");
  EXPECT_EQ(problem("A=0,1", "#ifndef A\n#define A 1\n#endif\n#if A\n#endif"), "none");
}

TEST(Settings, VariantsComeInAFixedOrderWithTheDefaults) {
  EXPECT_EQ(variant_definitions({}), std::vector<Words>(1));
  EXPECT_EQ(variant_definitions(with({"ON=true"}, {"A=float,half2", "B=unsigned,long"})),
            (std::vector<Words>{{"A=float", "B=uint", "ON=1"},
                                {"A=float", "B=long", "ON=1"},
                                {"A=half2", "B=uint", "ON=1"},
                                {"A=half2", "B=long", "ON=1"}}));
}

TEST(Settings, ADefaultHasItsLiteralsType) {
  Words types;
  for (const RuntimeDefinition& definition : runtime_definitions(
           with({"A=-16", "B=1u", "C=0xFFFFFFFF", "D=3000000000", "E=1e3f", "F=.5", "G=false", "H=relu"}))) {
    types.push_back(definition.type != nullptr ? definition.type->name : "text");
  }
  EXPECT_EQ(join(types, " "), "int uint uint long float double bool text");
}

TEST(Settings, EachMistakeIsNamed) {
  const std::pair<LauncherSettings, std::string> cases[] = {
      {with({"TILE"}), "needs a default"},
      {with({"F(x)=1"}), "not of the form"},
      {with({"A=a b"}), "spaces"},
      {with({"A=1.5h"}), "1.5h is not"},
      {with({"A=1", "A=2"}), "in RUNTIME_DEFINITIONS already"},
      {with({"FIXED=2"}), "in DEFINITIONS already"},
      {with({"OPTION=2"}), "in OPTIONS already"},
      {with({}, {"ASSUMED=int"}), "in ASSUME_DEFINITIONS already"},
      {with({}, {"T=float,"}), "\"\" is not a scalar"},
      {with({}, {"T=Body"}), "\"Body\" is not a scalar"},
      {with({}, {"T=float double"}), "is not a scalar"},
      {with({}, {"T=uint,unsigned"}), "uint twice"},
      {with({"K=(T)0.5"}, {"T=float,int"}), "0.5 is no int"},
      {with({"K=(T)-1"}, {"T=ulong"}), "-1 is no ulong"},
      {with_values({"A=1,0.5"}), "\"0.5\" is neither"},
      {with_values({"A=1,"}), "\"\" is neither"},
      {with_values({"A=1,true,relu"}), "mixes"},
      {with_values({"A=16,0x10"}), "16 twice"},
      {with_values({"A=false,0"}), "0 twice"},
      {with_values({"FIXED=1,2"}), "in DEFINITIONS already"},
      {with({}, {}, {"N=4"}), "name alone"},
      {with({}, {}, {"size"}), "macro of its own"},
      {with({"N=4"}, {}, {"N"}), "until the program runs"},
  };
  for (const auto& item : cases) {
    const std::string problem = problem_of([&] { validate(item.first); });
    EXPECT_NE(problem.find(item.second), std::string::npos) << problem;
  }
}

TEST(Settings, ABoolWhoseValueIsNeverReadIsASwitch) {
  LauncherSettings settings = with({"A=false", "B=true", "C=false", "D=false", "E=false", "F=false", "N=0"});
  settings.definitions = {"FIXED=F"};
  const std::string files = R"(#line 1 "a.cl"
    #if defined(A) || defined B || defined(C) && C  // A
    #endif
    #ifndef D
    #define D 1
    #endif
    #if N || F
    int e = E;
    #endif)";
  // The command puts run-time macros here too.
  const std::string start = "#line 1 \"<DEFINITIONS>\"\n#define FIXED F\n#undef A\n#define A 0\n";
  std::string text = start + files;
  add_switch_lines(text, settings);
  const std::string lines =
      "#if defined(A) && !A\n#undef A\n#endif\n#if defined(B) && !B\n#undef B\n#endif\n";
  EXPECT_EQ(text, start + lines + files);
  EXPECT_EQ(switch_lines(text, settings), lines);
}

TEST(Settings, IfMayReadASwitchUnlessTheTextTellsZeroFromUndefined) {
  const std::pair<std::string, bool> cases[] = {
      {"#ifdef A\nint a;\n#endif\n#if A && 1\n#elif !A\n#endif", true},
      {"#if A\n#endif", false},
      {"#ifdef A\n#if A\n#endif\n#endif", false},
      {"#if !defined(A) || A\n#endif", false},
      {"#ifndef cl_khr_fp16\n#undef A\n#endif\n#ifdef A\n#endif", true},
      {"#ifdef ALL\n#define A\n#endif\n#ifdef A\n#endif", true},
      {"#ifdef A\n#undef A\n#define A 1\n#else\n#define A 0\n#endif\nint a = A;", true},
      {"#ifndef A\n#define B 2\n#define A 1\n#endif\n#if A\n#endif", false},
      {"#ifndef A\n#error give it\n#endif\n#if A\n#endif", false},
  };
  for (const auto& [text, is_switch] : cases) {
    EXPECT_EQ(!switches_of(text, with({"A=false"})).empty(), is_switch) << text;
  }
}

class WithSettings : public testing::Test {
 protected:
  static LauncherRequest request(const std::string& text, const LauncherSettings& settings) {
    LauncherRequest made{text, "a.cl", "a.cl.h", "k", "k", "one"};
    made.settings = settings;
    return made;
  }

  // The macro for N, or why there is none.
  std::string constant(const std::string& text) const {
    std::string macros;
    const LauncherRequest asked = request(text, with({"TILE=16"}, {"REAL=float,double"}, {"N"}));
    const std::string problem =
        problem_of([&] { macros = host_constant_macros(asked, read_variants(asked, host)); });
    return problem == "none" ? macros : problem;
  }

  std::string tuned_parameters(const std::string& text) const {
    const std::vector<Variant> variants = read_variants(request(text, with({"W=4"})), host);
    Words names;
    for (const Parameter& parameter : variants.at(0).signatures.kernels.at(0).parameters) {
      names.push_back(parameter.is_tuned ? parameter.name : "-");
    }
    return join(names, " ");
  }

  const Preprocess host = host_preprocessor({HOST_COMPILER}, CompilerStyle::gnu);
};

TEST_F(WithSettings, AConstantHasTheDevicesValueAndType) {
  const std::pair<std::string, std::string> cases[] = {
      {"#define N 1 + 2", "3"},
      {"#define N INT_MIN", "(-2147483647 - 1)"},
      {"#define N (1UL << 63)", "9223372036854775808ULL"},
      {"#define N (16777216.0f + 1 + 1)", "0x1p+24f"},
      {"#define N (OPTION > 1 ? 3 / 2.0 : 1)", "0x1.8p+0"},
      {"typedef struct { char a; int3 b; } S;\n#define N (int)sizeof(S)", "32"},
      {"enum { A = TILE, B = 2, N };", "3"},
      {"enum { TOP = 1u << 31 };\n#define N ~TOP", "2147483647U"},
      {"#define N ((size_t)1 << 32)", "4294967296ULL"},
      {R"(#define N ('\n' + '\0' + '\\'))", "102"},
      {"#ifdef TILE\n#define TWICE(TILE) (2 * TILE)\n#define N TWICE(4)\n#endif", "8"},
  };
  for (const auto& [text, value] : cases) {
    EXPECT_EQ(constant(text), "#define k_N (" + value + ")\n");
  }
  EXPECT_EQ(constant("#define M 1"), "");
}

TEST_F(WithSettings, AConstantThatIsNoneIsRefusedWithTheReason) {
  const std::pair<std::string, std::string> cases[] = {
      {"#define N (M * M)\n#define M TILE", "depends on TILE"},
      {"#if TILE > 99\n#define M 1\n#else\n#define M 2\n#endif\n#define N M", "depends on TILE"},
      {"#if TILE > 99\n#define BIG\n#endif\n#ifndef BIG\n#define N 1\n#endif", "depends on TILE"},
      {"typedef struct { int a[TILE]; } S;\n#define N sizeof(S)", "depends on TILE"},
      {"#if !TILE\n#undef TILE\n#endif\n#ifdef TILE\n#define N 1\n#endif", "depends on TILE"},
      {"enum E { A = TILE, N };", "depends on TILE"},
      {"#define N ASSUMED(2)", "depends on ASSUMED, which is in ASSUME_DEFINITIONS"},
      {"#define N sizeof(REAL)", "between REAL=float and REAL=double"},
      {"#define N get_global_id(0)", "get_global_id is not known"},
      {"#define N INFINITY", "not finite"},
      {"#define N", "expands to nothing"},
  };
  for (const auto& [text, reason] : cases) {
    EXPECT_NE(constant(text).find(reason), std::string::npos) << text << '\n' << constant(text);
  }
}

TEST_F(WithSettings, TheTextMayNotOverrideWhatTheProgramChooses) {
  const std::pair<std::string, std::string> refused[] = {
      {"#define TILE 16", "RUNTIME_DEFINITIONS holds TILE"},
      {"#ifndef GUARD\n#define GUARD\n#define AREA (TILE * TILE)\n#define TILE 8\n#endif", "#ifndef TILE"},
      {"#define REAL float", "TYPE_VARIANTS holds REAL"},
  };
  for (const auto& [text, reason] : refused) {
    EXPECT_NE(constant(text).find(reason), std::string::npos) << text << '\n' << constant(text);
  }
  for (const char* text :
       {"#ifndef TILE\n#define TILE 8\n#define REAL float\n#endif",
        "#ifndef FIXED\n#define FIXED 2\n#define TILE 8\n#endif",
        "#if !defined(REAL)\n#define REAL float\n#endif", "#ifdef IN_EDITOR\n#define TILE 8\n#endif",
        "REAL a;\n#undef REAL\n#define REAL int"}) {
    EXPECT_EQ(constant(text), "") << text;
  }
}

TEST_F(WithSettings, OnlyPointersThatARunTimeMacroReachesAreTuned) {
  EXPECT_EQ(tuned_parameters(R"(
    #define PASTE(a, b) a##b
    #define FLOATS(n) PASTE(float, n)
    #if W == 4
    typedef float4 chosen;
    #else
    typedef float chosen;
    #endif
    typedef chosen again, *unused;
    typedef float4 fixed;
    kernel void f(global again* a, global fixed* b, local FLOATS(W)* c, global FLOATS(4)* d, chosen e) {})"),
            "a - c - -");
}

}  // namespace
}  // namespace openclkit::generator
