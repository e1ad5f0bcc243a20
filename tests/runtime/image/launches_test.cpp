#include <array>
#include <cstring>
#include <iostream>

#include "../../support/expect_error.hpp"
#include "chosen.cl.hpp"
#include "pixels.cl.hpp"

extern "C" cl_int copy_floats_in_c(cl_context, cl_device_id, cl_command_queue, const cl_mem* arguments,
                                   char* problem, std::size_t size);

namespace {
bool hides_parameters = false;  // as Intel's driver does for SPIR-V
}

extern "C" cl_int __real_clGetKernelArgInfo(cl_kernel, cl_uint, cl_kernel_arg_info, size_t, void*, size_t*);

extern "C" cl_int __wrap_clGetKernelArgInfo(cl_kernel kernel, cl_uint index, cl_kernel_arg_info query,
                                            size_t room, void* answer, size_t* size) {
  return hides_parameters ? CL_KERNEL_ARG_INFO_NOT_AVAILABLE
                          : __real_clGetKernelArgInfo(kernel, index, query, room, answer, size);
}

namespace image_launches {

using namespace openclkit;
using Floats = std::vector<float>;

class ImageLaunches : public testing::Test {
 protected:
  static void SetUpTestSuite() { shared = new Context; }
  static void TearDownTestSuite() { delete shared; }

  // `stored` are four channels, which the kernel must see as `expected` and write back unchanged.
  template <typename Pixel, typename Channel>
  void expect_format(const char* kernel, const std::vector<Channel>& stored, const Floats& expected) {
    constexpr std::size_t channels = sizeof(typename Image2D<Pixel>::value_type) / sizeof(Channel);
    SCOPED_TRACE(std::string{kernel} + ", " + std::to_string(channels) + " x " +
                 std::to_string(sizeof(Channel)));
    try {
      const Image2D<Pixel> in{context, 4 / channels, 1, stored};
      const Image2D<Pixel> out{context, in.width(), 1};
      EXPECT_EQ(out.template read<Channel>()[3], Channel{});
      launch(program, kernel, {in.width()}, in, out, seen);
      const std::vector<cl_float4> values = seen.read();
      for (std::size_t index = 0; index < 4; ++index) {
        EXPECT_NEAR(values[index / channels].s[index % channels], expected[index], 1e-6);
      }
      EXPECT_EQ(out.template read<Channel>(), stored);
    } catch (const Error& error) {
      // Only four channels are required of every device, and no Snorm.
      const bool is_required = channels == 4 && (expected[0] >= 0 || sizeof(Channel) == 4);
      ASSERT_TRUE(error.status() == CL_IMAGE_FORMAT_NOT_SUPPORTED && !is_required) << error.what();
      const std::string message = error.what();
      std::cout << message.substr(0, message.find('\n')) << '\n';
    }
  }

  template <typename Pixels>
  using Plain = Pixels;

  template <template <typename> class Kind, typename Channel, typename Two, typename Four>
  void expect_formats(const char* kernel, const std::vector<Channel>& stored, const Floats& expected) {
    expect_format<Kind<Channel>>(kernel, stored, expected);
    expect_format<Kind<Two>>(kernel, stored, expected);
    expect_format<Kind<Four>>(kernel, stored, expected);
  }

  template <typename Pixel>
  float seen_by(const kernels::chosen::Program& chosen, const char* kernel, const Image2D<Pixel>& image) {
    launch(chosen, kernel, {1}, image, number);
    return number.read()[0];
  }

  static inline const Context* shared = nullptr;  // it keeps the programs
  const Context& context = *shared;
  const kernels::pixels::Program program{context};
  const Buffer<cl_float4> seen{context, 4};
  const Buffer<float> number{context, 1};
  Image2D<cl_float4> floats{context, 1, 1, Floats{0.5F, 0, 0, 0}};
  const Image2D<cl_float4> result{context, 1, 1};
  const Image2D<cl_uchar4> bytes{context, 1, 1, std::vector<cl_uchar>{200, 0, 0, 0}};
};

TEST_F(ImageLaunches, KernelsSeeTheValuesOfEveryFormat) {
  const Floats exact{0.25F, -2, 1000, 1};
  expect_formats<Plain, float, cl_float2, cl_float4>("floats", exact, exact);
  expect_formats<Plain, Half, std::array<Half, 2>, std::array<Half, 4>>("floats", {0.25F, -2, 1000, 1},
                                                                        exact);
  expect_format<cl_half4, cl_half>("floats", {0x3400, 0xC000, 0x63D0, 0x3C00}, exact);
  expect_formats<Unorm, cl_uchar, cl_uchar2, cl_uchar4>("floats", {51, 0, 255, 204}, {0.2F, 0, 1, 0.8F});
  expect_formats<Unorm, cl_ushort, cl_ushort2, cl_ushort4>("floats", {13107, 0, 65535, 52428},
                                                           {0.2F, 0, 1, 0.8F});
  expect_formats<Snorm, cl_char, cl_char2, cl_char4>("floats", {-127, 0, 127, 64}, {-1, 0, 1, 64 / 127.0F});
  expect_formats<Snorm, cl_short, cl_short2, cl_short4>("floats", {-32767, 0, 32767, 4681},
                                                        {-1, 0, 1, 1 / 7.0F});
  const char* kernel = "signed_integers";
  expect_formats<Plain, cl_char, cl_char2, cl_char4>(kernel, {1, -128, 127, -2}, {1, -128, 127, -2});
  expect_formats<Plain, cl_short, cl_short2, cl_short4>(kernel, {1, -30000, 300, -2}, {1, -30000, 300, -2});
  expect_formats<Plain, int, cl_int2, cl_int4>(kernel, {1, -70000, 80000, -2}, {1, -70000, 80000, -2});
  kernel = "unsigned_integers";
  expect_formats<Plain, cl_uchar, cl_uchar2, cl_uchar4>(kernel, {1, 255, 0, 128}, {1, 255, 0, 128});
  expect_formats<Plain, cl_ushort, cl_ushort2, cl_ushort4>(kernel, {1, 65535, 0, 256}, {1, 65535, 0, 256});
  expect_formats<Plain, unsigned, cl_uint2, cl_uint4>(kernel, {1, 1U << 31, 0, 70000},
                                                      {1, 0x1p31F, 0, 70000});
}

TEST_F(ImageLaunches, AVolumeLiesSliceAfterSlice) {
  const Image3D<float> volume{context, 3, 2, 2, {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11}};
  program.voxel({1}, volume, cl_int4{{2, 0, 1, 0}}, number);
  EXPECT_EQ(number.read()[0], 8);
  expect_error(CL_INVALID_ARG_VALUE, {"another kind of image"},
               [&] { launch(program, "voxel", {1}, floats, cl_int4{}, number); });
  expect_error(CL_INVALID_ARG_VALUE, {"it was given an image"},
               [&] { launch(program, "voxel", {1}, volume, cl_int4{}, floats); });
  static_assert(!std::is_convertible_v<const Image2D<float>&, detail::Image<cl::Image3D>>);
}

TEST_F(ImageLaunches, PixelsForAnotherFunctionAreRefused) {
  const char* const cause =
      "the image's pixels are CL_UNSIGNED_INT8, for read_imageui, but the kernel uses read_imagef";
  expect_error(CL_INVALID_ARG_VALUE, {cause}, [&] { program.floats({1}, bytes, result, seen); });
  expect_error(CL_INVALID_ARG_VALUE, {cause}, [&] { program.floats({1}, bytes.image(), result, seen); });
  expect_error(CL_INVALID_ARG_VALUE, {cause},
               [&] { launch(program, "floats", {1}, bytes.image()(), result, seen); });
  expect_error(CL_INVALID_ARG_VALUE, {"uses write_imagef"},
               [&] { program.floats({1}, floats, bytes, seen); });
  expect_error(CL_INVALID_ARG_VALUE, {"uses read_imagei."},
               [&] { program.signed_integers({1}, bytes, bytes, seen); });
  expect_error(CL_INVALID_ARG_VALUE, {"null"}, [&] { program.floats({1}, Image2D<float>{}, result, seen); });

  std::array<char, 1000> problem{};
  const auto in_c = [&](const cl::Image2D& in) {
    const std::array arguments{in(), result.image()(), seen.buffer()()};
    return copy_floats_in_c(context.context()(), context.device()(), context.queue()(), arguments.data(),
                            problem.data(), problem.size());
  };
  EXPECT_EQ(in_c(bytes.image()), CL_INVALID_ARG_VALUE);
  EXPECT_NE(std::strstr(problem.data(), cause), nullptr) << problem.data();
  EXPECT_EQ(result.read<float>()[0], 0);
  EXPECT_EQ(in_c(floats.image()), CL_SUCCESS);
  EXPECT_EQ(result.read<float>()[0], 0.5F);
}

TEST_F(ImageLaunches, SwappedImagesAreRefused) {
  const Image2D<cl_float4> in{context, 1, 1, Floats{1, 2, 3, 4}, MemoryFlags{CL_MEM_READ_ONLY}};
  const Image2D<cl_float4> out{context, 1, 1, MemoryFlags{CL_MEM_WRITE_ONLY}};
  expect_error(CL_INVALID_ARG_VALUE, {"is CL_MEM_WRITE_ONLY"}, [&] { program.floats({1}, out, in, seen); });
  expect_error(CL_INVALID_ARG_VALUE, {"is CL_MEM_READ_ONLY"},
               [&] { program.floats({1}, floats, in.image(), seen); });
  program.floats({1}, in, out, seen);
  EXPECT_EQ(out.read<float>(), (Floats{1, 2, 3, 4}));
}

TEST_F(ImageLaunches, NoCheckNeedsTheDriverToReportParameters) {
  const Context fresh{context.device(), context.context()};
  const Image2D<cl_float4> in{context, 1, 1, MemoryFlags{CL_MEM_READ_ONLY}};
  const Image2D<cl_float4> out{context, 1, 1, MemoryFlags{CL_MEM_WRITE_ONLY}};
  const kernels::pixels::Program hidden{fresh};
  hides_parameters = true;
  expect_error(CL_INVALID_ARG_VALUE, {"is CL_MEM_WRITE_ONLY"},
               [&] { hidden.floats({1}, out, result, seen); });
  hides_parameters = false;
  expect_error(CL_INVALID_ARG_VALUE, {"is CL_MEM_READ_ONLY"}, [&] { hidden.floats({1}, floats, in, seen); });
  expect_error(CL_INVALID_ARG_VALUE, {"uses read_imagef"}, [&] { hidden.floats({1}, bytes, out, seen); });
  hidden.floats({1}, floats, out, seen);
  EXPECT_EQ(out.read<float>()[0], 0.5F);
}

TEST_F(ImageLaunches, OnlyTheBranchesThatTheDeviceTakesCount) {
  const kernels::chosen::Program plain{context};
  EXPECT_EQ(seen_by(plain, "by_branch", floats), 0.5F);
  EXPECT_EQ(seen_by(plain, "by_macro", floats), 0.5F);
  expect_error(CL_INVALID_ARG_VALUE, {"uses read_imagef."}, [&] { plain.by_branch({1}, bytes, number); });
  expect_error(CL_INVALID_ARG_VALUE, {"uses read_imagef."}, [&] { plain.by_macro({1}, bytes, number); });

  const kernels::chosen::Program of_bytes{context, "-D BITS=8"};
  EXPECT_EQ(seen_by(of_bytes, "by_branch", bytes), 200);
  expect_error(CL_INVALID_ARG_VALUE, {"uses read_imageui."},
               [&] { of_bytes.by_branch({1}, floats, number); });
  EXPECT_EQ(seen_by(kernels::chosen::Program{context, "-D BLIND"}, "by_branch", bytes), -1);
  EXPECT_EQ(seen_by(kernels::chosen::Program{context, "-D READ=read_imageui"}, "by_macro", bytes), 200);
}

TEST_F(ImageLaunches, AKernelThatLooksFirstTakesAnyPixels) {
  const kernels::chosen::Program chosen{context};
  EXPECT_EQ(seen_by(chosen, "by_type", bytes), -1);
  chosen.by_flag({1}, bytes, 0, number);
  EXPECT_EQ(number.read()[0], -1);
}

TEST_F(ImageLaunches, CommandsKeepTheirOrderAcrossQueues) {
  const Context other{context.device(), context.context()};
  const Range there = Range{1}.on(other.queue());
  Image2D<cl_float4> sum{context, 1, 1};
  program.slowly_add_one(there, floats, sum);
  EXPECT_EQ(sum.read<float>()[0], 1.5F);

  program.slowly_add_one(there, floats, sum);
  floats.fill({{7, 0, 0, 0}});
  program.slowly_add_one({1}, sum, result);
  Floats values(4);
  result.read_async(values, Transfer{}.on(other.queue()));
  other.finish();
  EXPECT_EQ(values[0], 2.5F);

  Pinned<float> nines{context, 4};
  nines[0] = 9;
  cl::Event written;
  program.slowly_add_one({1}, floats, sum);
  floats.write_async(nines, Transfer{}.on(other.queue()).record(written));
  wait(written);
  EXPECT_EQ(sum.read<float>()[0], 8);

  Buffer<float> copy{context, 4};
  program.slowly_add_one(there, floats, sum);
  sum.copy_to(copy);
  EXPECT_EQ(copy.read()[0], 10);
  program.slowly_add_one(there, sum, result);
  floats.copy_from(result);
  EXPECT_EQ(floats.read<float>()[0], 11);
}

}  // namespace image_launches
