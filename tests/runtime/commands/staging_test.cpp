#include <cstdlib>
#include <random>
#include <thread>

#include "../../support/expect_error.hpp"
#include "disguise.hpp"
#include "steps.cl.hpp"

namespace staging {

using openclkit::Buffer;
using openclkit::Context;
using Bytes = std::vector<cl_uchar>;

constexpr std::size_t mebibyte = std::size_t{1} << 20;

// Large enough to be staged. The period is a prime, so a chunk in the wrong place shows.
const Bytes& pattern() {
  static const Bytes bytes = [] {
    std::mt19937 random{1};
    Bytes made(100'003);
    std::generate(made.begin(), made.end(), [&] { return static_cast<cl_uchar>(random()); });
    const Bytes period = made;
    while (made.size() < 40 * mebibyte) {
      made.insert(made.end(), period.begin(), period.end());
    }
    return made;
  }();
  return bytes;
}

class Staging : public Disguised {
 protected:
  Staging() { pose_as_discrete_gpu(); }

  // Returns whether any thread was started.
  bool there_and_back(cl_mem_flags flags = CL_MEM_READ_WRITE, bool is_allowed = true) {
    const int threads_before = driver.threads_started;
    {
      const Context fresh{context.queue()};
      fresh.allow_staging(is_allowed);
      Buffer<cl_uchar> buffer{fresh, pattern().size(), openclkit::MemoryFlags{flags}};
      buffer.write(pattern());
      Bytes back(buffer.size());
      buffer.read_into(back.data(), back.size());
      EXPECT_TRUE(back == pattern());
    }
    EXPECT_EQ(driver.threads_running, 0);
    EXPECT_EQ(driver.mappings, 0);
    return driver.threads_started > threads_before;
  }

  // Without the kit.
  Bytes contents(const Buffer<cl_uchar>& buffer) const {
    Bytes bytes(buffer.size());
    EXPECT_EQ(context.queue().enqueueReadBuffer(buffer.buffer(), CL_TRUE, 0, bytes.size(), bytes.data()),
              CL_SUCCESS);
    return bytes;
  }
};

TEST_F(Staging, LargeTransfersUseThreadsAndBoundedMemoryAndLeaveNothing) {
  driver.processors = 64;
  EXPECT_TRUE(there_and_back());
  EXPECT_LE(driver.pinned_bytes, 24 * mebibyte);
}

TEST_F(Staging, AnySizeAtAnyOffsetArrivesExactly) {
  const Context fresh{context.queue()};
  Bytes expected = pattern();
  Buffer<cl_uchar> buffer{fresh, expected};
  EXPECT_GT(driver.threads_started, 0);
  std::mt19937 random{2};
  for (int round = 0; round < 6; ++round) {
    const std::size_t count = (4 + round * 6) * mebibyte + (round < 3 ? round - 1 : random() % mebibyte);
    const std::size_t offset = random() % (expected.size() - count);
    std::copy_n(&pattern()[round], count, &expected[offset]);
    buffer.write_from(&pattern()[round], count, offset);

    Bytes back(count + 2, 0xAA);
    buffer.read_into(&back[1], count, offset / 2);
    EXPECT_TRUE(std::equal(back.begin() + 1, back.end() - 1, &expected[offset / 2])) << round;
    EXPECT_TRUE(back.front() == 0xAA && back.back() == 0xAA) << round;
  }
  EXPECT_TRUE(contents(buffer) == expected);
}

TEST_F(Staging, ItComesAfterWhatTheQueueHolds) {
  const Context fresh{context.queue()};
  const kernels::steps::Program program{fresh};
  std::vector<int> values(8 * mebibyte, 1);
  Buffer<int> buffer{fresh, values};
  program.slowly_append({1}, buffer, 2);
  buffer.read_into(values.data(), values.size());
  EXPECT_EQ(values[0], 12);
  program.slowly_append({1}, buffer, 3);
  buffer.write(values);
  program.append({1}, buffer, 4);
  EXPECT_EQ(buffer.read(0, 1)[0], 124);
}

TEST_F(Staging, ThreadsMayShareAContext) {
  const Context fresh{context.queue()};
  constexpr std::size_t count = 32 * mebibyte;
  std::vector<Buffer<cl_uchar>> buffers;
  std::vector<std::thread> threads;
  buffers.reserve(3);
  for (std::size_t start = 0; start < 3; ++start) {
    threads.emplace_back([values = &pattern()[start], &buffer = buffers.emplace_back(fresh, count)] {
      for (int round = 0; round < 2; ++round) {
        buffer.write_from(values + round, count);
        const Bytes back = buffer.read();
        EXPECT_TRUE(std::equal(back.begin(), back.end(), values + round));
      }
    });
  }
  for (std::thread& thread : threads) {
    thread.join();
  }
  EXPECT_GT(driver.threads_started, 0);
}

TEST_F(Staging, ItFallsBackWithoutThreadsOrPinnedMemory) {
  for (const int most : {0, 1, 3}) {
    driver.most_threads = most;
    EXPECT_EQ(there_and_back(), most > 0);
  }
  driver.refuses_pinned_memory = true;
  EXPECT_FALSE(there_and_back());
}

TEST_F(Staging, ATransferWaitsForPinningOnlyIfItRepaysIt) {
  const Bytes values(256 * mebibyte, 1);
  const Context fresh{context.queue()};
  Buffer<cl_uchar> adopted{fresh, cl::Buffer{context.context(), CL_MEM_READ_WRITE, values.size()}};
  adopted.write(pattern());
  EXPECT_EQ(driver.pinned_bytes, 0U);
  adopted.write(values);
  EXPECT_GT(driver.threads_started, 0);
  EXPECT_TRUE(contents(adopted) == values);
}

TEST_F(Staging, MemoryThatMovesAsFastAsPinnedMemoryGoesDirectly) {
  driver.pinned_delay = std::chrono::milliseconds{200};
  driver.ordinary_delay = {};
  EXPECT_FALSE(there_and_back());
  EXPECT_GT(driver.pinned_bytes, 0U);
}

TEST_F(Staging, TheKitsPinnedMemoryGoesInOneTransfer) {
  const Context fresh{context.queue()};
  openclkit::Pinned<cl_uchar> pinned{fresh, pattern().size()};
  std::copy(pattern().begin(), pattern().end(), pinned.begin());
  Buffer<cl_uchar> buffer{fresh, pinned.size()};
  const int transfers_before = driver.transfers;
  buffer.write_from(pinned.data(), pinned.size());
  EXPECT_EQ(driver.transfers, transfers_before + 1);
  EXPECT_TRUE(contents(buffer) == pattern());
}

TEST_F(Staging, ItCanBeTurnedOff) {
  EXPECT_FALSE(there_and_back(CL_MEM_READ_WRITE, false));
  setenv("OPENCLKIT_STAGING", "Off", 1);
  EXPECT_FALSE(there_and_back());
  unsetenv("OPENCLKIT_STAGING");
  EXPECT_EQ(driver.transfers, 4);
  EXPECT_EQ(driver.pinned_bytes, 0U);
}

TEST_F(Staging, WhereItCannotGainTheWayIsDirect) {
  Buffer<cl_uchar>{context, mebibyte}.write_from(pattern().data(), mebibyte);
  EXPECT_FALSE(there_and_back(CL_MEM_ALLOC_HOST_PTR));
  driver.processors = 2;
  EXPECT_FALSE(there_and_back());
  driver.processors = 8;
  driver.shares_host_memory = CL_TRUE;
  EXPECT_FALSE(there_and_back());
  EXPECT_EQ(driver.transfers, 7);
}

TEST_F(Staging, ABufferThatTheHostMayNotWriteStillGetsItsValues) {
  const Buffer<cl_uchar> buffer{context, pattern(), CL_MEM_READ_ONLY | CL_MEM_HOST_READ_ONLY};
  EXPECT_TRUE(contents(buffer) == pattern());
}

TEST_F(Staging, AChunkThatFailsIsAnErrorAndTheNextTransferWorks) {
  const Context fresh{context.queue()};
  Buffer<cl_uchar> buffer{fresh, pattern().size()};
  driver.failing_transfer = 20;
  expect_error(CL_OUT_OF_RESOURCES, {"clEnqueueWriteBuffer"}, [&] { buffer.write(pattern()); });
  driver.failing_transfer = driver.transfers + 20;
  expect_error(CL_OUT_OF_RESOURCES, {"clEnqueueReadBuffer"}, [&] { buffer.read(); });
  buffer.write(pattern());
  EXPECT_TRUE(contents(buffer) == pattern());
}

TEST_F(Staging, OnIntelsDriverOnlyItsOwnFlagKeepsABufferOnTheHost) {
  driver.extensions = "cl_intel_mem_force_host_memory";
  EXPECT_TRUE(there_and_back(CL_MEM_ALLOC_HOST_PTR));
  EXPECT_FALSE(there_and_back(1U << 20));
}

TEST_F(Staging, IntelsDriverIsToldToKeepPinnedMemoryOnTheHost) {
  driver.extensions = "cl_khr_il_program";
  const openclkit::Pinned<int> elsewhere{context, 1};
  const cl_mem_flags usual = CL_MEM_READ_WRITE | CL_MEM_ALLOC_HOST_PTR;
  EXPECT_EQ(driver.last_flags, usual);
  driver.extensions = "cl_khr_il_program cl_intel_mem_force_host_memory";
  const openclkit::Pinned<int> on_intel{context, 1};
  EXPECT_EQ(driver.last_flags, usual | 1U << 20);
}

}  // namespace staging
