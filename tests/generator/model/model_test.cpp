#include <gtest/gtest.h>

#include "generator/launchers/switches.hpp"
#include "generator/model/image_functions.hpp"
#include "generator/strip.hpp"
#include "generator/text.hpp"

namespace openclkit::generator {
namespace {

using Strings = std::vector<std::string>;

TEST(Model, SplitsDeclarationsAndLeavesBodiesUnread) {
  const Model model{R"(
    #define MAKE(name) void name() {}
    typedef struct { int a; } S;
    constant int table[] = {1, 2};
    MAKE(made)
    kernel void k(global S* s, int n) { if (n) { printf("}"); } }
    #if 0
    it's { no code
    #endif
    struct P { int b; } pair(void) {})"};
  Strings declarations;
  for (const Declaration& declaration : model.declarations()) {
    declarations.push_back(std::string{declaration.text.substr(0, 8)}.append("|").append(declaration.block));
  }
  EXPECT_EQ(declarations, (Strings{"typedef |", "constant|1, 2", "MAKE(mad|",
                                   "kernel v| if (n) { printf(\"}\"); } ", "struct P|"}));
  ASSERT_EQ(model.functions().size(), 2U);
  EXPECT_TRUE(model.functions()[0].is_kernel);
  EXPECT_EQ(model.parameters(model.functions()[0]).at(1).at(1).text, "n");
  EXPECT_EQ(model.functions()[1].name, "pair");
}

TEST(Model, AContinuedLineStartsNoDirective) {
  const Model model{"int a;\\\n#if 0\n"};
  EXPECT_EQ(model.tokens(model.declarations().back().text).at(0).text, "#");
}

TEST(Conditions, HaveThePreprocessorsArithmeticAndThreeValues) {
  MacroStates macros;
  macros.set("N", {MacroState::State::defined, "N 1 + 2"});
  macros.set("SELF", {MacroState::State::defined, "SELF (SELF + 1)"});
  macros.set("F", {MacroState::State::defined, "F(x) x"});
  macros.set("GONE", {MacroState::State::undefined});
  const std::pair<const char*, std::optional<Truth>> cases[] = {
      {"N * 2 == 5", Truth::yes},
      {"SELF == 1 && !GONE && !defined(GONE)", Truth::yes},
      {"0xFFFFFFFF + 1 > 0 && -0xFFFFFFFF < 0 && (1 < 2) << 40", Truth::yes},
      {"-1 < 0u", Truth::no},
      {"'a' == 97 ? 0 : 1", Truth::no},
      {"0 && OTHER", Truth::no},
      {"OTHER > 1 || N", Truth::yes},
      {"OTHER || 0", Truth::unknown},
      {"1 / OTHER", Truth::unknown},
      {"!defined OTHER", Truth::unknown},
      {"F(1)", std::nullopt},
      {"1 / 0", std::nullopt},
      {"1.5", std::nullopt},
      {"", std::nullopt}};
  for (const auto& [condition, truth] : cases) {
    EXPECT_EQ(evaluate_condition(condition, macros), truth) << condition;
  }
}

// Of the kernel's second parameter, on a device that takes no #else.
std::string applied_to_image(const std::string& helpers, const std::string& body) {
  const std::string text = "float other(image2d_t a) { return read_imageh(a, 0).x; }\n" + helpers +
                           "\nkernel void k(image2d_t a, image2d_t b) { other(a);\n" + body + "\n}\n";
  const Model model{text};
  const auto functions = image_functions(model, Symbols{model}, "k", 1, [&model](std::size_t branch) {
    return model.directives()[branch].kind != Directive::Kind::else_;
  });
  return functions ? join({functions->begin(), functions->end()}, " ") : "unknown";
}

TEST(ImageFunctions, AreFollowedThroughHelpersAndMacros) {
  const std::pair<const char*, const char*> cases[] = {
      {"", "read_imagef(a, 0); read_imageui((b), (int2)(0, 0));"},
      {"void g(int n, image2d_t a) { read_imageui(a, 0); }\nvoid f(image2d_t c) { g(min(1, 2), c); }",
       "f(b);"},
      {"#define READ(at, image) read_imageui(image, at)", "READ((int2)(0, 0), b);"},
      {"#define READ read_imageui", "READ(b, 0);"},
      {"#define INNER read_imageui(b, 0)\n#define PIXEL INNER", "PIXEL;"},
      {"#ifdef A\n#define READ read_imageui\n#else\n#define READ read_imagef\n#endif", "READ(b, 0);"},
      {"", "#ifdef A\nread_imageui(b, 0);\n#else\nread_imagef(b, 0);\n#endif"}};
  for (const auto& [helpers, body] : cases) {
    EXPECT_EQ(applied_to_image(helpers, body), "read_imageui") << helpers << body;
  }
  EXPECT_EQ(applied_to_image("", "get_image_width(b);"), "");
}

TEST(ImageFunctions, AreAllThatTheTextHasWhereTheImageIsLost) {
  const std::pair<const char*, const char*> cases[] = {
      {"#define CALL(f, image) f(image, 0)", "CALL(read_imageui, b);"},
      {"#define SOURCE b", "read_imageui(SOURCE, 0);"},
      {"#define MAKE(name) void name(image2d_t c) { read_imageui(c, 0); }\nMAKE(f)", "f(b);"},
      {"#define TWO 0, a\nvoid f(int n, image2d_t c, image2d_t d) { read_imageui(d, 0); }", "f(TWO, b);"}};
  for (const auto& [helpers, body] : cases) {
    EXPECT_EQ(applied_to_image(helpers, body), "read_imageh read_imageui") << helpers << body;
  }
  EXPECT_EQ(applied_to_image("#define READ(kind, image) read_image##kind(image, 0)", "READ(ui, b);"),
            "unknown");
}

TEST(Stripping, LeavesNoProse) {
  const std::pair<const char*, const char*> cases[] = {
      {"#error don't // secret\n", "#error don't\n"},
      {"#if A\nit's /* secret */\n#endif\n", "#if A\nit's\n#endif\n"},
      {"#if 0\nsecret\n#ifdef secret\n#endif\n#else\nkept\n#endif\n", "#if 0\n\n\n\n#else\nkept\n#endif\n"},
      {"#if (1)\nkept\n#elif A\nsecret\n#endif\n", "#if (1)\nkept\n#elif A\n\n#endif\n"},
      {"n = 1'000;  // it's secret\n", "n = 1'000;\n"},
      {"s = R\"(a \" // kept\n  b)\"; // secret\n", "s = R\"(a \" // kept\n  b)\";\n"},
      {"#warning lib/*.cl\nkept /* secret */\n", "#warning lib\nkept\n"},
      {"\xC2\xA0#define A\xE3\x80\x80 1 // secret\n", "#define A 1\n"}};
  for (const auto& [text, expected] : cases) {
    EXPECT_EQ(stripped(text), expected);
  }
}

std::string verdict(const std::string& definition, const std::string& text) try {
  LauncherSettings settings;
  settings.runtime_definitions = {definition};
  std::string flattened = "#line 1 \"k.cl\"\n" + text + '\n';
  add_switch_lines(flattened, settings);
  return starts_with(flattened, "#line") ? "value" : "switch";
} catch (const std::runtime_error& error) {
  return error.what();
}

TEST(Switches, NoTestTakesOffForOn) {
  const std::pair<const char*, const char*> refused[] = {
      {"A=false", "#ifdef A\nint a = A;\n#endif"},
      {"A=true", "#ifndef A\nint a;\n#endif\n#define B A"},
      {"A=false", "#if defined(A) && defined(B)\n#endif\n#ifndef A\n#define B 2\n#define A 1\n#endif"},
      {"A=false", "#ifdef A\n#endif\n#if !defined(A) || A\n#endif"},
      {"A=0", "#ifdef A\nint a;\n#endif"},
      {"A=1", "#if defined A\nint a = A;\n#endif"},
      {"A=off", "#ifdef A\nint a;\n#endif"}};
  for (const auto& [definition, text] : refused) {
    EXPECT_EQ(verdict(definition, text).rfind("k.cl:1: error: this asks whether A is defined", 0), 0U)
        << text;
  }
  const std::pair<const char*, const char*> values[] = {
      {"A=0", "#ifndef A\n#define A 1\n#endif\nint a = A;"},
      {"A=0", "#ifdef A\n#else\n#define A 1\n#endif\nint a = A;"},
      {"A=false", "#if !defined(A) || !defined(B)\n#error give A and B\n#endif\nint a = A;"},
      {"A=0", "#if defined(A) && A\n#endif"},
      {"A=16", "#ifdef A\nint a[A];\n#else\nint a[8];\n#endif"}};
  for (const auto& [definition, text] : values) {
    EXPECT_EQ(verdict(definition, text), "value") << text;
  }
  EXPECT_EQ(verdict("A=false", "#if defined(A) && defined(B)\n#error not both\n#endif"), "switch");
}

}  // namespace
}  // namespace openclkit::generator
