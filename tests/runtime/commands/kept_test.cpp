// What a Context keeps between calls: programs, device memory and threads.

#include <sys/wait.h>
#include <unistd.h>

#include <fstream>
#include <optional>

#include "disguise.hpp"
#include "steps.cl.hpp"

namespace kept {

using openclkit::Buffer;
using openclkit::Context;
using Steps = kernels::steps::Program;

constexpr std::size_t count = 1 << 20;

class Kept : public Disguised {
 protected:
  template <typename Work>
  int buffers_made_by(Work work) {
    const int before = driver.buffers_made;
    work();
    return driver.buffers_made - before;
  }
};

TEST_F(Kept, AProgramIsBuiltOnceForEachRecipeAndContext) {
  const cl::Program first = native(Steps{context});
  EXPECT_EQ(native(Steps{context})(), first());
  EXPECT_EQ(driver.builds, 1);
  EXPECT_NE(native(Steps{context, "-D A=1"})(), first());
  EXPECT_NE(native(Steps{Context{context.queue()}})(), first());
  EXPECT_EQ(driver.builds, 3);
}

TEST_F(Kept, ProgramsAreBoundedAndGoWithTheirContext) {
  const auto make = [](const Context& owner, int number) {
    return native(
        openclkit::Program{owner, {"k.cl", "kernel void k() {}", "-D N=" + std::to_string(number)}});
  };
  std::optional<Context> fresh{context.queue()};
  const cl::Program oldest = make(*fresh, 0);
  const cl::Program in_use = make(*fresh, 1);
  for (int number = 2; number < 17; ++number) {
    make(*fresh, number);
  }
  EXPECT_EQ(oldest.getInfo<CL_PROGRAM_REFERENCE_COUNT>(), 1U);
  EXPECT_EQ(make(*fresh, 1)(), in_use());
  fresh.reset();
  EXPECT_EQ(in_use.getInfo<CL_PROGRAM_REFERENCE_COUNT>(), 1U);
}

TEST_F(Kept, AProgramThatIncludesAFileIsBuiltAgain) {
  const std::string header = testing::TempDir() + "kept_" + std::to_string(getpid()) + ".h";
  const openclkit::Source source{"k.cl", "#include \"" + header + "\"\nkernel void k() {}"};
  std::ofstream{header} << "#define VALUE 1\n";
  const cl::Program first = native(openclkit::Program{context, source});
  EXPECT_NE(native(openclkit::Program{context, source})(), first());
  std::remove(header.c_str());
}

TEST_F(Kept, MemoryServesAgainWithItsNewValues) {
  pose_as_discrete_gpu();
  driver.ordinary_delay = {};
  Buffer<int>{context, count}.fill(1);
  EXPECT_EQ(
      buffers_made_by([&] {
        EXPECT_EQ((Buffer<int>{context, count}.read()), std::vector<int>(count));
        EXPECT_EQ((Buffer<int>{context, std::vector<int>(count, 2)}.read()), std::vector<int>(count, 2));
      }),
      0);
  // Another size frees it.
  EXPECT_EQ(buffers_made_by([&] { Buffer<int>{context, 2 * count}; }), 1);
  EXPECT_EQ(buffers_made_by([&] { Buffer<int>{context, count}; }), 1);
}

TEST_F(Kept, MemoryThatMayStillBeUsedDoesNotServeAgain) {
  pose_as_discrete_gpu();
  const Steps program{context};
  const cl::Buffer users = Buffer<int>{context, count}.slice(0, 4).buffer();
  EXPECT_EQ(buffers_made_by([&] { Buffer<int>{context, count}; }), 1);

  cl::UserEvent gate{context.context()};
  program.append(openclkit::Range{1}.after(gate), Buffer<int>{context, count}, 7);
  const Buffer<int> next{context, count};
  gate.setStatus(CL_COMPLETE);
  EXPECT_EQ(next.read(0, 1)[0], 0);
}

TEST_F(Kept, ThreadsStayForTheNextTransferAndDoNotHoldUpAChildOfFork) {
  pose_as_discrete_gpu();
  std::optional<Context> fresh{context.queue()};
  const std::vector<int> values(count, 3);
  Buffer<int>{*fresh, values}.write(values);
  const int threads = driver.threads_started;
  EXPECT_EQ((Buffer<int>{*fresh, values}.read()), values);
  EXPECT_GT(threads, 0);
  EXPECT_EQ(driver.threads_started, threads);

  const pid_t child = fork();
  if (child == 0) {
    alarm(20);
    fresh.reset();
    _exit(0);
  }
  int status = -1;
  waitpid(child, &status, 0);
  EXPECT_EQ(status, 0);
  fresh.reset();
  EXPECT_EQ(driver.threads_running, 0);
}

}  // namespace kept
