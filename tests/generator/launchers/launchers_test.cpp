// Converting numbers and leaving out braces is what some of these tests are about.
#ifdef __GNUC__
#pragma GCC diagnostic ignored "-Wconversion"
#pragma GCC diagnostic ignored "-Wfloat-conversion"
#pragma GCC diagnostic ignored "-Wmissing-braces"
#endif

#include <cmath>
#include <complex>
#include <tuple>

#include "../../support/expect_error.hpp"
#include "arguments.cl.hpp"
#include "changing.cl.hpp"
#include "names.cl.hpp"
#include "scale.cl.hpp"
#include "weights.cl.hpp"

// The runtime has types of these names too.
struct Size {
  cl_float3 position;
  char tag;
  double weight;
};
struct Range {
  alignas(16) float at[3];
  alignas(16) signed char letter;
  alignas(8) double mass;
};
OPENCLKIT_MAP_TYPE(kernels::weights::Corner, Size);
OPENCLKIT_MAP_MEMBERS(kernels::weights::Corner, Range, OPENCLKIT_MEMBER(at), OPENCLKIT_MEMBER(letter),
                      OPENCLKIT_MEMBER(mass));
OPENCLKIT_MAP_TYPE(cl_float2, std::complex<float>);

namespace {

using openclkit::Buffer;
using openclkit::Local;
using std::vector;
namespace arguments = kernels::arguments;
namespace changing = kernels::changing;

class OnDevice : public testing::Test {
 protected:
  template <typename T>
  Buffer<T> buffer(const vector<T>& values) const {
    return {context, values};
  }

  openclkit::Context context;
  Buffer<int> out{context, vector<int>{0}};
};

class Arguments : public OnDevice {
 protected:
  const arguments::Program program{context};
};

TEST_F(Arguments, BuffersAndANumber) {
  const auto x = buffer<float>({1, 2});
  auto y = buffer<float>({10, 20});
  program.saxpy({x.size()}, 2.0F, x, y);
  program.nothing({1});
  EXPECT_EQ(y.read(), (vector<float>{12, 24}));
}

TEST_F(Arguments, NumbersAreConvertedAndNeverReinterpreted) {
  Buffer<long long> all{context, 10};
  program.scalars({1}, all, -128, 255U, 'a', true, -7L, std::size_t{UINT32_MAX}, INT64_MIN, 8, 3,
                  openclkit::Half{0.25F});
  EXPECT_EQ(all.read(), (vector<long long>{-128, 255, 97, 1, -7, UINT32_MAX, INT64_MIN, 8, 12, 1}));
}

TEST_F(Arguments, ANumberThatDoesNotFitIsRefused) {
  const auto refused = [&](auto number, const char* text) {
    expect_error(CL_INVALID_ARG_VALUE, {"argument 2 (int count) of kernel store_int", text, "does not fit"},
                 [&] { program.store_int({1}, out, number); });
  };
  refused(std::size_t{1} << 31, "2147483648");
  refused((1LL << 32) + 1, "4294967297");
  refused(-2147483649LL, "-2147483649");
  Buffer<cl_long> all{context, 10};
  expect_error(CL_INVALID_ARG_VALUE, {"ulong h", "-1"},
               [&] { program.scalars({1}, all, 0, 0, 0, 0, 0, 0, 0, -1, 0, 0); });
  program.store_int({1}, out, std::size_t{INT32_MAX});
  EXPECT_EQ(out.read()[0], INT32_MAX);
}

TEST_F(Arguments, Vectors) {
  Buffer<float> last{context, 5};
  cl_double16 wide{};
  wide.s[15] = 16;
  program.vectors({1}, last, cl_uchar2{{1, 2}}, openclkit::Float3{1, 2, 3}, cl_int4{{1, 2, 3, 4}},
                  cl_short8{{1, 2, 3, 4, 5, 6, 7, 8}}, wide);
  EXPECT_EQ(last.read(), (vector<float>{2, 3, 4, 8, 16}));

  program.sum_float3({2}, buffer<openclkit::Float3>({{1, 2, 3}, {4, 5, 6}}), last);
  EXPECT_EQ(last.read(0, 2), (vector<float>{6, 15}));
  program.last_of_rows({2}, buffer<arguments::Row>({{1, 2, 3}, {4, 5, 6}}), last);
  EXPECT_EQ(last.read(0, 2), (vector<float>{3, 6}));
}

TEST_F(Arguments, BracesMakeVectorsAndStructs) {
  Buffer<float> last{context, 5};
  program.vectors({1}, last, {1, 2}, {1, 2, 3}, {{1, 2, 3, 4}}, {1, 2, 3, 4, 5, 6, 7, 8}, {});
  EXPECT_EQ(last.read(), (vector<float>{2, 3, 4, 8, 0}));

  auto triangles = buffer(vector<arguments::Triangle>(1));
  program.place({1}, triangles, {{1, 2, 3}, 'x', 0.5}, arguments::dotted);
  const arguments::Corner corner = triangles.read()[0].corners[2];
  EXPECT_EQ(std::make_tuple(corner.position.z, corner.tag, corner.weight), std::make_tuple(3, 'x', 0.5));

  program.braces({1}, last, {7}, {1.5F, 2.5F}, {{1, 2}, {{3, 4}, {5, 6}}});
  EXPECT_EQ(last.read(0, 3), (vector<float>{7, 2.5, 256}));
  expect_error(CL_INVALID_ARG_VALUE, {"Single one", "one value"}, [&] {
    program.braces({1}, last, {7, 8}, {}, {});
  });
}

TEST_F(Arguments, RawHandles) {
  program.store_int({1}, out.buffer()(), 5);
  EXPECT_EQ(out.read()[0], 5);

  vector<float> pixels{1, 2, 3, 4, 5, 6, 7, 8};
  const cl::ImageFormat format{CL_RGBA, CL_FLOAT};
  const cl::Image2D in{context.context(), CL_MEM_COPY_HOST_PTR, format, 2, 1, 0, pixels.data()};
  const cl::Image2D shifted{context.context(), CL_MEM_WRITE_ONLY, format, 2, 1};
  const cl::Sampler sampler{context.context(), CL_FALSE, CL_ADDRESS_CLAMP, CL_FILTER_NEAREST};
  program.shift_image({2, 1}, in(), sampler(), shifted());
  ASSERT_EQ(context.queue().enqueueReadImage(shifted, CL_TRUE, {0, 0, 0}, {2, 1, 1}, 0, 0, pixels.data()),
            CL_SUCCESS);
  EXPECT_EQ(pixels[7], 4);

  expect_error(CL_INVALID_ARG_VALUE, {"not a buffer"}, [&] { program.store_int({1}, in(), 5); });
  expect_error(CL_INVALID_ARG_VALUE, {"not an image"},
               [&] { program.shift_image({1}, out.buffer()(), sampler, shifted); });
  const Buffer<int> foreign{openclkit::Context{}, 1};
  expect_error(CL_INVALID_CONTEXT, {"another context"},
               [&] { program.store_int({1}, foreign.buffer()(), 5); });
}

TEST_F(Arguments, HalvesAndText) {
  auto halves = buffer<openclkit::Half>({1.5F, -0.25F});
  program.double_halves({2}, halves);
  EXPECT_EQ(halves.read()[0], 3.0F);
  EXPECT_EQ(halves.read()[1].bits, 0xB800);

  auto text = buffer<char>({'H', 'A', 'L'});
  program.next_letter({3}, text);
  EXPECT_EQ(text.read(), (vector<char>{'I', 'B', 'M'}));
}

TEST_F(Arguments, UntypedAndNullPointers) {
  const auto bytes = buffer<cl_uchar>({7, 0, 0, 0});
  program.first_byte({1}, bytes, out);
  EXPECT_EQ(out.read()[0], 7);
  program.first_byte({1}, nullptr, out.buffer());
  EXPECT_EQ(out.read()[0], -1);
  program.store_int({1}, bytes.buffer(), 9);
  EXPECT_EQ(bytes.read()[0], 9);
  program.first_byte({1}, Buffer<double>{context, 0}, out);
  EXPECT_EQ(out.read()[0], -1);
}

TEST_F(Arguments, LocalMemory) {
  auto values = buffer<int>({1, 2, 3, 4, 5, 6});
  program.reverse_groups(openclkit::Range{6}.local(3), values, Local<int>{3});
  EXPECT_EQ(values.read(), (vector<int>{3, 2, 1, 6, 5, 4}));
}

TEST_F(Arguments, ImagesAndASampler) {
  vector<float> pixels{1, 2, 3, 4, 5, 6, 7, 8};
  const cl::ImageFormat format{CL_RGBA, CL_FLOAT};
  const cl::Image2D in{context.context(), CL_MEM_COPY_HOST_PTR, format, 2, 1, 0, pixels.data()};
  const cl::Image2D shifted{context.context(), CL_MEM_WRITE_ONLY, format, 2, 1};
  const cl::Sampler sampler{context.context(), CL_FALSE, CL_ADDRESS_CLAMP, CL_FILTER_NEAREST};
  program.shift_image({2, 1}, in, sampler, shifted);
  ASSERT_EQ(context.queue().enqueueReadImage(shifted, CL_TRUE, {0, 0, 0}, {2, 1, 1}, 0, 0, pixels.data()),
            CL_SUCCESS);
  EXPECT_EQ(pixels, (vector<float>{0, 0, 0, 0, 1, 2, 3, 4}));

  const openclkit::Context other;
  const cl::Sampler foreign{other.context(), CL_FALSE, CL_ADDRESS_CLAMP, CL_FILTER_NEAREST};
  expect_error(CL_INVALID_CONTEXT, {"sampler_t sampler", "another context"}, [&] {
    program.shift_image({2, 1}, in, foreign, shifted);
  });
}

TEST_F(Arguments, StructsAndEnums) {
  vector<arguments::Triangle> triangles(2);
  triangles[1].layer = 9;
  auto on_device = buffer(triangles);
  program.place({2}, on_device, arguments::Corner{{1, 2, 3}, 'x', 0.5}, arguments::dotted);
  const arguments::Triangle second = on_device.read()[1];
  EXPECT_EQ(second.corners[2].tag, 'x');
  EXPECT_EQ(second.corners[2].weight, 0.5);
  EXPECT_EQ(second.stroke, arguments::Stroke::dotted);
  EXPECT_EQ(second.cell.y, 9);
  EXPECT_EQ(second.length, 3);
}

static_assert(std::is_same_v<arguments::Corner, kernels::weights::Corner>, "one header gives one type");
static_assert(!std::is_same_v<single::scale::Line, twice::scale::Line>);

TEST_F(OnDevice, MappedHostTypes) {
  const kernels::weights::Program program{context};
  Buffer<double> weights{context, 2};
  program.weigh({2}, buffer<Size>({{{}, 'a', 1}, {{}, 'b', 2}}), weights);
  EXPECT_EQ(weights.read(), (vector<double>{1, 2}));
  program.weigh({2}, buffer<Range>({{{}, 'a', 3}, {{}, 'b', 4}}), weights);
  EXPECT_EQ(weights.read(), (vector<double>{3, 4}));

  auto numbers = buffer<std::complex<float>>({{1, 2}});
  program.conjugate({1}, numbers, std::complex<float>{10, 10});
  EXPECT_EQ(numbers.read()[0], (std::complex<float>{11, 8}));
}

TEST_F(OnDevice, OneFileForFloatAndDouble) {
  auto floats = buffer<single::scale::real>({1});
  auto doubles = buffer<twice::scale::real>({1});
  single::scale::Program{context}.scale({1}, floats, single::scale::Line{2, 1e-12F});
  twice::scale::Program{context}.scale({1}, doubles, twice::scale::Line{2, 1e-12});
  EXPECT_EQ(floats.read()[0], 2.0F);
  EXPECT_EQ(doubles.read()[0], 2 + 1e-12);
}

TEST_F(OnDevice, AwkwardNamesAndKernelsMadeByMacros) {
  const kernels::names::Program program{context};
  program.new__({1}, out, 1, 2);
  EXPECT_EQ(out.read()[0], 12);
  program.new_({1}, out);
  EXPECT_EQ(out.read()[0], 2);
  program.Program_({1}, out, kernels::names::Program_{1, 2, 3});
  EXPECT_EQ(out.read()[0], 123);
  program.context({1}, out);
  EXPECT_EQ(out.read()[0], 4);
  program.normalize({1}, out, 5);
  EXPECT_EQ(out.read()[0], 5);

  Buffer<short> shorts{context, 1};
  program.fill_short({1}, shorts, 6L);
  EXPECT_EQ(shorts.read()[0], 6);
}

class Changing : public OnDevice {
 protected:
  template <typename Call>
  static void expect_changed(const char* kernel, const char* how, Call call) {
    expect_error(CL_INVALID_KERNEL_DEFINITION, {kernel, "changing.cl", how, "ASSUME_DEFINITIONS"}, call);
  }

  Buffer<float> reals{context, 2};
  Buffer<changing::Block> blocks{context, 2};
  Buffer<changing::Nest> nests{context, 1};
  Buffer<changing::Optional> optionals{context, 1};
};

TEST_F(Changing, AllWorksWithTheAssumedMacros) {
  const changing::Program program{context, "-Werror"};
  program.by_typedef({1}, reals);
  program.by_order({1}, nests);
  program.optional({1}, optionals);
  EXPECT_EQ(reals.read()[0], 2);
  EXPECT_EQ(nests.read()[0].pairs[1].second, 4);
  EXPECT_EQ(optionals.read()[0].value, 6);
  EXPECT_EQ(openclkit::build_log(program).find("check"), std::string::npos);
}

TEST_F(Changing, AnotherTypeOfTheSameSizeFailsJustItsKernels) {
  const changing::Program program{context, "-D REAL=int"};
  for (int attempt = 0; attempt < 2; ++attempt) {
    expect_changed("kernel by_macro", "`global int* out`, not `global float* out`",
                   [&] { program.by_macro({1}, reals); });
    expect_changed("kernel by_typedef", "real", [&] { program.by_typedef({1}, reals); });
  }
  program.by_length({1}, blocks);
  EXPECT_EQ(blocks.read()[0].cells[1], 3);
  openclkit::launch(program, "by_typedef", {1}, out);
  EXPECT_EQ(out.read()[0], 2);
}

TEST_F(Changing, LayoutsValuesAndCounts) {
  const changing::Program program{context, "-D WIDTH=3 -D SWAPPED -D FIRST_MODE=1 -D EXTRA"};
  expect_changed("kernel by_length", "Block", [&] { program.by_length({1}, blocks); });
  expect_changed("kernel by_order", "Pair", [&] { program.by_order({1}, nests); });
  expect_changed("kernel by_enum", "Mode", [&] { program.by_enum({1}, out, changing::slow); });
  expect_changed("kernel by_count", "2 parameters, not 1", [&] { program.by_count({1}, out); });
}

TEST_F(Changing, ARedefinedKeywordIsCaught) {
  const changing::Program program{context, "-D float=int"};
  expect_changed("kernel by_typedef", "real", [&] { program.by_typedef({1}, reals); });
}

TEST_F(Changing, ConstantMayReplaceGlobalButLocalMayNot) {
  const auto in = buffer<int>({8});
  changing::Program{context, "-D INPUT=constant"}.by_space({1}, in, out);
  EXPECT_EQ(out.read()[0], 8);
  const changing::Program program{context, "-D INPUT=local"};
  expect_changed("kernel by_space", "`local int* in`", [&] { program.by_space({1}, in, out); });
}

TEST_F(Changing, AnAbsentKernelFailsOnlyWhenCalled) {
  const changing::Program program{context, "-D WITHOUT_OPTIONAL"};
  program.by_order({1}, nests);
  EXPECT_EQ(nests.read()[0].pairs[1].second, 4);
  expect_error(CL_INVALID_KERNEL_NAME, {"no kernel \"optional\"", "by_macro"},
               [&] { program.optional({1}, optionals); });
  expect_error(CL_INVALID_KERNEL_NAME, {"no kernel \"on_request\""}, [&] { program.on_request({1}, out); });
}

TEST_F(Changing, KernelsThatARunTimeMacroTurnsOn) {
  const changing::Program program{context, "-D ON_REQUEST -D ELEMENT=float"};
  program.on_request({1}, out);
  EXPECT_EQ(out.read()[0], 7);
  openclkit::launch(program, "unknown", {1}, reals, 3);
  EXPECT_EQ(reals.read()[0], 3.0F);
}

}  // namespace
