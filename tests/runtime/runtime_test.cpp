#include <fstream>
#include <limits>
#include <numeric>
#include <sstream>

#include "../support/expect_error.hpp"
#include "openclkit/openclkit.hpp"

namespace {

using openclkit::Buffer;
using openclkit::Context;
using Ints = std::vector<int>;

const openclkit::Source doubling{"twice.cl",
                                 "kernel void twice(global int* x) { x[get_global_id(0)] *= 2; }"};

class Runtime : public testing::Test {
 protected:
  Context context;
};

TEST(Status, EveryCodeInTheHeadersHasItsName) {
  std::ifstream header{CL_HEADER_PATH};
  int checked = 0;
  for (std::string line; std::getline(header, line);) {
    std::istringstream words{line};
    std::string directive;
    std::string name;
    int code = 0;
    const bool is_status = words >> directive >> name >> code && directive == "#define" && code < 0;
    if (is_status && name != "CL_BUILD_NONE" && name != "CL_BUILD_ERROR" && name != "CL_BUILD_IN_PROGRESS") {
      EXPECT_EQ(openclkit_status_name(code), name);
      ++checked;
    }
  }
  EXPECT_GT(checked, 55);
}

TEST(Status, WhatAWatchdogCausesNamesItAndTheWayOut) {
  for (const cl_int status :
       {CL_OUT_OF_RESOURCES, CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST, CL_INVALID_COMMAND_QUEUE}) {
    expect_error(status, {"watchdog", "split"}, [&] { openclkit::check(status, "clFinish"); });
  }
}

TEST(Status, CheckGivesTheCallTheNameAndTheCause) {
  expect_error(-30, {"clFoo failed with CL_INVALID_VALUE (-30): an argument is wrong"},
               [] { openclkit::check(-30, "clFoo"); });
  expect_error(-4321, {"unknown status (-4321)"}, [] { openclkit::check(-4321, "clFoo"); });
}

TEST_F(Runtime, AContextCanBeMadeFromTheUsersObjects) {
  const Context from_queue{context.queue()};
  EXPECT_EQ(from_queue.context()(), context.context()());
  EXPECT_EQ(from_queue.device()(), context.device()());
  EXPECT_EQ(Context(context.device(), context.context(), context.queue()).queue()(), context.queue()());

  const Context new_queue{context.device(), context.context()};
  EXPECT_EQ(new_queue.context()(), context.context()());
  EXPECT_NE(new_queue.queue()(), context.queue()());

  const Context other{context.device()};
  expect_error(CL_INVALID_CONTEXT, {"another device or context"},
               [&] { Context(context.device(), context.context(), other.queue()); });
}

TEST_F(Runtime, AContextRetainsTheCApisHandles) {
  cl_device_id device = context.device()();
  cl_context raw_context = context.context()();
  cl_command_queue queue = clCreateCommandQueue(raw_context, device, 0, nullptr);
  EXPECT_EQ((Context{device, raw_context, queue}.queue()()), queue);
  EXPECT_EQ((cl::CommandQueue{queue, true}.getInfo<CL_QUEUE_REFERENCE_COUNT>()), 2U);
  const Context from_queue{queue};
  clReleaseCommandQueue(queue);
  EXPECT_EQ(from_queue.context()(), raw_context);
  EXPECT_EQ((Context{device, raw_context}.context()()), raw_context);
  EXPECT_EQ(Context{device}.device()(), device);

  const Buffer<int> owner{context, {1, 2}};
  EXPECT_EQ((Buffer<int>{from_queue, owner.buffer()()}.read()), (Ints{1, 2}));
}

TEST_F(Runtime, ALaunchTakesAnNDRange) {
  const Buffer<int> buffer{context, {1, 1, 1, 1}};
  const openclkit::Program program{context, doubling};
  launch(program, "twice", cl::NDRange{3}, buffer);
  launch(program, "twice", openclkit::Range{cl::NDRange{2}}.local(cl::NDRange{1}).offset(cl::NDRange{2}),
         buffer);
  launch(program, "twice", openclkit::Range{1}.local(cl::NullRange).offset(cl::NullRange), buffer);
  EXPECT_EQ(buffer.read(), (Ints{4, 2, 4, 2}));
  expect_error(CL_INVALID_WORK_DIMENSION, {"0 dimensions"},
               [&] { launch(program, "twice", cl::NullRange, buffer); });
}

TEST_F(Runtime, AListInBracesIsTheValues) {
  EXPECT_EQ((Buffer<int>{context, {5}}.read()), Ints{5});
  EXPECT_EQ((Buffer<int>{context, {0, 6}}.read()), (Ints{0, 6}));
  EXPECT_EQ((Buffer<int>{context, {1, 2, 3}, CL_MEM_READ_ONLY}.read()), (Ints{1, 2, 3}));
  EXPECT_EQ((Buffer<float>{context, {1, 2.5}}.read()), (std::vector<float>{1, 2.5}));
  EXPECT_EQ((Buffer<cl_int2>{context, {{{1, 2}}, {{3, 4}}}}.read()[1].s[0]), 3);
  EXPECT_TRUE((Buffer<int>{context, {}}.empty()));
}

TEST_F(Runtime, UsingAVectorInPlaceIsRefusedWithAWayThatWorks) {
  Ints values{1, 2};
  expect_error(CL_INVALID_VALUE, {"CL_MEM_USE_HOST_PTR", "cl::Buffer{context.context(), CL_MEM_USE_HOST_PTR"},
               [&] { Buffer<int>(context, values, CL_MEM_USE_HOST_PTR); });
  const Buffer<int> in_place{context, cl::Buffer{context.context(), CL_MEM_USE_HOST_PTR,
                                                 values.size() * sizeof(int), values.data()}};
  launch(openclkit::Program{context, doubling}, "twice", {2}, in_place);
  EXPECT_EQ(in_place.map().data(), values.data());
  EXPECT_EQ(values, (Ints{2, 4}));
}

TEST_F(Runtime, ANumberInBracesIsACount) {
  const Buffer<int> buffer{context, 4};
  EXPECT_EQ(buffer.size(), 4U);
  EXPECT_EQ(buffer.size_bytes(), 16U);
}

TEST_F(Runtime, NewMemoryHoldsZerosAndNotWhatWasThereBefore) {
  for (const std::size_t count : {3, 256, 4096, 4097, 300'001}) {
    for (int round = 0; round < 4; ++round) {
      Buffer<int>{context, count, openclkit::uninitialized}.fill(1234567);
      ASSERT_TRUE((Buffer<int>{context, count}.read()) == Ints(count)) << count;
      ASSERT_TRUE((Buffer<char>{context, count}.read()) == std::vector<char>(count)) << count;
      openclkit::Pinned<int> pinned{context, count};
      ASSERT_TRUE(Ints(pinned.begin(), pinned.end()) == Ints(count)) << count;
      std::fill(pinned.begin(), pinned.end(), 7654321);
    }
  }
}

TEST_F(Runtime, ANewBufferDoesNotWaitForTheQueue) {
  cl::UserEvent gate{context.context()};
  const std::vector<cl::Event> waits{gate};
  context.queue().enqueueBarrierWithWaitList(&waits);
  const Buffer<int> large{context, 1 << 20};
  gate.setStatus(CL_COMPLETE);
  EXPECT_EQ(large.read().back(), 0);
}

TEST_F(Runtime, WhatConflictsWithAMappingIsRefused) {
  const openclkit::Program program{
      context, {"copy.cl", "kernel void copy(global const int* x, global int* y) { *y = *x; }"}};
  const std::size_t step = Buffer<int>{context, 1}.slice_alignment();
  Buffer<int> x{context, Ints(2 * step, 5)};
  Buffer<int> y{context, 1};
  {
    const auto written = x.map(0, 1);
    const auto refused = [](const auto& action) {
      expect_error(CL_INVALID_OPERATION, {"still mapped"}, action);
    };
    refused([&] { launch(program, "copy", {1}, x, y); });
    refused([&] { launch(program, "copy", {1}, x.slice(0, 1), y); });
    refused([&] { x.read(); });
    refused([&] { x.fill(1); });
    refused([&] { y.copy_from(x, 0, 1); });
    EXPECT_EQ(x.read(step, 1), Ints{5});
  }
  const auto read = std::as_const(x).map();
  launch(program, "copy", {1}, x, y);
  EXPECT_EQ(y.read(), Ints{5});
  expect_error(CL_INVALID_OPERATION, {"argument 2", "still mapped"},
               [&] { launch(program, "copy", {1}, y, x); });
}

TEST_F(Runtime, ASourceKeepsItsOwnText) {
  const auto made = [] { return openclkit::Source{std::string(40, 'a'), doubling.text}; };
  const openclkit::Source source = made();
  const Buffer<int> values{context, {21}};
  launch(openclkit::Program{context, source}, "twice", {1}, values);
  EXPECT_EQ(values.read(), Ints{42});
}

TEST_F(Runtime, BuffersAreReadWrittenFilledAndCopiedInElements) {
  Buffer<int> buffer{context, Ints{0, 1, 2, 3, 4, 5}};
  buffer.write({10, 11}, 1);
  buffer.fill(7, 4, 2);
  EXPECT_EQ(buffer.read(), (Ints{0, 10, 11, 3, 7, 7}));
  EXPECT_EQ(buffer.read(2, 2), (Ints{11, 3}));

  Buffer<int> other{context, 8};
  other.fill(-1);
  other.copy_from(buffer);
  other.copy_from(buffer, 1, 1, 7);
  EXPECT_EQ(other.read(), (Ints{0, 10, 11, 3, 7, 7, -1, 10}));
}

TEST_F(Runtime, FillTakesElementsOfAnySize) {
  using Triple = std::array<int, 3>;
  Buffer<Triple> buffer{context, std::vector<Triple>(3)};
  buffer.fill({1, 2, 3}, 1, 2);
  EXPECT_EQ(buffer.read(), (std::vector<Triple>{{0, 0, 0}, {1, 2, 3}, {1, 2, 3}}));
}

TEST_F(Runtime, AMappingEndsWithItsScope) {
  Buffer<int> buffer{context, Ints(4)};
  {
    const auto mapped = buffer.map(1, 3);
    std::iota(mapped.begin(), mapped.end(), 1);
    expect_error(CL_INVALID_VALUE, {"index 3", "3 elements"}, [&] { mapped[3] = 0; });
  }
  launch(openclkit::Program{context, doubling}, "twice", {4}, buffer);
  auto mapped = std::as_const(buffer).map();
  EXPECT_EQ(Ints(mapped.begin(), mapped.end()), (Ints{0, 2, 4, 6}));
  mapped.unmap();
  EXPECT_EQ(mapped.size(), 0U);
}

TEST_F(Runtime, OutOfBoundsIsRefusedAndChangesNothing) {
  Buffer<int> buffer{context, Ints{1, 2, 3}};
  const Buffer<int> larger{context, Ints(4)};
  const std::size_t wraps = std::numeric_limits<std::size_t>::max();
  expect_error(CL_INVALID_VALUE, {"Buffer::read", "2 elements at offset 2", "buffer of 3"},
               [&] { buffer.read(2, 2); });
  expect_error(CL_INVALID_VALUE, {"Buffer::read"}, [&] { buffer.read(2, wraps); });
  expect_error(CL_INVALID_VALUE, {"Buffer::write"}, [&] { buffer.write(Ints(4)); });
  expect_error(CL_INVALID_VALUE, {"Buffer::fill"}, [&] { buffer.fill(0, 4, 0); });
  expect_error(CL_INVALID_VALUE, {"Buffer::map"}, [&] { static_cast<void>(buffer.map(3, 1)); });
  expect_error(CL_INVALID_VALUE, {"the destination"}, [&] { buffer.copy_from(larger); });
  expect_error(CL_INVALID_VALUE, {"the source"}, [&] { buffer.copy_from(larger, 3, 2); });
  expect_error(CL_INVALID_VALUE, {"-1 is negative"}, [&] { buffer.read(-1, 1); });
  expect_error(CL_MEM_COPY_OVERLAP, {"overlap"}, [&] { buffer.copy_from(buffer, 0, 2, 1); });
  EXPECT_EQ(buffer.read(), (Ints{1, 2, 3}));
}

TEST_F(Runtime, ZeroElementsIsFine) {
  Buffer<int> empty{context, Ints{}};
  empty.write({});
  empty.fill(1);
  empty.copy_from(Buffer<int>{context, 0});
  launch(openclkit::Program{context, doubling}, "twice", {empty.size()}, empty);
  EXPECT_EQ(empty.map().size(), 0U);
  EXPECT_EQ(empty.read(), Ints{});
  EXPECT_EQ(Buffer<int>{}.read(), Ints{});
}

TEST_F(Runtime, ASizePastTheDevicesLimitGivesBothNumbers) {
  const cl_ulong limit = context.device().getInfo<CL_DEVICE_MAX_MEM_ALLOC_SIZE>();
  const cl_ulong count = limit / 4 + 1;
  expect_error(CL_INVALID_BUFFER_SIZE,
               {std::to_string(count * 4) + " bytes", std::to_string(limit) + " bytes"},
               [&] { Buffer<int>(context, count); });
  expect_error(CL_INVALID_BUFFER_SIZE, {"largest buffer"},
               [&] { Buffer<int>(context, std::numeric_limits<std::size_t>::max() / 4 + 2); });
}

TEST_F(Runtime, ABufferCanShareTheUsersMemory) {
  const cl::Buffer memory{context.context(), CL_MEM_READ_WRITE, 12};
  Buffer<int>{context, memory}.fill(5);
  EXPECT_EQ((Buffer<int>{context, memory}.read()), (Ints{5, 5, 5}));
  expect_error(CL_INVALID_BUFFER_SIZE, {"12 bytes", "8 bytes"}, [&] { Buffer<double>(context, memory); });
}

TEST_F(Runtime, BuffersOfTwoContextsDoNotMix) {
  const Context other{context.device()};
  const Buffer<int> foreign{other, Ints{1}};
  expect_error(CL_INVALID_CONTEXT, {"different contexts"},
               [&] { Buffer<int>(context, 1).copy_from(foreign); });
  expect_error(CL_INVALID_CONTEXT, {"another context"}, [&] { Buffer<int>(context, foreign.buffer()); });
}

TEST_F(Runtime, ABufferOutlivesItsContextAndCanBeMoved) {
  Buffer<int> buffer;
  buffer = Buffer<int>{Context{}, Ints{1, 2}};
  const Buffer<int> moved{std::move(buffer)};
  EXPECT_EQ(moved.read(), (Ints{1, 2}));
}

TEST_F(Runtime, TimingNeedsAProfilingQueue) {
  const auto time_on = [](const Context& where) {
    Buffer<int> buffer{where, Ints(4096)};
    cl::Event event;
    launch(openclkit::Program{where, doubling}, "twice", openclkit::Range{4096}.record(event), buffer);
    return openclkit::elapsed(event);
  };
  EXPECT_GT(time_on(Context{cl::QueueProperties::Profiling}).count(), 0);
  expect_error(CL_PROFILING_INFO_NOT_AVAILABLE, {"QueueProperties::Profiling"}, [&] { time_on(context); });
}

}  // namespace
