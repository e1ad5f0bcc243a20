#include <optional>
#include <thread>

#include "../../support/expect_error.hpp"
#include "ranges.cl.hpp"

namespace {

using openclkit::Buffer;
using openclkit::Context;
using openclkit::Local;
using openclkit::Range;
using Ints = std::vector<int>;
using Sizes = std::vector<cl_ulong>;

class Launch : public testing::Test {
 protected:
  // The number of dimensions, then the global size, the local size and the offset.
  Sizes describe(const Range& range) const {
    Buffer<cl_ulong> seen{context, 10};
    program.describe(range, seen);
    return seen.read();
  }

  Context context{cl::QueueProperties::Profiling};
  const kernels::ranges::Program program{context};
  Buffer<int> out{context, Ints{0}};
};

TEST_F(Launch, RangesOfEachDimensionAndAnyIntegers) {
  EXPECT_EQ(describe(Range{6}.local(2).offset(5)), (Sizes{1, 6, 1, 1, 2, 1, 1, 5, 0, 0}));
  EXPECT_EQ(describe(Range{short{6}, 4ULL}.local(3, 2U)), (Sizes{2, 6, 4, 1, 3, 2, 1, 0, 0, 0}));
  EXPECT_EQ(describe(Range{2, 4, 6}.offset(1, 2, 3).local(1, 2, 3)), (Sizes{3, 2, 4, 6, 1, 2, 3, 1, 2, 3}));
  expect_error(CL_INVALID_VALUE, {"-1", "negative"}, [&] { program.add({-1}, out, 1); });
}

TEST_F(Launch, AnEmptyRangeDoesNothingButGivesItsEvent) {
  cl::Event done;
  program.add(Range{0}.record(done), out, 1);
  openclkit::wait(done);
  EXPECT_EQ(out.read(), Ints{0});
}

TEST_F(Launch, ARequiredWorkGroupIsTheDefault) {
  program.fixed_group({8, 4}, out);
  EXPECT_EQ(out.read(), Ints{42});
  expect_error(CL_INVALID_WORK_GROUP_SIZE, {"fixed_group", "requires a work-group of 4 x 2 x 1"}, [&] {
    program.fixed_group(Range{8, 4}.local(2, 2), out);
  });
  expect_error(CL_INVALID_WORK_GROUP_SIZE, {"requires a work-group of 4 x 2 x 1"},
               [&] { program.fixed_group({8}, out); });
}

TEST_F(Launch, EventsOrderLaunchesOnTwoQueues) {
  const Context second{context.device(), context.context()};
  cl::UserEvent gate{context.context()};
  cl::Event first;
  cl::Event last;
  program.add(Range{1}.after(gate).record(first), out, 1);
  program.add(Range{1}.on(second.queue()).after(first).record(last), out, 10);
  EXPECT_EQ(last.getInfo<CL_EVENT_COMMAND_QUEUE>()(), second.queue()());
  EXPECT_NE(last.getInfo<CL_EVENT_COMMAND_EXECUTION_STATUS>(), CL_COMPLETE);
  gate.setStatus(CL_COMPLETE);
  openclkit::wait(last);
  EXPECT_EQ(out.read(), Ints{11});
  EXPECT_GT(openclkit::elapsed(first).count(), 0);
}

TEST_F(Launch, BadWorkGroupsAreExplained) {
  const std::size_t most = context.device().getInfo<CL_DEVICE_MAX_WORK_GROUP_SIZE>();
  const std::string too_many = std::to_string(2 * most);
  expect_error(CL_INVALID_WORK_GROUP_SIZE, {"kernel add", too_many, "too large"}, [&] {
    program.add(Range{2 * most}.local(2 * most), Buffer<int>{context, 2 * most}, 1);
  });
  expect_error(CL_INVALID_WORK_GROUP_SIZE, {"too large"}, [&] {
    describe(Range{most, most}.local(most, most));
  });
  expect_error(CL_INVALID_WORK_GROUP_SIZE,
               {"local size 4 x 3 does not divide the global size 8 x 8", "round"}, [&] {
                 describe(Range{8, 8}.local(4, 3));
               });
  expect_error(CL_INVALID_WORK_GROUP_SIZE, {"no work-items"}, [&] { describe(Range{8}.local(0)); });
  expect_error(CL_INVALID_WORK_DIMENSION, {"8 x 8", "local size 4"}, [&] { describe(Range{8, 8}.local(4)); });
  expect_error(CL_INVALID_WORK_DIMENSION, {"offset 1 x 1"}, [&] { describe(Range{8}.offset(1, 1)); });
}

TEST_F(Launch, TooMuchLocalMemoryIsExplained) {
  const cl_ulong limit = context.device().getInfo<CL_DEVICE_LOCAL_MEM_SIZE>();
  const std::string has = "has " + std::to_string(limit);
  const Local<int> over_half{limit / sizeof(int) / 2 + 1};
  const Local<int> one{1};
  expect_error(CL_OUT_OF_RESOURCES, {"two_locals", "local memory", has},
               [&] { program.two_locals({1}, out, over_half, over_half); });
  expect_error(CL_OUT_OF_RESOURCES, {"local memory"},
               [&] { program.two_locals({1}, out, one, Local<int>{SIZE_MAX / 4 + 2}); });
  expect_error(CL_INVALID_ARG_SIZE, {"local int* b", "at least one"},
               [&] { program.two_locals({1}, out, one, Local<int>{0}); });
  program.two_locals({1}, out, over_half, one);
  EXPECT_EQ(out.read(), Ints{3});
}

TEST_F(Launch, WhatComesFromAnotherContextIsRefused) {
  const Context other;
  const Buffer<int> foreign{other, Ints{0}};
  cl::Event event;
  kernels::ranges::Program{other}.add(Range{1}.record(event), foreign, 1);
  other.finish();
  const auto refused = [](const char* what, auto call) {
    expect_error(CL_INVALID_CONTEXT, {what, "another context"}, call);
  };
  refused("(global int* out) of kernel add", [&] { program.add({1}, foreign, 1); });
  refused("(global int* out) of kernel add", [&] { program.add({1}, foreign.buffer(), 1); });
  refused("queue", [&] { program.add(Range{1}.on(other.queue()), out, 1); });
  refused("event", [&] { program.add(Range{1}.after(event), out, 1); });
  expect_error(CL_INVALID_EVENT_WAIT_LIST, {"never recorded"},
               [&] { program.add(Range{1}.after(cl::Event{}), out, 1); });
}

TEST_F(Launch, ThreadsMayShareAProgramFromItsFirstLaunch) {
  constexpr int launches = 200;
  std::vector<Buffer<int>> totals;
  std::vector<std::thread> threads;
  totals.reserve(4);
  threads.reserve(4);
  for (int amount = 1; amount <= 4; ++amount) {
    threads.emplace_back([this, amount, &total = totals.emplace_back(context, Ints{0})] {
      for (int i = 0; i < launches; ++i) {
        program.add({1}, total, amount);
        openclkit::launch(program, "add", {1}, total, amount);
      }
    });
  }
  for (int i = 0; i < 4; ++i) {
    threads[i].join();
    EXPECT_EQ(totals[i].read(), Ints{2 * launches * (i + 1)});
  }
}

TEST_F(Launch, ByNameChecksWhatTheDriverTells) {
  const auto refused = [&](cl_int status, const char* why, const auto&... arguments) {
    expect_error(status, {"kernel add", why}, [&] { openclkit::launch(program, "add", {1}, arguments...); });
  };
  refused(CL_INVALID_KERNEL_ARGS, "takes 2 arguments, and 1 were given", out);
  refused(CL_INVALID_ARG_VALUE, "a Buffer of type float", Buffer<float>{context, 1}, 1);
  refused(CL_INVALID_ARG_VALUE, "(global int* out) of", std::size_t{1}, 1);
  refused(CL_INVALID_ARG_VALUE, "given a Local", Local<int>{1}, 1);
  refused(CL_INVALID_ARG_VALUE, "a value of type short2", out, cl_short2{});
  refused(CL_INVALID_ARG_VALUE, "does not fit", out, 1LL << 40);
  openclkit::launch(program, "add", {1}, out.buffer(), 3L);
  EXPECT_EQ(out.read(), Ints{3});
}

TEST_F(Launch, ALocalArrayNeedsALocalSize) {
  const auto refused = [](const auto& action) {
    expect_error(CL_INVALID_WORK_GROUP_SIZE, {"local memory", ".local(64)"}, action);
  };
  const Local<int> room{64};
  refused([&] { program.two_locals({128}, out, room, room); });
  refused([&] { program.two_locals(openclkit::Range{128}.rounded_up(), out, room, cl::Local(256)); });
  refused([&] { openclkit::launch(program, "two_locals", {128}, out, room, room); });
  refused([&] { program.own_tile({128}, out); });
  program.own_tile(openclkit::Range{128}.local(4), out);
  EXPECT_EQ(out.read(), Ints{3});
}

// In groups of PoCL's own choice, these arrays overflow its stack.
TEST_F(Launch, ALargePrivateArrayRunsWithNoLocalSize) {
  const Buffer<int> found{context, 16384};
  program.look_up({found.size()}, found, 3);
  EXPECT_EQ(found.read()[1], 4);
}

TEST_F(Launch, KernelObjectsAreTheCallersOwn) {
  cl::Kernel kernel = program.kernel("add");
  kernel.setArg(0, out.buffer());
  kernel.setArg(1, 100);
  program.add({1}, out, 1);
  ASSERT_EQ(context.queue().enqueueNDRangeKernel(kernel, cl::NullRange, cl::NDRange{1}), CL_SUCCESS);
  EXPECT_EQ(out.read(), Ints{101});
  expect_error(CL_INVALID_KERNEL_NAME, {"ranges.cl has no kernel \"ad\"", "describe", "two_locals"},
               [&] { program.kernel("ad"); });
}

struct Counter : kernels::ranges::Program {
  using Program::Program;
  void count(const Buffer<int>& total) const { add({1}, total, 1); }
};

TEST_F(Launch, AProgramCanBeDerivedFromAndCopied) {
  std::optional<Counter> original{std::in_place, context};
  const Counter copy = *original;
  original.reset();
  copy.count(out);
  EXPECT_EQ(out.read(), Ints{1});
}

TEST_F(Launch, OptionsFollowTheSourcesOwn) {
  const openclkit::Source source{"sum.cl", "kernel void sum(global int* out) { *out = A + B; }", "-D A=1"};
  openclkit::launch(openclkit::Program{context, source, "-D B=20"}, "sum", {1}, out);
  EXPECT_EQ(out.read(), Ints{21});
}

TEST_F(Launch, AKernelWithNoParametersCostsTheOthersNoChecks) {
  const openclkit::Program two{
      context, {"two.cl", "kernel void a(void) {} kernel void b() {} kernel void c(global float* x) {}"}};
  openclkit::launch(two, "a", {1});
  openclkit::launch(two, "b", {1});
  expect_error(CL_INVALID_ARG_VALUE, {"global float* x", "a Buffer of type int"},
               [&] { openclkit::launch(two, "c", {1}, out); });
}

TEST_F(Launch, AProgramWithNoKernelsSaysSo) {
  const openclkit::Program empty{context, {"empty.cl", "int helper(void) { return 1; }"}};
  expect_error(CL_INVALID_KERNEL_NAME, {"no kernels at all"}, [&] { openclkit::launch(empty, "a", {1}); });
}

TEST_F(Launch, AFailedBuildCarriesItsLogWithTheUsersLine) {
  const openclkit::Source source{
      "typo.cl", "#line 40 \"typo.cl\"\nkernel void f(global int* out) {\n*out = missing;\n}\n"};
  expect_error(CL_BUILD_PROGRAM_FAILURE, {"clBuildProgram of typo.cl", "\"-D N=4\"", "typo.cl:41", "missing"},
               [&] {
                 openclkit::Program{context, source, "-D N=4"};
               });
}

}  // namespace
