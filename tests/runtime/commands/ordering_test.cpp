#include <gtest/gtest.h>

#include "steps.cl.hpp"

namespace ordering {

using openclkit::Buffer;
using openclkit::Context;
using Ints = std::vector<int>;

class OutOfOrder : public testing::Test {
 protected:
  // The buffer holds 1 once the launch has ended.
  Buffer<int> busy_buffer() const {
    Buffer<int> buffer{context, {0}};
    program.slowly_append({1}, buffer, 1);
    return buffer;
  }

  Ints final_values(const Buffer<int>& buffer) const {
    context.finish();
    return buffer.read();
  }

  const Context context{cl::QueueProperties::OutOfOrder};
  const kernels::steps::Program program{context};
};

TEST_F(OutOfOrder, WhatReadsComesAfterALaunch) {
  EXPECT_EQ(busy_buffer().read(), Ints{1});
  EXPECT_EQ(busy_buffer().map()[0], 1);
  EXPECT_EQ(busy_buffer().slice(0, 1).read(), Ints{1});
  Buffer<int> copy{context, 1};
  copy.copy_from(busy_buffer());
  EXPECT_EQ(copy.read(), Ints{1});
  Ints values{0};
  busy_buffer().read_async(values);
  context.finish();
  EXPECT_EQ(values, Ints{1});
}

TEST_F(OutOfOrder, WhatWritesComesAfterALaunch) {
  Buffer<int> buffer = busy_buffer();
  buffer.write({5});
  EXPECT_EQ(final_values(buffer), Ints{5});
  buffer = busy_buffer();
  buffer.fill(6);
  EXPECT_EQ(final_values(buffer), Ints{6});
  buffer = busy_buffer();
  const Ints seven{7};
  buffer.write_async(seven);
  EXPECT_EQ(final_values(buffer), seven);
}

TEST_F(OutOfOrder, LaunchesKeepTheOrderOfTheirCalls) {
  const Buffer<int> buffer = busy_buffer();
  program.append({1}, buffer, 2);
  program.slowly_append({1}, buffer, 3);
  launch(program, "append", {1}, buffer, 4);
  EXPECT_EQ(buffer.read(), Ints{1234});
}

TEST(Mappings, EndingOneOfTwoAtOneAddressFreesItsOwnElements) {
  openclkit::Buffer<int> buffer{openclkit::Context{}, 1000};
  auto whole = buffer.map();
  auto start = buffer.map(0, 10);
  whole.unmap();
  EXPECT_NO_THROW(buffer.fill(1, 500, 10));
  EXPECT_THROW(buffer.fill(1, 5, 10), openclkit::Error);
}

TEST_F(OutOfOrder, SoDoThoseOnAnotherQueue) {
  const Context in_order{context.device(), context.context()};
  const kernels::steps::Program steps{in_order};
  const Buffer<int> buffer{in_order, {0}};
  const auto there = openclkit::Range{1}.on(context.queue());
  Ints values{0};
  steps.slowly_append(there, buffer, 1);
  steps.append(there, buffer, 2);
  buffer.read_async(values, openclkit::Transfer{}.on(context.queue()));
  context.finish();
  EXPECT_EQ(values, Ints{12});
}

// Oclgrind's events do not keep their queue alive.
TEST(FinishedEvent, CanBeWaitedForAfterItsQueueHasGone) {
  const Context context;
  Buffer<int> buffer{context, {0}};
  cl::Event written;
  {
    const int value = 4;
    const cl::CommandQueue uploads{context.context(), context.device()};
    uploads.enqueueWriteBuffer(buffer.buffer(), CL_TRUE, 0, sizeof value, &value, nullptr, &written);
    uploads.finish();
  }
  kernels::steps::Program{context}.append(openclkit::Range{1}.after(written), buffer, 2);
  EXPECT_EQ(buffer.read(), Ints{42});
}

}  // namespace ordering
