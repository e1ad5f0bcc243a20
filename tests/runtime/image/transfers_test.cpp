#include <algorithm>
#include <numeric>

#include "../../support/expect_error.hpp"
#include "openclkit/openclkit.hpp"

namespace {
bool lacks_halves = false;
}

extern "C" cl_int __real_clGetSupportedImageFormats(cl_context, cl_mem_flags, cl_mem_object_type, cl_uint,
                                                    cl_image_format*, cl_uint*);

extern "C" cl_int __wrap_clGetSupportedImageFormats(cl_context context, cl_mem_flags flags,
                                                    cl_mem_object_type kind, cl_uint room,
                                                    cl_image_format* formats, cl_uint* count) {
  const cl_int status = __real_clGetSupportedImageFormats(context, flags, kind, room, formats, count);
  for (cl_uint index = 0; lacks_halves && index < room; ++index) {
    if (formats[index].image_channel_data_type == CL_HALF_FLOAT) {
      formats[index].image_channel_order = CL_A;
    }
  }
  return status;
}

namespace image_transfers {

using namespace openclkit;
using Ints = std::vector<int>;

Ints counting(std::size_t count) {
  Ints values(count);
  std::iota(values.begin(), values.end(), 0);
  return values;
}

class ImageTransfers : public testing::Test {
 protected:
  const Context context;
  Image2D<int> image{context, 4, 3, counting(12)};
  Image3D<int> volume{context, 3, 2, 2, counting(12)};
};

TEST_F(ImageTransfers, ANewImageHoldsZerosOrItsPixels) {
  EXPECT_EQ(image.read(), counting(12));
  EXPECT_EQ(volume.read(), counting(12));
  EXPECT_EQ((std::vector{image.width(), image.height(), volume.depth(), volume.size()}),
            (std::vector<std::size_t>{4, 3, 2, 12}));
  for (int round = 0; round < 3; ++round) {  // so that memory is used again
    Image2D<cl_int4> flat{context, 37, 11};
    Image3D<int> deep{context, 7, 5, 3, MemoryFlags{CL_MEM_READ_ONLY}};
    EXPECT_EQ(flat.read<int>(), Ints(flat.size() * 4));
    EXPECT_EQ(deep.read(), Ints(deep.size()));
    flat.fill({{1, 2, 3, 4}});
    deep.fill(5);
  }
  EXPECT_EQ((Image2D<int>{context, 5, 2, uninitialized}.size()), 10U);
  EXPECT_EQ((Image2D<int>{context, 2, 1, {7, 8}, MemoryFlags{CL_MEM_HOST_READ_ONLY}}.read()), (Ints{7, 8}));
}

TEST_F(ImageTransfers, OneThatTheHostMayNotWriteTakesAnyStride) {
  const Ints rows{1, 2, 0, 3, 4};
  const MemoryFlags flags{CL_MEM_HOST_READ_ONLY};
  EXPECT_EQ((Image2D<int>{context, 2, 2, rows.data(), ByteStride{12}, flags}.read()), (Ints{1, 2, 3, 4}));
  const char bytes[9] = {5, 0, 0, 0, 9, 6, 0, 0, 0};
  const auto* const pixels = reinterpret_cast<const cl_uchar*>(bytes);
  EXPECT_EQ((Image2D<cl_uchar4>{context, 1, 2, pixels, ByteStride{5}, flags}.read<cl_uchar>()),
            (std::vector<cl_uchar>{5, 0, 0, 0, 6, 0, 0, 0}));
}

TEST_F(ImageTransfers, ARegionLeavesTheRestAlone) {
  EXPECT_EQ(image.read({1, 1, 2, 2}), (Ints{5, 6, 9, 10}));
  image.write({-1, -2}, {3, 0, 1, 2});
  image.fill(-7, {0, 2, 2, 1});
  image.fill(99, {4, 3, 0, 0});
  EXPECT_EQ(image.read(), (Ints{0, 1, 2, -1, 4, 5, 6, -2, -7, -7, 10, 11}));

  EXPECT_EQ(volume.read({1, 1, 0, 2, 1, 2}), (Ints{4, 5, 10, 11}));
  volume.write({-1, -2}, {0, 0, 0, 1, 1, 2});
  volume.fill(-7, {1, 0, 1, 2, 2, 1});
  EXPECT_EQ(volume.read(), (Ints{-1, 1, 2, 3, 4, 5, -2, -7, -7, 9, -7, -7}));
}

TEST_F(ImageTransfers, StridesPassOverTheGaps) {
  const Ints padded{1, 2, -1, 3, 4, -1, -1, -1, -1, 5, 6, -1, 7, 8, -1, -1, -1, -1};
  const ByteStride rows{3 * sizeof(int)};
  const ByteStride slices{3 * sizeof(int), 9 * sizeof(int)};
  EXPECT_EQ((Image2D<int>{context, 2, 2, padded.data(), rows}.read()), (Ints{1, 2, 3, 4}));
  const Image3D<int> cube{context, 2, 2, 2, padded.data(), slices};
  EXPECT_EQ(cube.read(), (Ints{1, 2, 3, 4, 5, 6, 7, 8}));
  Ints back(padded.size(), -1);
  cube.read_into(back.data(), slices);
  EXPECT_EQ(back, padded);

  image.write_from(padded.data(), {2, 1, 2, 2}, rows);
  back.assign(6, -1);
  image.read_into(back.data(), {1, 1, 2, 2}, rows);
  EXPECT_EQ(back, (Ints{5, 1, -1, 9, 3, -1}));

  // The stride is no multiple of a pixel.
  const Image2D<cl_int4> colours{context, 1, 2, padded.data(), ByteStride{9 * sizeof(int)}};
  EXPECT_EQ(colours.read<int>(), (Ints{1, 2, -1, 3, 5, 6, -1, 7}));
}

TEST_F(ImageTransfers, AFillStoresTheVeryBytes) {
  Image2D<Unorm<cl_uchar4>> colours{context, 64, 1};
  std::vector<cl_uchar> expected(256);
  std::iota(expected.begin(), expected.end(), cl_uchar{0});
  for (std::size_t x = 0; x < 64; ++x) {
    colours.fill({{expected[4 * x], expected[4 * x + 1], expected[4 * x + 2], expected[4 * x + 3]}},
                 {x, 0, 1, 1});
  }
  EXPECT_EQ(colours.read<cl_uchar>(), expected);
}

TEST_F(ImageTransfers, ALargeFillReachesEveryPixelOfItsRegion) {
  Image2D<int> flat{context, 2000, 1200};
  flat.fill(3, {1, 1, 1999, 1198});
  Ints values = flat.read();
  EXPECT_EQ(std::count(values.begin(), values.end(), 3), 1999 * 1198);
  Image3D<int> deep{context, 200, 200, 60};
  deep.fill(3, {0, 1, 1, 200, 199, 58});
  values = deep.read();
  EXPECT_EQ(std::count(values.begin(), values.end(), 3), 200 * 199 * 58);
}

TEST_F(ImageTransfers, CopiesGoBetweenImagesAndBuffers) {
  Image2D<int> copy{context, 4, 3};
  copy.copy_from(image);
  copy.copy_from(copy, {0, 0, 2, 2}, {2, 1});
  EXPECT_EQ(copy.read(), (Ints{0, 1, 2, 3, 4, 5, 0, 1, 8, 9, 4, 5}));
  volume.copy_from(volume, {0, 0, 1, 2, 1, 1}, {1, 1, 0});
  EXPECT_EQ(volume.read({0, 1, 0, 3, 1, 1}), (Ints{3, 6, 7}));

  Buffer<int> buffer{context, 12};
  image.copy_to(buffer, {1, 1, 2, 2});
  EXPECT_EQ(buffer.read(0, 5), (Ints{5, 6, 9, 10, 0}));
  image.copy_to(buffer);
  volume.copy_from(buffer);
  EXPECT_EQ(volume.read(), counting(12));
  copy.copy_from(buffer, {3, 0, 1, 3});
  EXPECT_EQ(copy.read({2, 0, 2, 3}), (Ints{2, 0, 0, 1, 4, 2}));
}

TEST_F(ImageTransfers, AnImageOfYourOwnIsShared) {
  Image2D<int> shared{context, image.image()};
  shared.fill(1, {0, 0, 4, 3});
  EXPECT_EQ(image.read(), Ints(12, 1));
  EXPECT_EQ((Image3D<int>{context, volume.image()()}.read()), counting(12));
  expect_error(CL_IMAGE_FORMAT_MISMATCH,
               {"the image is CL_R of CL_SIGNED_INT32, and this type of pixel is CL_R of CL_FLOAT"},
               [&] { Image2D<float>(context, image.image()); });
  expect_error(CL_INVALID_MEM_OBJECT, {"no image of 2"}, [&] { Image2D<int>(context, volume.image()()); });
}

TEST_F(ImageTransfers, AMistakeIsNamedAndChangesNothing) {
  Ints room(100);
  Buffer<int> too_short{context, 11};
  expect_error(CL_INVALID_VALUE, {"2 x 2 pixels at 3, 0 do not lie within an image of 4 x 3"}, [&] {
    image.fill(1, {3, 0, 2, 2});
  });
  expect_error(CL_INVALID_VALUE, {"of 3 x 2 x 2"}, [&] { volume.read({0, 0, 1, 1, 1, SIZE_MAX}); });
  expect_error(CL_INVALID_VALUE, {"negative"}, [&] { image.read({-1, 0, 1, 1}); });
  expect_error(CL_INVALID_VALUE, {"4 x 3 pixels take 12 elements, not 100"}, [&] { image.write(room); });
  expect_error(CL_INVALID_VALUE, {"take 16 elements, not 4"},
               [&] { Image2D<cl_int4>(context, 2, 2, Ints(4)); });
  expect_error(CL_INVALID_VALUE, {"not 11"}, [&] { image.copy_to(too_short); });
  expect_error(CL_INVALID_VALUE, {"16 bytes, more than the stride of 4"},
               [&] { image.write_from(room.data(), ByteStride{4}); });
  expect_error(CL_INVALID_VALUE, {"a slice has 2 rows"}, [&] {
    volume.read_into(room.data(), ByteStride{12, 23});
  });
  expect_error(CL_INVALID_VALUE, {"null"}, [&] { image.write_from(static_cast<int*>(nullptr)); });
  expect_error(CL_INVALID_VALUE, {"no offset"}, [&] { image.read_async(room, Transfer{}.offset(1)); });
  expect_error(CL_INVALID_VALUE, {"Copying to an image"}, [&] {
    image.copy_from(image, {0, 0, 2, 1}, {3, 2});
  });
  expect_error(CL_MEM_COPY_OVERLAP, {"overlap"}, [&] { image.copy_from(image, {0, 0, 2, 2}, {1, 1}); });
  expect_error(CL_INVALID_CONTEXT, {"different contexts"}, [&] {
    image.copy_from(Image2D<int>{Context{}, 1, 1});
  });
  expect_error(CL_INVALID_MEM_OBJECT, {"no context"}, [] { Image2D<int>{}.read(); });
  const Image2D<int> moved = std::move(image);
  EXPECT_EQ(moved.read(), counting(12));
}

TEST_F(ImageTransfers, WhatTheDeviceLacksIsNamedWithWhatItHas) {
  const std::size_t widest = context.device().getInfo<CL_DEVICE_IMAGE2D_MAX_WIDTH>();
  expect_error(CL_INVALID_IMAGE_SIZE,
               {"has no image of 98765432 x 4 pixels of 4 bytes. Its images have from one pixel to " +
                std::to_string(widest)},
               [&] { Image2D<float>(context, 98765432, 4); });
  expect_error(CL_INVALID_IMAGE_SIZE, {"1 x 1 x 0"}, [&] { Image3D<float>(context, 1, 1, 0); });
  expect_error(CL_INVALID_IMAGE_SIZE, {"in at most"}, [&] { Image3D<cl_float4>(context, 2048, 2048, 2048); });
  lacks_halves = true;
  for (const char* words :
       {"lacks the format CL_RGBA of CL_HALF_FLOAT. It has", "with four: CL_", " CL_UNORM_INT8"}) {
    expect_error(CL_IMAGE_FORMAT_NOT_SUPPORTED, {words}, [&] { Image2D<cl_half4>(context, 1, 1); });
  }
  lacks_halves = false;
}

}  // namespace image_transfers
