#include <random>

#include "../../support/expect_error.hpp"
#include "disguise.hpp"
#include "marks.cl.hpp"
#include "marks.cl.launchers.h"
#include "stripped_marks.cl.hpp"
#include "tuned_marks.cl.hpp"

namespace rounding {

using openclkit::Buffer;
using openclkit::Range;
using Cells = std::vector<cl_uint>;
using Marks = kernels::marks::Program;
using Sizes = std::vector<std::size_t>;

constexpr std::size_t prime = 1'000'003;
constexpr std::size_t small_prime = 10'007;

struct Shape {
  cl_uint dimensions = 1;
  std::size_t size[3] = {1, 1, 1};
  std::size_t offset[3] = {0, 0, 0};

  cl::NDRange of(const std::size_t* sizes) const {
    return dimensions == 1   ? cl::NDRange{sizes[0]}
           : dimensions == 2 ? cl::NDRange{sizes[0], sizes[1]}
                             : cl::NDRange{sizes[0], sizes[1], sizes[2]};
  }
  // The box has a margin, where a work-item too many would show.
  cl_uint box(int dimension) const { return static_cast<cl_uint>(offset[dimension] + size[dimension] + 1); }
  std::size_t cells() const { return std::size_t{box(0)} * box(1) * box(2); }
};

std::size_t next_prime(std::size_t number) {
  for (std::size_t divisor = 2; divisor * divisor <= number; ++divisor) {
    if (number % divisor == 0) {
      return next_prime(number + 1);
    }
  }
  return number;
}

// Of any proportions, and often with sides that no work-group divides.
Shape random_shape(std::mt19937& random, std::size_t most_items) {
  Shape shape;
  shape.dimensions = static_cast<cl_uint>(1 + random() % 3);
  std::size_t left = most_items / 16 + random() % most_items;
  const std::size_t first = random() % shape.dimensions;
  const bool has_offset = random() % 2 == 0;
  for (cl_uint turn = 0; turn < shape.dimensions; ++turn) {
    const std::size_t dimension = (first + turn) % shape.dimensions;
    const std::size_t size =
        turn + 1 == shape.dimensions ? left : 1 + random() % std::min(left, std::size_t{4} << random() % 8);
    shape.size[dimension] = random() % 3 != 0 ? next_prime(size) : size;
    shape.offset[dimension] = has_offset ? random() % (2 + size / 2) : 0;
    left = std::max<std::size_t>(1, left / size);
  }
  return shape;
}

class Rounding : public Disguised {
 protected:
  // The unedited text, so that the driver's own functions answer.
  cl::Program built_by_hand(const std::string& options,
                            const std::string& text = kernels_marks_source) const {
    cl::Program program{context.context(), text};
    EXPECT_EQ(program.build(options.c_str()), CL_SUCCESS);
    return program;
  }

  Cells launch_by_hand(const cl::Kernel& kernel, const Shape& shape) const {
    const Buffer<cl_uint> cells{context, shape.cells()};
    cl::CommandQueue queue = context.queue();
    cl::KernelFunctor<cl::Buffer, cl_uint, cl_uint>{kernel}(
        {queue, shape.of(shape.offset), shape.of(shape.size), cl::NullRange}, cells.buffer(), shape.box(0),
        shape.box(1));
    return cells.read();
  }

  // Returns whether the kit's launch was padded.
  bool compare(const openclkit::Program& program, const cl::Program& unedited, const char* name,
               const Shape& shape) {
    const Cells expected = launch_by_hand({unedited, name}, shape);
    EXPECT_EQ(expected.size() - std::count(expected.begin(), expected.end(), 0U),
              shape.size[0] * shape.size[1] * shape.size[2]);
    EXPECT_TRUE(launch_by_hand(program.kernel(name), shape) == expected) << name;

    driver.launches.clear();
    Range range{shape.of(shape.size)};
    if (shape.offset[0] + shape.offset[1] + shape.offset[2] != 0) {
      range = range.offset(shape.of(shape.offset));
    }
    Buffer<cl_uint> cells{context, shape.cells()};
    launch(program, name, range, cells, shape.box(0), shape.box(1));
    EXPECT_TRUE(cells.read() == expected) << name;
    const bool had_trial = driver.launches.front().global == Sizes{16, 4, 1};
    EXPECT_EQ(driver.launches.size(), had_trial ? 2U : 1U) << name;
    return driver.launches.back().global != Sizes{shape.size, shape.size + shape.dimensions};
  }

  void compare_random_launches(const openclkit::Program& program, const std::string& options, unsigned seed) {
    const bool is_real_gpu = !driver.type && context.device().getInfo<CL_DEVICE_TYPE>() == CL_DEVICE_TYPE_GPU;
    const cl::Program unedited = built_by_hand(options);
    std::mt19937 random{seed};
    const char* const paddable[] = {"plain", "pastes", "plain", "loops"};
    int padded = 0;
    for (int round = 0; round < 100 && !HasFailure(); ++round) {
      const Shape shape = random_shape(random, is_real_gpu ? 2'000'000 : 40'000);
      SCOPED_TRACE(testing::PrintToString(shape.size) + " at " + testing::PrintToString(shape.offset));
      padded += compare(program, unedited, paddable[round % 4], shape) ? 1 : 0;
      EXPECT_FALSE(compare(program, unedited, round % 2 == 0 ? "asks_through_helper" : "waits", shape));
      EXPECT_EQ(driver.launches.back().local, Sizes{});
    }
    EXPECT_GT(padded, 20);
  }

  bool pads_extra(const openclkit::Program& program, const std::string& options) {
    return compare(program, built_by_hand(options), "with_extra", {1, {small_prime, 1, 1}});
  }

  const std::vector<Launch>& launches_of(const Marks& program, const Range& range) {
    driver.launches.clear();
    program.with_extra(range, box, 1024, 1);
    return driver.launches;
  }

  Buffer<cl_uint> box{context, 2 * prime};
};

TEST_F(Rounding, RandomLaunchesShowEveryItemWhatWholeOnesDo) {
  compare_random_launches(Marks{context}, "", 1);
}

TEST_F(Rounding, RandomLaunchesDoSoWithTheOtherKindOfDevicesGroups) {
  const bool is_gpu = context.device().getInfo<CL_DEVICE_TYPE>() == CL_DEVICE_TYPE_GPU;
  const bool has_version_3 = context.device().getInfo<CL_DEVICE_VERSION>().rfind("OpenCL 3", 0) == 0;
  const std::string options = has_version_3 ? "-cl-std=CL3.0" : "";
  driver.platform_name = "Untested";
  driver.type = is_gpu ? CL_DEVICE_TYPE_CPU : CL_DEVICE_TYPE_GPU;
  compare_random_launches(kernels::stripped_marks::Program{context, options}, options, 2);
}

TEST_F(Rounding, SmallRangesAreRight) {
  const Marks program{context};
  const cl::Program unedited = built_by_hand("");
  for (const Shape& shape : {Shape{1, {10'007, 1, 1}, {5, 0, 0}}, Shape{2, {1009, 7, 1}},
                             Shape{3, {3, 3, 1009}}, Shape{1, {65'537, 1, 1}}}) {
    EXPECT_TRUE(compare(program, unedited, "plain", shape)) << shape.size[0];
    EXPECT_TRUE(compare(program, unedited, "loops", shape)) << shape.size[0];
  }
}

// That is the most in these dimensions of a grid on NVIDIA's GPUs, and the guard must still find the last
// group.
TEST_F(Rounding, RangesOfMoreThan65535GroupsAreRight) {
  const Marks program{context};
  const cl::Program unedited = built_by_hand("");
  for (const Shape& shape : {Shape{2, {1, 17'000'023, 1}}, Shape{3, {1, 1, 4'200'013}}}) {
    EXPECT_TRUE(compare(program, unedited, "plain", shape)) << shape.dimensions;
  }
}

TEST_F(Rounding, AnUnoptimisedGuardIsRight) {
  const char* const options = "-cl-opt-disable";
  EXPECT_TRUE(compare(Marks{context, options}, built_by_hand(options), "loops", {1, {small_prime, 1, 1}}));
}

TEST_F(Rounding, AnUntestedDriverIsTriedFirst) {
  driver.platform_name = "Untested";
  const Shape shape{1, {small_prime, 1, 1}};
  const cl::Program unedited = built_by_hand("");
  driver.drops_offsets = true;
  EXPECT_FALSE(compare(Marks{context}, unedited, "plain", shape));
  EXPECT_EQ(driver.launches.size(), 2U);
}

TEST_F(Rounding, AnOptionStopsItOnlyIfItMayReachTheGroup) {
  for (const char* options :
       {"-D ACTIVATION=relu -D EXTRA=get_global_size(0) -cl-mad-enable", "-D EXTRA=(width>3?1:2)"}) {
    EXPECT_TRUE(pads_extra(Marks{context, options}, options)) << options;
  }
  for (const char* options : {"-D EXTRA=get_num_groups(0)", "-D EXTRA=place_in_group()",
                              "-D EXTRA=GLUE(place_in,_group)()", "-D EXTRA=GLUE(get_nu,m_groups)(0)"}) {
    EXPECT_FALSE(pads_extra(Marks{context, options}, options)) << options;
  }
}

TEST_F(Rounding, OtherTextIsLaunchedWhole) {
  const std::string text = std::string{"#define EXTRA get_num_groups(0)\n"} + kernels_marks_source;
  const cl::Program built = built_by_hand("", text);
  const Shape shape{1, {small_prime, 1, 1}};
  EXPECT_FALSE(compare(Marks{context, openclkit::Source{"edited.cl", text}}, built, "with_extra", shape));
  EXPECT_FALSE(compare(Marks{context, built}, built, "with_extra", shape));
}

TEST_F(Rounding, RunTimeDefinitionsAreJudgedByTheirValues) {
  const auto global_size_with = [this](const char* formula) {
    kernels::tuned_marks::Definitions definitions;
    definitions.formula = formula;
    kernels::tuned_marks::Program<float>{context, definitions}.with_extra({small_prime}, box, 1, 1);
    return driver.launches.back().global;
  };
  EXPECT_NE(global_size_with("1 + get_global_size(0)"), Sizes{small_prime});
  EXPECT_EQ(global_size_with("1 + get_local_id(0)"), Sizes{small_prime});
}

TEST_F(Rounding, LaunchersForCRoundAlike) {
  kernels_marks_program program;
  ASSERT_EQ(kernels_marks_build(&program, context.context()(), context.device()(), nullptr), CL_SUCCESS);
  openclkit_range range = openclkit_range_1d(prime);
  range.offset[0] = 5;
  EXPECT_EQ(kernels_marks_launch_with_extra(&program, context.queue()(), range, box.buffer()(), 1, 1),
            CL_SUCCESS);
  EXPECT_EQ(driver.launches.back().global, (Sizes{1'000'192, 1, 1}));
  Cells expected(box.size());
  std::fill_n(&expected[5], prime, 1);
  EXPECT_TRUE(box.read() == expected);

  range.round_up = 1;
  EXPECT_EQ(kernels_marks_launch_waits(&program, context.queue()(), range, box.buffer()(), 1, 1), CL_SUCCESS);
  EXPECT_EQ(driver.launches.back().global, Sizes{1'000'192});
  context.finish();
  kernels_marks_release(&program);
}

TEST_F(Rounding, AGpuGetsTilesAndFewLocalSizes) {
  driver.type = CL_DEVICE_TYPE_GPU;
  const Marks program{context};
  EXPECT_EQ(launches_of(program, {1 << 20})[0].local, Sizes{});
  EXPECT_EQ(launches_of(program, {101})[0].local, Sizes{});
  EXPECT_EQ(launches_of(program, Range{small_prime}.local(1))[0].global, Sizes{small_prime});
  EXPECT_EQ(launches_of(program, {1024, 800})[0].local, (Sizes{32, 8}));
  program.transposes({1024, 800}, box, 1024, 800);
  EXPECT_EQ(driver.launches.back().local, (Sizes{8, 32}));
  for (std::size_t count = prime; count < prime + 20; ++count) {
    EXPECT_EQ(launches_of(program, {count}).back().local, (Sizes{256, 1, 1}));
  }
}

TEST_F(Rounding, ACpuGetsLongGroupsBeforePadding) {
  driver.type = CL_DEVICE_TYPE_CPU;
  const Marks program{context};
  EXPECT_EQ(launches_of(program, {1024, 800})[0].local, Sizes{});
  EXPECT_EQ(launches_of(program, {1009, 7}).back().global, (Sizes{1024, 7, 1}));
  program.transposes({257, 1024}, box, 257, 1024);
  EXPECT_EQ(driver.launches.back().local, (Sizes{8, 32, 1}));
  if (program.kernel("with_extra").getWorkGroupInfo<CL_KERNEL_WORK_GROUP_SIZE>(context.device()) > 256) {
    EXPECT_EQ(launches_of(program, {257, 1801})[0].local, (Sizes{257, 1}));
    EXPECT_EQ(launches_of(program, {257 * 4001})[0].local, Sizes{257});
  }
  EXPECT_EQ(launches_of(program, {prime})[0].local, (Sizes{256, 1, 1}));
}

TEST_F(Rounding, ASimulatorSeesTheUsersOwnItems) {
  driver.type = CL_DEVICE_TYPE_CPU | CL_DEVICE_TYPE_GPU | CL_DEVICE_TYPE_ACCELERATOR;
  EXPECT_EQ(launches_of(Marks{context}, {small_prime})[0].global, Sizes{small_prime});
}

TEST_F(Rounding, AnOffsetThatLooksLikeTheMarkIsRefused) {
  const cl::Platform platform{context.device().getInfo<CL_DEVICE_PLATFORM>()};
  const bool is_pocl = platform.getInfo<CL_PLATFORM_NAME>() == "Portable Computing Language";
  expect_error(CL_INVALID_GLOBAL_OFFSET, {"third dimension"}, [&] {
    launches_of(Marks{context}, Range{1, 1, 1}.offset(0, 0xE000, is_pocl ? 0xE000 : 0x6D000001));
  });
}

TEST_F(Rounding, ARangeRoundsItselfUp) {
  const Marks program{context};
  EXPECT_EQ(launches_of(program, Range{1001}.rounded_up())[0].global, Sizes{1024});
  EXPECT_EQ(launches_of(program, Range{1001}.rounded_up().local(100))[0].global, Sizes{1100});
  EXPECT_EQ(launches_of(program, Range{1000}.local(100).rounded_up())[0].global, Sizes{1000});
  EXPECT_EQ(launches_of(program, Range{100, 50}.rounded_up())[0].global, (Sizes{128, 56}));
  EXPECT_EQ(driver.launches[0].local, (Sizes{32, 8}));
  EXPECT_TRUE(launches_of(program, Range{0}.rounded_up()).empty());
  expect_error(CL_INVALID_GLOBAL_WORK_SIZE, {"too large to be rounded up"},
               [&] { launches_of(program, Range{SIZE_MAX}.rounded_up()); });
  expect_error(CL_INVALID_WORK_GROUP_SIZE, {"no work-items"},
               [&] { launches_of(program, Range{8}.local(0).rounded_up()); });
}

}  // namespace rounding
