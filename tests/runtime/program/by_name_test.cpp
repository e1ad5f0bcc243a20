#include <complex>

#include "../../support/expect_error.hpp"
#include "atomic.cl.hpp"
#include "fixed.cl.hpp"
#include "imitated_driver.hpp"

namespace {

using openclkit::Buffer;
using openclkit::launch;
using Floats = std::vector<float>;
using Ints = std::vector<int>;

class ByName : public testing::Test {
 protected:
  template <typename... Arguments>
  static void refused(const char* why, const openclkit::Program& program, const char* kernel,
                      const Arguments&... arguments) {
    expect_error(CL_INVALID_ARG_VALUE, {kernel, why}, [&] { launch(program, kernel, {1}, arguments...); });
  }

  openclkit::Program from_text(const char* text) const { return {context, {"text.cl", text}}; }

  const openclkit::Context context;
  ImitatedDriver driver;
  Buffer<float> floats{context, Floats{1, 2, 3, 4}};
  Buffer<int> ints{context, Ints(8)};
};

TEST_F(ByName, ANumberIsConvertedBehindAGeneratedProgramsTypedefAtNoCost) {
  const kernels::fixed::Program program{context};
  launch(program, "put", {1}, floats, 5.0);
  EXPECT_EQ(floats.read()[0], 5);
  launch(program, "put", {1}, floats, 6);
  EXPECT_EQ(floats.read()[0], 6);
  EXPECT_EQ(driver.builds.size(), 1U);
}

TEST_F(ByName, AnAtomicTypeTakesABufferOfItsNumber) {
  const kernels::atomic::Program program{context};
  program.count({1}, ints);
  launch(program, "count", {1}, ints);
  EXPECT_EQ(ints.read()[0], 2);

  const openclkit::Buffer<int> flag{context, std::vector<int>{0}};
  for (const int was_taken : {0, 1}) {
    program.claim({1}, flag, ints);
    EXPECT_EQ(ints.read()[0], was_taken);
  }
}

TEST_F(ByName, ANumberFollowsATypedefThatAnOptionChanged) {
  const kernels::fixed::Program program{context, "-D REAL=int"};
  launch(program, "put", {1}, ints, 7L);
  EXPECT_EQ(ints.read()[0], 7);
  refused("a Buffer of type float, and real is int", program, "put", floats, 7);
}

TEST_F(ByName, TextAtRunTimeHasItsTypedefsResolvedByOneMoreBuild) {
  const openclkit::Program program = from_text(R"(
      typedef float a_t; typedef a_t b_t; typedef unsigned char c_t; typedef long d_t;
      typedef enum { low = -1, high } e_t; typedef global float* out_t;
      kernel void mix_up(out_t out, const b_t b, c_t c, d_t d, e_t e) { vstore4((float4)(b, c, d, e), 0, out); })");
  launch(program, "mix_up", {1}, floats, 2, 200L, -3, short{-1});
  EXPECT_EQ(floats.read(), (Floats{2, 200, -3, -1}));
  refused("256 does not fit", program, "mix_up", floats, 2, 256, 0, 0);
  refused("a Buffer of type int", program, "mix_up", ints, 2, 0, 0, 0);
  EXPECT_EQ(driver.builds.size(), 2U);
  EXPECT_EQ(driver.failed_builds, 0);
}

TEST_F(ByName, ATypedefMayBeNamedLikeABuiltInType) {
  const openclkit::Program program =
      from_text("typedef float intN; kernel void put(global intN* out, intN a) { *out = a; }");
  launch(program, "put", {1}, floats, 2.5);
  EXPECT_EQ(floats.read()[0], 2.5F);
  refused("intN is float", program, "put", ints, 2);
}

TEST_F(ByName, AFloatingPointNumberIsRefusedForAnInteger) {
  const kernels::fixed::Program program{context};
  refused("floating-point number for an integer", program, "subtract", ints, 2.0, 1);
  launch(program, "subtract", {1}, ints, 5L, 1U);
  EXPECT_EQ(ints.read()[0], 4);
}

// Few devices take a half, so the kernel takes its bits and the runtime is told otherwise.
TEST_F(ByName, ATypedefOfHalfTakesANumberOrTheBitsInAClHalf) {
  const openclkit::Program program =
      from_text("typedef ushort real; kernel void bits(global int* out, real a) { *out = a; }");
  openclkit_detail_device_kernel* kernel = nullptr;
  openclkit::detail::call(openclkit::detail::runtime().describe_kernel,
                          openclkit_detail_state(program).core(), "bits", &kernel);
  kernel->parameters[1].type = OPENCLKIT_DETAIL_TYPE(HALF, 1);
  launch(program, "bits", {1}, ints, 2);
  EXPECT_EQ(ints.read()[0], 0x4000);
  launch(program, "bits", {1}, ints, cl_half{0x3C00});
  EXPECT_EQ(ints.read()[0], 0x3C00);
}

TEST_F(ByName, ASamplerIsNoOtherValue) {
  const openclkit::Program program = from_text(R"(
      typedef long count; kernel void take(long a, count b, sampler_t c) {})");
  const cl::Sampler sampler{context.context(), CL_FALSE, CL_ADDRESS_CLAMP, CL_FILTER_NEAREST};
  launch(program, "take", {1}, 1, 2, sampler);
  refused("a sampler", program, "take", sampler, 2, sampler);
  refused("a sampler, and count is long", program, "take", 1, sampler, sampler);
  refused("of type int2", program, "take", 1, 2, cl_int2{});
}

TEST_F(ByName, AComplexNumberMustHaveTheKernelsPrecision) {
  const openclkit::Program program = from_text("kernel void turn(global float2* p) { *p = p->yx; }");
  const Buffer<std::complex<float>> single{context, std::vector{std::complex<float>{1, 2}}};
  launch(program, "turn", {1}, single);
  EXPECT_EQ(single.read()[0], std::complex<float>(2, 1));
  refused("made of double", program, "turn", Buffer<std::complex<double>>{context, 1});
}

TEST_F(ByName, ComplexNumbersAreNoIntegersAndNoLargerStruct) {
  const openclkit::Program program = from_text(R"(
      typedef struct { float2 x, y; } Two;
      kernel void bits(global ulong* p) { p[1] = p[0]; }
      kernel void add(global Two* p) { p->y += p->x; })");
  const Buffer<std::complex<float>> numbers{context, {{1, 2}, {}}};
  refused("made of float", program, "bits", numbers);
  refused("give its buffer()", program, "add", numbers);
  launch(program, "bits", {1}, numbers.buffer());
  EXPECT_EQ(numbers.read()[1], std::complex<float>(1, 2));
}

TEST_F(ByName, AClassMayStoreLessThanItsImagReturns) {
  struct Narrow {
    double imag() const { return parts[1]; }
    float parts[2];
  };
  const Buffer<Narrow> numbers{context, std::vector{Narrow{{1, 2}}}};
  launch(from_text("kernel void turn(global float2* p) { *p = p->yx; }"), "turn", {1}, numbers);
  EXPECT_EQ(numbers.read()[0].imag(), 1);
}

template <typename Parameter>
auto takes_braces(int) -> decltype(std::declval<void (*)(const Parameter&)>()({{64}}), std::true_type{});
template <typename Parameter>
std::false_type takes_braces(...);
static_assert(!decltype(takes_braces<openclkit::detail::LocalPointer<float>>(0))::value,
              "a count would pass for bytes");

TEST_F(ByName, ANumberIsNeverTakenForAnythingElse) {
  const openclkit::Program program = from_text(R"(
      typedef short2 pair; typedef struct { float value; } Box; typedef global int* address;
      kernel void of_vector(pair p) {} kernel void of_struct(Box b) {} kernel void of_pointer(address a) {})");
  refused("a number, and pair is short2", program, "of_vector", 1);
  refused("Box is a struct or a union of 4 bytes", program, "of_struct", 1);
  refused("a number", program, "of_pointer", std::size_t{1});
  refused("of 8 bytes", program, "of_struct", std::complex<float>{});
}

TEST_F(ByName, ABufferOfAnotherTypeIsRefused) {
  const openclkit::Program text = from_text(R"(
      typedef float2 pair; typedef uint count;
      kernel void turn(global pair* p) {} kernel void add(global count* p) {})");
  refused("pair is float2", text, "turn", floats);
  refused("count is uint", text, "add", ints);

  const kernels::fixed::Program program{context};
  launch(program, "swap", {1}, Buffer<std::complex<float>>{context, 1});
  refused("a Buffer of type float", program, "swap", floats);
  refused("a Buffer of type uchar", program, "identify", Buffer<cl_uchar>{context, 32}, 1);
  refused("a Buffer of type Point", program, "identify", Buffer<kernels::fixed::Point>{context, 4}, 1);
}

TEST_F(ByName, AStructIsToldFromItsNamesake) {
  const Buffer<whole::fixed::Point> of_integers{context, 1};
  refused("members are not this kernel's", kernels::fixed::Program{context, "-D UNUSED"}, "swap",
          of_integers);
  launch(kernels::fixed::Program{context, "-D REAL=int"}, "swap", {1}, of_integers);
}

TEST_F(ByName, AStructThatAnOptionChangedIsRefused) {
  const kernels::fixed::Program program{context, "-D WITH_MASS -D REAL=int"};
  expect_error(CL_INVALID_KERNEL_DEFINITION, {"`Body`"}, [&] {
    launch(program, "identify", {1}, Buffer<kernels::fixed::Body>{context, 1}, 1);
  });
}

TEST_F(ByName, ARawHandleMustBeOfTheParametersKind) {
  const openclkit::Program program =
      from_text("kernel void take(global int* a, read_only image2d_t b, long c) {}");
  const cl::ImageFormat format{CL_RGBA, CL_FLOAT};
  const cl::Image2D image{context.context(), CL_MEM_READ_ONLY, format, 2, 2};
  cl_mem buffer = ints.buffer()();
  launch(program, "take", {1}, buffer, image, 0);
  refused("not a buffer", program, "take", image(), image, 0);
  refused("a buffer, not an image", program, "take", buffer, buffer, 0);
  refused("another kind of image", program, "take", buffer, cl::Image1D{context.context(), 0, format, 2}, 0);
  refused("null", program, "take", buffer, cl::Image2D{}, 0);
  refused("a memory object", program, "take", buffer, image, buffer);
}

// As rusticl and OpenCLOn12 do.
TEST_F(ByName, ADriverMayRefuseAnyOneQuestion) {
  for (const cl_kernel_arg_info question :
       {CL_KERNEL_ARG_ADDRESS_QUALIFIER, CL_KERNEL_ARG_ACCESS_QUALIFIER, CL_KERNEL_ARG_TYPE_NAME,
        CL_KERNEL_ARG_TYPE_QUALIFIER, CL_KERNEL_ARG_NAME}) {
    SCOPED_TRACE(question);
    driver.refused_questions = {question};
    const kernels::fixed::Program program{context};
    program.put({1}, floats, 8);
    EXPECT_EQ(floats.read()[0], 8);
    launch(program, "put", {1}, floats, 3);
    EXPECT_EQ(floats.read()[0], 3);
  }
}

TEST_F(ByName, WithNoAnswerANumberIsRefusedUnlessItIsPassedAsIs) {
  driver.refused_questions = {CL_KERNEL_ARG_ADDRESS_QUALIFIER, CL_KERNEL_ARG_ACCESS_QUALIFIER,
                              CL_KERNEL_ARG_TYPE_NAME, CL_KERNEL_ARG_TYPE_QUALIFIER, CL_KERNEL_ARG_NAME};
  const openclkit::Program program = from_text("kernel void put(global float* out, float a) { *out = a; }");
  expect_error(CL_KERNEL_ARG_INFO_NOT_AVAILABLE, {"argument 2", "as_is"},
               [&] { launch(program, "put", {1}, floats, 3); });
  launch(program, "put", {1}, floats, openclkit::as_is(3.0F));
  EXPECT_EQ(floats.read()[0], 3);

  launch(kernels::fixed::Program{context}, "put", {1}, floats, 4);
  EXPECT_EQ(floats.read()[0], 4);
  expect_error(CL_INVALID_KERNEL_DEFINITION, {"real"}, [&] {
    kernels::fixed::Program{context, "-D REAL=int"}.put({1}, floats, 1);
  });
}

}  // namespace
