#include <cmath>
#include <cstdint>

#include "../../support/expect_error.hpp"
#include "chosen.cl.hpp"
#include "fallback.cl.hpp"
#include "generic.cl.hpp"
#include "grouped.cl.hpp"
#include "tuned.cl.hpp"
#include "typed.cl.hpp"
#include "unvaried.cl.hpp"
#include "valued.cl.hpp"

namespace {

using openclkit::Buffer;
using openclkit::Local;
using std::vector;
namespace generic = kernels::generic;
namespace tuned = kernels::tuned;

class Variants : public testing::Test {
 protected:
  template <typename Real, typename Index>
  static Real apply(const generic::Program<Real, Index>& program, const openclkit::Context& context) {
    const Buffer<Real> values{context, vector<Real>{0, 1}};
    const Buffer<generic::Shared> shared{context, 1};
    const typename generic::Program<Real, Index>::Line line{2, static_cast<Real>(1e-12)};
    program.apply({1}, values, line, 1, shared);
    EXPECT_EQ(shared.read()[0].count, static_cast<int>(sizeof(Index)));
    return values.read()[1];
  }

  cl::Program built(const std::string& options) const {
    cl::Program program{context.context(), std::string{kernels_generic_source}};
    EXPECT_EQ(program.build(options.c_str()), CL_SUCCESS);
    return program;
  }

  openclkit::Context context;
};

TEST_F(Variants, GenericHostCodeGetsEachType) {
  generic::Definitions definitions;
  definitions.OFFSET = -5;
  EXPECT_EQ(apply(generic::Program<float, char>{context, definitions}, context), -3.0F);
  EXPECT_EQ(apply(generic::Program<double, long long>{context}, context), 2 + 1e-12);
}

static_assert(generic::BINS == 256 && kernels_generic_BINS == 256 && generic::LAST == 5);
static_assert(generic::BIG == UINT64_MAX - 16 && std::is_same_v<decltype(generic::BIG), const std::uint64_t>);
static_assert(generic::THIRD == 1.0F / 3 && std::is_same_v<decltype(generic::THIRD), const float>);

TEST_F(Variants, AHostConstantThatAnOptionChangesIsRefused) {
  try {
    apply(generic::Program<float, cl_char>{context, "-DTHIRD=0.33f"}, context);
    ADD_FAILURE() << "nothing was thrown";
  } catch (const openclkit::Error& error) {
    EXPECT_NE(std::string{error.what()}.find("THIRD"), std::string::npos) << error.what();
  }
}

TEST_F(Variants, AProgramIsEmptyUntilOneIsAssigned) {
  generic::Program<float, char> program;
  expect_error(CL_INVALID_PROGRAM, {"empty"}, [&] { apply(program, context); });
  expect_error(CL_INVALID_PROGRAM, {"empty"}, [&] { program.kernel("apply"); });
  expect_error(CL_INVALID_PROGRAM, {"empty"}, [&] { openclkit::native(program); });
  program = generic::Program<float, char>{context};
  EXPECT_EQ(apply(program, context), 2.0F);
}

TEST_F(Variants, LaunchersOnYourOwnProgramOrText) {
  using Program = generic::Program<float, cl_char>;
  const cl::Program own = built("-DREAL=float -DINDEX=char -DOFFSET=1");
  EXPECT_EQ(apply(Program{context, own}, context), 3.0F);
  EXPECT_EQ(apply(Program{context, own()}, context), 3.0F);
  const std::string edited = std::string{"#undef OFFSET\n#define OFFSET 7\n"} + kernels_generic_source;
  EXPECT_EQ(apply(Program{context, {"edited.cl", edited.c_str()}}, context), 9.0F);
  expect_error(CL_INVALID_KERNEL_DEFINITION, {"apply"}, [&] {
    apply(Program{context, built("-DREAL=int -DINDEX=char -DOFFSET=1")}, context);
  });
}

TEST_F(Variants, AValueOrAFlagChoosesTheSignature) {
  using kernels::valued::ACTIVATION;
  using Plain = kernels::valued::Program<int, 32, false, ACTIVATION::twice, 0>;
  const Buffer<float> floats{context, vector<float>{3}};
  const Buffer<double> doubles{context, vector<double>{3}};
  Plain{context, "-U BIAS -D PRECISION=32"}.layer({1}, floats);
  kernels::valued::Program<char, 64, true, ACTIVATION::negate, -1>{context}.layer({1}, doubles, 1e-12);
  EXPECT_EQ(floats.read()[0], 6);
  EXPECT_EQ(doubles.read()[0], -3 + 1e-12);
  expect_error(CL_INVALID_BUILD_OPTIONS, {"VALUE_VARIANTS", "BIAS"}, [&] { Plain{context, "-D BIAS"}; });
}

TEST_F(Variants, ASourceDoesWithoutTheMacrosThatItNeverNames) {
  using Program = kernels::unvaried::Program<int, 64, true, kernels::unvaried::ACTIVATION::twice, 1>;
  const Buffer<int> out{context, 1};
  Program{context}.one({1}, out);
  EXPECT_EQ(out.read()[0], 1);
  expect_error(CL_BUILD_PROGRAM_FAILURE, {"other.cl:1"}, [&] {
    Program{context, {"other.cl", "#if BIAS\n#endif\nkernel void one(global int* out) {}"}};
  });
}

TEST_F(Variants, AWordMayNameAFunctionOfTheGroup) {
  constexpr int prime = 10007;
  const Buffer<int> out{context, prime};
  kernels::grouped::Program<kernels::grouped::ASK::get_local_size>{context}.mark({prime}, out);
  EXPECT_EQ(prime % out.read()[0], 0);
}

template <typename Number>
Number gain_as(const openclkit::Context& context, double gain) {
  const Buffer<Number> out{context, 1};
  const Buffer<int> size{context, 1};
  kernels::typed::Program<Number>{context, {gain}}.put({1}, out, size);
  EXPECT_EQ(size.read()[0], static_cast<int>(sizeof(Number)));
  return out.read()[0];
}

TEST_F(Variants, ARunTimeDefinitionMayHaveTheVariantsType) {
  EXPECT_EQ(kernels::typed::Definitions{}.GAIN, 2);
  EXPECT_EQ(gain_as<float>(context, 0.1), 0.1F);
  EXPECT_EQ(gain_as<double>(context, -0.1), -0.1);
  EXPECT_EQ(gain_as<cl_uchar>(context, 255), 255);
  EXPECT_EQ(gain_as<cl_int2>(context, -7).s[1], -7);
  for (const double gain : {0.5, 256.0}) {
    expect_error(CL_INVALID_BUILD_OPTIONS, {"GAIN", "uchar"}, [&] { gain_as<cl_uchar>(context, gain); });
  }
}

static_assert(!std::is_constructible_v<tuned::Program, openclkit::Context, cl::Program, tuned::Definitions>,
              "they could not change a program that is built");

class Tuning : public testing::Test {
 protected:
  template <typename In, typename Out, typename Scratch>
  void twice(int width, const char* element, const In& in, const Out& out, const Scratch& scratch) const {
    tuned::Definitions definitions;
    definitions.WIDTH = width;
    definitions.ELEMENT = element;
    tuned::Program{context, definitions}.twice(openclkit::Range{8 / width}.local(1), in, out, scratch);
  }

  openclkit::Context context;
  const Buffer<float> floats{context, vector<float>{1, 2, 3, 4, 5, 6, 7, 8}};
};

TEST_F(Tuning, ValuesReachTheDriverExactly) {
  const Buffer<float> scale{context, 1};
  const Buffer<double> precise{context, 1};
  const Buffer<std::int64_t> integers{context, 3};
  tuned::Definitions definitions;
  EXPECT_EQ(definitions.SCALE, 0.5F);
  definitions.SCALE = std::nextafter(0.1F, 1.0F);
  definitions.PRECISE = -1.0 / 3;
  definitions.MASK = UINT32_MAX;
  definitions.LEAST = INT64_MIN;
  definitions.DEBUG = true;
  definitions.FAST = true;
  tuned::Program{context, definitions, "-Werror"}.report({1}, scale, precise, integers);
  EXPECT_EQ(scale.read()[0], definitions.SCALE);
  EXPECT_EQ(precise.read()[0], definitions.PRECISE);
  EXPECT_EQ(integers.read(), (vector<std::int64_t>{UINT32_MAX, INT64_MIN, 11}));

  tuned::Program{context, "-D MASK=6 -Werror"}.report({1}, scale, precise, integers);
  EXPECT_EQ(integers.read(), (vector<std::int64_t>{6, -1, 0}));

  const std::string text = kernels_tuned_source;
  const openclkit::Source as_in_its_file{"tuned.cl", text.substr(text.find("#line"))};
  tuned::Program{context, as_in_its_file}.report({1}, scale, precise, integers);
  EXPECT_EQ(integers.read(), (vector<std::int64_t>{1, -1, 0}));
}

TEST_F(Tuning, BracesAreDefinitionsEvenIfTheyStartWithText) {
  const Buffer<int> out{context, 1};
  const auto result = [&](const kernels::chosen::Program& program) {
    program.choose({1}, out);
    return out.read()[0];
  };
  EXPECT_EQ(result(kernels::chosen::Program{context, {"max", 9}}), 9);
  EXPECT_EQ(result(kernels::chosen::Program{context, {"max"}}), 5);
  EXPECT_EQ(result(kernels::chosen::Program{context, {"min", 2, true}}), 112);
  EXPECT_EQ(result(kernels::chosen::Program{context, {}}), 4);
  EXPECT_EQ(result(kernels::chosen::Program{context, std::string{"-D LIMIT=1"}}), 1);
}

TEST_F(Tuning, ADefinitionIsSetByItsName) {
  tuned::Definitions definitions;
  definitions.set("WIDTH", 8L);
  definitions.set("SCALE", 0.25);
  definitions.set("DEBUG", true);
  definitions.set(std::string{"ELEMENT"}, "int");
  const auto refused = [&](const char* name, auto value) {
    expect_error(CL_INVALID_VALUE, {name}, [&] { definitions.set(name, value); });
  };
  refused("WIDHT", 2);
  refused("WIDTH", 2.5);
  refused("WIDTH", 1U << 31);
  refused("WIDTH", "2");
  refused("MASK", -1);
  refused("SCALE", 1e300);
  refused("DEBUG", 2);
  refused("ELEMENT", 65);
  EXPECT_EQ(definitions.WIDTH, 8);
  EXPECT_EQ(definitions.SCALE, 0.25F);
  EXPECT_TRUE(definitions.DEBUG);
  EXPECT_EQ(definitions.ELEMENT, "int");
}

TEST_F(Tuning, ScalarsServeEveryWidth) {
  for (const int width : {1, 8}) {
    const Buffer<float> out{context, 8};
    twice(width, "float", floats, out, Local<float>{8});
    EXPECT_EQ(out.read(), (vector<float>{2, 4, 6, 8, 10, 12, 14, 16})) << width;
  }
}

template <typename... Arguments>
constexpr bool by_value_takes = std::is_invocable_v<decltype(&tuned::Program::by_value),
                                                    const tuned::Program&, openclkit::Range, Arguments...>;
static_assert(by_value_takes<Buffer<cl_float4>, cl_float4> && !by_value_takes<Buffer<float>, cl_float4>,
              "a width that no run-time macro changes stays fixed");

TEST_F(Tuning, AnyOtherChangeIsRefused) {
  const Buffer<cl_float4> quads{context, 2};
  const auto refused = [](auto call) { EXPECT_THROW(call(), openclkit::Error); };
  refused([&] { twice(2, "float", quads, floats, Local<float>{8}); });
  refused([&] { twice(3, "float", floats, floats, Local<float>{8}); });
  refused([&] { twice(2, "int", floats, floats, Local<float>{8}); });
  refused([&] { tuned::Program{context, "-DWIDTH=2"}.by_value({1}, quads, {1, 2, 3, 4}); });
}

TEST_F(Tuning, AnUntypedBufferServesEveryElementType) {
  const Buffer<int> numbers{context, vector<int>{1, 2, 3, 4, 5, 6, 7, 8}};
  tuned::Program{context, "-DELEMENT=int"}.in_place({2}, numbers.buffer());
  EXPECT_EQ(numbers.read()[7], 9);
  twice(2, "int", numbers.buffer(), numbers.buffer(), cl::Local(8));
  EXPECT_EQ(numbers.read()[7], 18);
  openclkit::launch(tuned::Program{context, "-DELEMENT=int"}, "twice", openclkit::Range{2}.local(1), numbers,
                    numbers, cl::Local(16));
  EXPECT_EQ(numbers.read()[7], 36);
}

TEST(Fallback, OneLauncherServesADeviceWithAndWithoutDoubles) {
  const openclkit::Context context;
  const Buffer<double> doubles{context, vector<double>{3}};
  const Buffer<float> floats{context, vector<float>{3}};
  const kernels::fallback::Program with{context};
  const kernels::fallback::Program without{context, "-U cl_khr_fp64"};
  with.affine({1}, doubles, 2, {0, 1e-12}, Local<double>{1});
  without.affine({1}, floats, 2, cl_float2{{0, 0.5F}}, Local<float>{1});
  EXPECT_EQ(doubles.read()[0], 6 + 1e-12);
  EXPECT_EQ(floats.read()[0], 6.5F);
  EXPECT_THROW(with.affine({1}, floats, 2, {0, 1}, Local<double>{1}), openclkit::Error);
  EXPECT_THROW(without.affine({1}, doubles, 2, cl_float2{}, Local<float>{1}), openclkit::Error);
}

}  // namespace
