#include <random>
#include <thread>

#include "../../support/expect_error.hpp"
#include "disguise.hpp"
#include "marks.cl.hpp"
#include "marks.cl.launchers.h"
#include "tuned_marks.cl.hpp"

namespace splitting {

using openclkit::Buffer;
using openclkit::Range;
using Cells = std::vector<cl_uint>;
using Marks = kernels::marks::Program;
using Sizes = std::vector<std::size_t>;

constexpr std::size_t prime = 1'000'003;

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

cl_ulong time_of(const Piece& piece) {
  return piece.event.getProfilingInfo<CL_PROFILING_COMMAND_END>() -
         piece.event.getProfilingInfo<CL_PROFILING_COMMAND_START>();
}

class Splitting : public Disguised {
 protected:
  // Returns the number of pieces of the kit's launch.
  std::size_t compare_with_whole(const openclkit::Program& program, const std::string& name,
                                 const Shape& shape) {
    Buffer<cl_uint> whole{context, shape.cells()};
    Buffer<cl_uint> ours{context, shape.cells()};
    cl::KernelFunctor<cl::Buffer, cl_uint, cl_uint> by_hand{program.kernel(name)};
    cl::CommandQueue queue = context.queue();
    by_hand({queue, shape.of(shape.offset), shape.of(shape.size), cl::NullRange}, whole.buffer(),
            shape.box(0), shape.box(1));

    driver.pieces.clear();
    Range range{shape.of(shape.size)};
    if (shape.offset[0] + shape.offset[1] + shape.offset[2] != 0) {
      range = range.offset(shape.of(shape.offset));
    }
    if (name == "plain") {
      static_cast<const Marks&>(program).plain(range, ours, shape.box(0), shape.box(1));
    } else {
      launch(program, name, range, ours, shape.box(0), shape.box(1));
    }
    const Cells cells = ours.read();
    EXPECT_TRUE(cells == whole.read());
    EXPECT_EQ(cells.size() - std::count(cells.begin(), cells.end(), 0U),
              shape.size[0] * shape.size[1] * shape.size[2]);
    return driver.pieces.size();
  }

  void compare_random_launches(unsigned seed) {
    const bool is_real_gpu = !driver.type && context.device().getInfo<CL_DEVICE_TYPE>() == CL_DEVICE_TYPE_GPU;
    const Marks program{context};
    const char* const asking[] = {"asks_size", "asks_offset", "asks_through_helper", "asks_by_pasting",
                                  "waits"};
    std::mt19937 random{seed};
    int split = 0;
    for (int round = 0; round < 100 && !HasFailure(); ++round) {
      const Shape shape = random_shape(random, is_real_gpu ? 2'000'000 : 40'000);
      SCOPED_TRACE(testing::PrintToString(shape.size) + " at " + testing::PrintToString(shape.offset));
      split += compare_with_whole(program, round % 2 == 0 ? "plain" : "with_extra", shape) > 1 ? 1 : 0;
      EXPECT_EQ(compare_with_whole(program, asking[round % std::size(asking)], shape), 1U);
      EXPECT_EQ(driver.pieces.back().local, Sizes{});
    }
    EXPECT_GT(split, 20);
  }

  std::size_t pieces_of_extra(const openclkit::Program& program) {
    return compare_with_whole(program, "with_extra", {1, {prime, 1, 1}});
  }

  const std::vector<Piece>& pieces_of(const Marks& program, const Range& range) {
    driver.pieces.clear();
    program.plain(range, box, 1024, 1);
    return driver.pieces;
  }

  Buffer<cl_uint> box{context, Cells(2 * prime)};
};

TEST_F(Splitting, RandomLaunchesGiveWhatWholeOnesDo) {
  compare_random_launches(1);
}

TEST_F(Splitting, RandomLaunchesGiveWhatWholeOnesDoWithTheOtherKindOfDevicesPlans) {
  const bool is_gpu = context.device().getInfo<CL_DEVICE_TYPE>() == CL_DEVICE_TYPE_GPU;
  driver.type = is_gpu ? CL_DEVICE_TYPE_CPU : CL_DEVICE_TYPE_GPU;
  compare_random_launches(2);
}

TEST_F(Splitting, OptionsAndOtherTextThatMightAskKeepLaunchesWhole) {
  EXPECT_EQ(pieces_of_extra(Marks{context, "-D EXTRA=5 -cl-mad-enable"}), 2U);
  EXPECT_EQ(pieces_of_extra(Marks{context, "-D EXTRA=get_global_size(0)"}), 1U);

  const std::string text = std::string{"#define EXTRA get_global_size(0)\n"} + kernels_marks_source;
  EXPECT_EQ(pieces_of_extra(Marks{context, openclkit::Source{"edited.cl", text}}), 1U);
  const cl::Program built{context.context(), text};
  ASSERT_EQ(built.build(""), CL_SUCCESS);
  EXPECT_EQ(pieces_of_extra(Marks{context, built}), 1U);
}

TEST_F(Splitting, RunTimeDefinitionsAreJudgedByTheirValues) {
  using Tuned = kernels::tuned_marks::Program<float>;
  kernels::tuned_marks::Definitions definitions;
  EXPECT_EQ(pieces_of_extra(Tuned{context, definitions}), 2U);
  for (const char* formula : {"get_global_size(0)", "1 + get_global_size(0)"}) {
    definitions.formula = formula;
    EXPECT_EQ(pieces_of_extra(Tuned{context, definitions}), 1U) << formula;
  }
}

TEST_F(Splitting, LaunchersForCSplitAndRoundAlike) {
  kernels_marks_program program;
  ASSERT_EQ(kernels_marks_build(&program, context.context()(), context.device()(), nullptr), CL_SUCCESS);
  openclkit_range range = openclkit_range_1d(prime);
  range.offset[0] = 5;
  EXPECT_EQ(kernels_marks_launch_with_extra(&program, context.queue()(), range, box.buffer()(), 1, 1),
            CL_SUCCESS);
  EXPECT_EQ(driver.pieces.size(), 2U);
  Cells expected(box.size());
  std::fill_n(&expected[5], prime, 1);
  EXPECT_TRUE(box.read() == expected);

  range.round_up = 1;
  EXPECT_EQ(kernels_marks_launch_asks_size(&program, context.queue()(), range, box.buffer()(), 1, 1),
            CL_SUCCESS);
  EXPECT_EQ(driver.pieces.size(), 3U);
  EXPECT_EQ(driver.pieces.back().global, Sizes{1'000'192});
  context.finish();
  kernels_marks_release(&program);
}

TEST_F(Splitting, OnlyAnAwkwardSizeWithNoLocalSizeIsSplit) {
  const Marks program{context};
  EXPECT_EQ(pieces_of(program, {1 << 20}).size(), 1U);
  EXPECT_EQ(pieces_of(program, {101}).size(), 1U);
  EXPECT_EQ(pieces_of(program, Range{prime}.local(1)).size(), 1U);
  const std::vector<Piece>& pieces = pieces_of(program, {prime});
  ASSERT_EQ(pieces.size(), 2U);
  EXPECT_LT(pieces[0].global[0], 256U);
  EXPECT_GE(pieces[1].local[0], 128U);
}

TEST_F(Splitting, ASimulatorThatLooksForRacesGetsWholeLaunches) {
  driver.type = CL_DEVICE_TYPE_CPU | CL_DEVICE_TYPE_GPU | CL_DEVICE_TYPE_ACCELERATOR;
  EXPECT_EQ(pieces_of(Marks{context}, {prime}).size(), 1U);
}

TEST_F(Splitting, EventsAndTimesCoverEveryPiece) {
  for (const auto order : {cl::QueueProperties::None, cl::QueueProperties::OutOfOrder}) {
    const openclkit::Context other{context.device(), context.context(),
                                   order | cl::QueueProperties::Profiling};
    const Marks program{context};
    cl::UserEvent gate{context.context()};
    cl::Event done;
    box.fill(0);
    const std::vector<Piece>& pieces =
        pieces_of(program, Range{prime}.on(other.queue()).after(gate).record(done));
    ASSERT_EQ(pieces.size(), 2U);
    other.queue().flush();
    EXPECT_NE(pieces[0].event.getInfo<CL_EVENT_COMMAND_EXECUTION_STATUS>(), CL_COMPLETE);
    gate.setStatus(CL_COMPLETE);

    const auto time = static_cast<cl_ulong>(openclkit::elapsed(done).count());
    const Cells cells = box.read(0, prime);
    EXPECT_EQ(std::count(cells.begin(), cells.end(), 0U), 0);
    EXPECT_EQ(time, time_of(pieces[0]) + time_of(pieces[1]));
    other.finish();
    EXPECT_EQ(static_cast<cl_ulong>(openclkit::elapsed(done).count()), time);
  }
}

TEST_F(Splitting, ATimedLaunchGivesItsEventsBackAndKeepsItsTime) {
  cl::Event done[2];
  // The driver's own thread lets go of it too, and then only this test's reference is left.
  const auto references_to_edge = [this](std::size_t launch) {
    const auto count = [&] { return driver.pieces.at(2 * launch).event.getInfo<CL_EVENT_REFERENCE_COUNT>(); };
    for (int wait = 0; wait < 1000 && count() > 1; ++wait) {
      std::this_thread::sleep_for(std::chrono::milliseconds{10});
    }
    return count();
  };
  {
    const Marks program{openclkit::Context{context.queue()}};
    for (cl::Event& event : done) {
      program.plain(Range{prime}.record(event), box, 1024, 1);
      openclkit::wait(event);
      openclkit::wait(driver.pieces[driver.pieces.size() - 2].event);  // old rusticl tells of the edge later
    }
    EXPECT_EQ(references_to_edge(0), 1U);
  }
  EXPECT_EQ(references_to_edge(1), 1U);
  for (std::size_t launch = 0; launch < 2; ++launch) {
    EXPECT_EQ(static_cast<cl_ulong>(openclkit::elapsed(done[launch]).count()),
              time_of(driver.pieces[2 * launch]) + time_of(driver.pieces[2 * launch + 1]));
  }
}

TEST_F(Splitting, ARangeRoundsItselfUp) {
  const Marks program{context};
  EXPECT_EQ(pieces_of(program, Range{1001}.rounded_up())[0].global, Sizes{1024});
  EXPECT_EQ(pieces_of(program, Range{1001}.rounded_up().local(100))[0].global, Sizes{1100});
  EXPECT_EQ(pieces_of(program, Range{1000}.local(100).rounded_up())[0].global, Sizes{1000});
  EXPECT_EQ(pieces_of(program, Range{100, 50}.rounded_up())[0].global, (Sizes{128, 56}));
  EXPECT_EQ(driver.pieces[0].local, (Sizes{32, 8}));
  EXPECT_TRUE(pieces_of(program, Range{0}.rounded_up()).empty());
  expect_error(CL_INVALID_GLOBAL_WORK_SIZE, {"too large to be rounded up"},
               [&] { pieces_of(program, Range{SIZE_MAX}.rounded_up()); });
  expect_error(CL_INVALID_WORK_GROUP_SIZE, {"no work-items"},
               [&] { pieces_of(program, Range{8}.local(0).rounded_up()); });
}

}  // namespace splitting
