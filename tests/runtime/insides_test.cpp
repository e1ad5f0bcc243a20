// The runtime's pure functions, on more inputs than a device could show.

#include <gtest/gtest.h>

#include <cmath>
#include <random>
#include <string>

#define OPENCLKIT_DETAIL_SHOW_WARNINGS
#include "runtime/parts.h"

// After the runtime, which settles OpenCL's version.
#include <CL/cl_half.h>
#include <CL/cl_icd.h>

namespace {

static_assert(offsetof(cl_icd_dispatch, clCreateProgramWithIL) == create_with_il_slot * sizeof(void*));

Limits random_limits(std::mt19937& random) {
  Limits limits{};
  limits.is_cpu = static_cast<int>(random() % 2);
  limits.compute_units = static_cast<cl_uint>(1 + random() % 200);
  limits.largest_group = 1 + random() % 1024;
  for (std::size_t& widest : limits.widest_group) {
    widest = std::size_t{1} << random() % 11;
  }
  return limits;
}

Extent random_range(std::mt19937& random) {
  Extent global{static_cast<cl_uint>(1 + random() % 3), {1, 1, 1}};
  for (cl_uint dimension = 0; dimension < global.dimensions; ++dimension) {
    global.sizes[dimension] = 1 + random() % (std::size_t{2} << random() % (24 / global.dimensions));
  }
  return global;
}

TEST(WorkGroups, TheyKeepWithinAnyDevicesLimits) {
  std::mt19937 random{3};
  for (int round = 0; round < 5000; ++round) {
    const Limits limits = random_limits(random);
    const Extent global = random_range(random);
    const Extent group = padded_group(&limits, &global, round % 2, good_group);
    for (cl_uint dimension = 0; dimension < group.dimensions; ++dimension) {
      const std::size_t padding = padding_to(group.sizes[dimension], global.sizes[dimension]);
      ASSERT_LE(group.sizes[dimension], limits.widest_group[dimension]) << round;
      ASSERT_LE(padding, std::min<std::size_t>(global.sizes[dimension] / 4, dimension == 2 ? 63 : 255))
          << round;
    }
    ASSERT_LE(items_in(&group), limits.largest_group) << round;

    const Extent small = dividing_group(&limits, &global, 8, 64);
    for (cl_uint dimension = 0; dimension < global.dimensions; ++dimension) {
      ASSERT_LE(small.sizes[dimension], limits.widest_group[dimension]) << round;
      ASSERT_EQ(global.sizes[dimension] % small.sizes[dimension], 0U) << round;
    }
    ASSERT_LE(items_in(&small), std::min<std::size_t>(limits.largest_group, 64)) << round;
  }
}

TEST(WorkGroups, OnePastTheDevicesLimitIsToldThatOneAndNotTheKernels) {
  openclkit_detail_text ignored{};
  openclkit_opened_device device;
  ASSERT_EQ(open_device(nullptr, 0, &device, &ignored), CL_SUCCESS);
  std::size_t most = 0;
  clGetDeviceInfo(device.id, CL_DEVICE_MAX_WORK_GROUP_SIZE, sizeof most, &most, nullptr);
  Limits limits{};
  limits.device = device.id;
  limits.largest_group = most / 4;
  const auto expect_limit = [&](std::size_t items, const std::string& limit) {
    const Extent group{1, {items, 1, 1}};
    Text cause = no_text;
    explain_group(&limits, &group, &group, &cause);
    EXPECT_NE(std::string{chars(&cause)}.find(limit + " work-items"), std::string::npos) << chars(&cause);
    free_text(&cause);
  };
  expect_limit(most, "this kernel allows " + std::to_string(most / 4));
  expect_limit(2 * most, "no kernel can have more than " + std::to_string(most));
  close_device(&device);
}

TEST(Numbers, AHalfIsRoundedAsKhronosRoundsIt) {
  for (unsigned bits = 0; bits < 0x7C00; ++bits) {
    const double low = cl_half_to_float(static_cast<cl_half>(bits));
    const double high = bits == 0x7BFF ? 65536 : cl_half_to_float(static_cast<cl_half>(bits + 1));
    for (const double part : {0.0, 0.499, 0.5, 0.501}) {
      const double number = low + part * (high - low);
      ASSERT_EQ(to_half(number), cl_half_from_double(number, CL_HALF_RTE)) << number;
      ASSERT_EQ(to_half(-number), cl_half_from_double(-number, CL_HALF_RTE)) << number;
    }
  }
  EXPECT_EQ(to_half(1e300), 0x7C00);
  EXPECT_EQ(to_half(NAN) & 0x7FFF, 0x7E00);
}

template <typename Integer>
void expect_range(int scalar) {
  const auto holds = [scalar](openclkit_detail_form form, cl_ulong bits) {
    Argument number{form, nullptr, 0, {}};
    number.value.as_unsigned = bits;
    Scalar converted{};
    Integer result = 0;
    const bool does_fit = convert_number(&number, scalar, &converted) != 0;
    memcpy(&result, &converted, sizeof result);
    EXPECT_TRUE(!does_fit || result == static_cast<Integer>(bits));
    return does_fit;
  };
  const auto most = static_cast<cl_ulong>(std::numeric_limits<Integer>::max());
  const cl_ulong lowest = std::is_signed_v<Integer> ? ~most : 0;
  EXPECT_TRUE(holds(OPENCLKIT_DETAIL_AS_UNSIGNED, most) && holds(OPENCLKIT_DETAIL_AS_SIGNED, lowest))
      << scalar;
  EXPECT_EQ(holds(OPENCLKIT_DETAIL_AS_UNSIGNED, most + 1), scalar == OPENCLKIT_DETAIL_ULONG) << scalar;
  EXPECT_EQ(holds(OPENCLKIT_DETAIL_AS_SIGNED, lowest - 1), scalar == OPENCLKIT_DETAIL_LONG) << scalar;
}

TEST(Numbers, AnIntegerTakesItsWholeRangeAndNoMore) {
  expect_range<std::int8_t>(OPENCLKIT_DETAIL_CHAR);
  expect_range<std::uint8_t>(OPENCLKIT_DETAIL_UCHAR);
  expect_range<std::int16_t>(OPENCLKIT_DETAIL_SHORT);
  expect_range<std::uint16_t>(OPENCLKIT_DETAIL_USHORT);
  expect_range<std::int32_t>(OPENCLKIT_DETAIL_INT);
  expect_range<std::uint32_t>(OPENCLKIT_DETAIL_UINT);
  expect_range<std::int64_t>(OPENCLKIT_DETAIL_LONG);
  expect_range<std::uint64_t>(OPENCLKIT_DETAIL_ULONG);
}

bool keep_traits(const char* options) {
  static const Traits rows[] = {{"k", " ", 9, 0, " ", ""},
                                {"lane", " ", 0, 0, " ", ""},
                                {nullptr, nullptr, 0, OPENCLKIT_DETAIL_PASTES, nullptr, nullptr}};
  Program program{};
  program.embedded.traits = rows;
  for (Option option; openclkit_detail_next_option(&options, &option) != 0;) {
    judge_option(&program, &option);
  }
  return program.may_hide_calls == 0;
}

TEST(Options, ThoseThatMayReachTheGroupVoidKernelsTraits) {
  for (const char* options :
       {"", " -DA -D B=16  -UC", "-D A=-1.5e-3f -D B=0x1.8p+1F -D C=(1.f/3)", "-D T=float4",
        "-D A= -D B=(-INFINITY)", "-D \"READ(a, b)=read(a, b)\" -D \"T=__global float*\"",
        "-D A=relu -D B=1+C -D F(x)=x>0?x:0", "-cl-std=CL2.0 -cl-mad-enable -Werror -I folder"}) {
    EXPECT_TRUE(keep_traits(options)) << options;
  }
  for (const char* options :
       {"-D A=get_local_id(0)", "-Dget_global_id=get_local_id", "-D j=k", "-D k=j", "-D A=1+lane()",
        "-D A=sub_group_any", "-D A=rier", "-D CALL(f)=(f)(0)", "-D A=}", "-D A=)(", "-D A=/*", "-D A=1;",
        "-D A=__builtin_x", "-include x.h", "-cl-std=CLC++"}) {
    EXPECT_FALSE(keep_traits(options)) << options;
  }
}

}  // namespace
