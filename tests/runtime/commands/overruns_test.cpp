#include "../../support/expect_error.hpp"
#include "disguise.hpp"
#include "overruns.cl.hpp"
#include "overruns.cl.launchers.h"

namespace overruns {

using openclkit::Buffer;
using openclkit::Range;

class Overruns : public Disguised {
 protected:
  const kernels::overruns::Program program{context};
  Buffer<float> small{context, 1024};
  Buffer<float> large{context, 4096};
};

TEST_F(Overruns, ARangePastABufferOrASliceIsRefused) {
  const auto refused = [](const char* words, const auto& call) {
    expect_error(CL_INVALID_GLOBAL_WORK_SIZE, {"saxpy", words}, call);
  };
  refused("1025 items passes the 1024 elements of x", [&] { program.saxpy({1025}, 2, small, large); });
  refused("y[get_global_id(0)]", [&] { program.saxpy({1025}, 2, large, small.buffer()); });
  refused("100 elements of y", [&] { launch(program, "saxpy", {101}, 2, large, large.slice(0, 100)); });
  refused("1000 items from 25", [&] { program.saxpy(Range{1000}.offset(25), 2, small, small); });
  refused("1100 items", [&] { program.saxpy(Range{1001}.local(100).rounded_up(), 2, small, small); });
  refused("0 elements of x", [&] { program.saxpy({1}, 2, Buffer<float>{context, 0}, small); });
  EXPECT_TRUE(driver.launches.empty());
}

TEST_F(Overruns, ARightLaunchIsNot) {
  program.saxpy(Range{1000}.offset(24), 2, small, large);
  program.saxpy({0}, 2, Buffer<float>{context, 0}, small);
  program.tests_index({4096}, small, 1024);
  EXPECT_EQ(small.read(), std::vector<float>(1024, 1));
}

TEST_F(Overruns, CCountsInTheKernelsElementsAndDimensions) {
  kernels_overruns_program built;
  ASSERT_EQ(kernels_overruns_build(&built, context.context()(), context.device()(), nullptr), CL_SUCCESS);
  const auto weigh = [&](std::size_t bodies, std::size_t rows) {
    return kernels_overruns_launch_weigh(&built, context.queue()(), openclkit_range_2d(bodies, rows),
                                         large.buffer()(), small.buffer()());
  };
  EXPECT_EQ(weigh(512, 256), CL_SUCCESS);
  EXPECT_EQ(weigh(513, 256), CL_INVALID_GLOBAL_WORK_SIZE);
  EXPECT_EQ(weigh(512, 257), CL_INVALID_GLOBAL_WORK_SIZE);
  context.finish();
  kernels_overruns_release(&built);
}

}  // namespace overruns
