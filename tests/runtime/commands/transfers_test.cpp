#include <numeric>

#include "../../support/expect_error.hpp"
#include "disguise.hpp"
#include "steps.cl.hpp"

namespace transfers {

using openclkit::Buffer;
using openclkit::Context;
using openclkit::Pinned;
using openclkit::Transfer;
using Ints = std::vector<int>;
using Transfers = Disguised;

TEST_F(Transfers, EventsOrderThemOnThreeQueuesAndNoneWaits) {
  const Context uploads{context.device(), context.context()};
  const Context downloads{context.device(), context.context()};
  const kernels::steps::Program program{context};
  Pinned<int> input{context, 2};
  Pinned<int> output{context, 3};
  std::iota(input.begin(), input.end(), 1);
  Buffer<int> first{context, {9, 9, 9}};
  Buffer<int> second{context, {0, 0, 0, 0}};
  cl::UserEvent gate{context.context()};
  cl::Event written;
  cl::Event copied;
  cl::Event read;

  first.write_async(input, Transfer{}.offset(1).on(uploads.queue()).after(gate).record(written));
  program.append(openclkit::Range{3}.after(written), first, 5);
  second.copy_from_async(first, Transfer{}.offset(1).record(copied));
  second.read_async(output, Transfer{}.offset(1).on(downloads.queue()).after(copied).record(read));
  EXPECT_EQ(read.getInfo<CL_EVENT_COMMAND_QUEUE>()(), downloads.queue()());
  EXPECT_NE(read.getInfo<CL_EVENT_COMMAND_EXECUTION_STATUS>(), CL_COMPLETE);

  gate.setStatus(CL_COMPLETE);
  openclkit::wait(read);
  EXPECT_EQ(Ints(output.begin(), output.end()), (Ints{95, 15, 25}));
}

TEST_F(Transfers, CommandsOnOneBufferKeepTheirOrderAcrossQueues) {
  const Context other{context.device(), context.context()};
  const kernels::steps::Program here{context};
  const kernels::steps::Program there{other};
  const auto on_other = openclkit::Range{1}.on(other.queue());
  Buffer<int> buffer{context, {0}};
  here.slowly_append({1}, buffer, 1);
  there.append({1}, buffer, 2);
  here.slowly_append(on_other, buffer, 3);
  here.append({1}, buffer.slice(0, 1), 4);
  there.slowly_append({1}, buffer, 5);
  EXPECT_EQ(buffer.read(), Ints{12345});
  there.slowly_append({1}, buffer, 6);
  EXPECT_EQ(buffer.map()[0], 123456);
  there.slowly_append({1}, buffer, 7);
  buffer.fill(8);
  other.finish();
  EXPECT_EQ(buffer.read(), Ints{8});
}

TEST_F(Transfers, ThoseThatDoNotConflictDoNotWaitForEachOther) {
  const Context other{context.device(), context.context()};
  const std::size_t step = Buffer<int>{context, 1}.slice_alignment();
  Buffer<int> whole{context, Ints(2 * step, 1)};
  Ints held(1);
  const Ints two{2};
  cl::UserEvent gate{context.context()};
  whole.slice(0, 1).read_async(held, Transfer{}.on(other.queue()).after(gate));
  whole.write(two, step);
  EXPECT_EQ(whole.read(0, 1), Ints{1});
  whole.write_async(two);
  gate.setStatus(CL_COMPLETE);
  EXPECT_EQ(whole.read(0, 1), two);
  other.finish();
  EXPECT_EQ(held, Ints{1});
}

TEST_F(Transfers, FinishWaitsForWhatWasFlushed) {
  const kernels::steps::Program program{context};
  const Buffer<int> buffer{context, {0}};
  Ints values{0};
  Ints seen;
  for (const Context& waiting : {context, Context{context.queue()}}) {
    program.slowly_append({1}, buffer, 1);
    buffer.read_async(values);
    context.queue().flush();
    waiting.finish();
    seen.push_back(values[0]);
  }
  EXPECT_EQ(seen, (Ints{1, 11}));
}

TEST_F(Transfers, OneOfNoElementsStillGivesItsEvent) {
  Buffer<int> buffer{context, 0};
  const Pinned<int> nothing{context, 0};
  cl::Event done;
  buffer.write_async(nothing, Transfer{}.record(done));
  openclkit::wait(done);
  EXPECT_EQ(driver.transfers, 0);
}

TEST_F(Transfers, WrongOnesAreRefused) {
  const Context foreign{context.device()};
  Buffer<int> buffer{context, {1, 2}};
  Ints values{7, 8};
  expect_error(CL_INVALID_VALUE, {"write_async", "2 elements at offset 1"},
               [&] { buffer.write_async(values, Transfer{}.offset(1)); });
  expect_error(CL_INVALID_VALUE, {"read_async", "3 elements"}, [&] { buffer.read_async(values.data(), 3); });
  expect_error(CL_INVALID_CONTEXT, {"queue", "another context"},
               [&] { buffer.write_async(values, Transfer{}.on(foreign.queue())); });
  expect_error(CL_INVALID_EVENT_WAIT_LIST, {"never recorded"},
               [&] { buffer.write_async(values, Transfer{}.after(cl::Event{})); });
  expect_error(CL_INVALID_MEM_OBJECT, {"no context"}, [&] { Buffer<int>{}.read_async(values.data(), 0); });
  EXPECT_EQ(buffer.read(), (Ints{1, 2}));
}

TEST_F(Transfers, PinnedMemoryOutlastsItsTransferAndIsGivenBack) {
  const kernels::steps::Program program{context};
  const Context other{context.device(), context.context()};
  Buffer<int> buffer{context, {0}};
  cl::Event done;
  {
    Pinned<int> first{context, 1};
    first[0] = 4;
    program.slowly_append(openclkit::Range{1}.on(other.queue()), buffer, 1);
    buffer.write_async(first.data(), 1, Transfer{}.on(other.queue()).record(done));
    const Pinned<int> moved{std::move(first)};
    expect_error(CL_INVALID_VALUE, {"index 1", "1 elements"}, [&] { static_cast<void>(moved[1]); });
  }
  EXPECT_EQ(done.getInfo<CL_EVENT_COMMAND_EXECUTION_STATUS>(), CL_COMPLETE);
  EXPECT_EQ(buffer.read(), Ints{4});
  EXPECT_EQ(driver.mappings, 0);

  driver.refuses_pinned_memory = true;
  expect_error(CL_OUT_OF_HOST_MEMORY, {"could not pin 400 bytes"}, [&] { Pinned<int>(context, 100); });
}

TEST_F(Transfers, ASliceSharesItsElementsAndKeepsThemAlive) {
  const std::size_t step = Buffer<int>{context, 1}.slice_alignment();
  Buffer<int> whole{context, Ints(3 * step, 1)};
  Buffer<int> inner = whole.slice(step, 2 * step).slice(step, 2);
  kernels::steps::Program{context}.append({inner.size()}, inner, 2);
  EXPECT_EQ(whole.read(2 * step - 1, 4), (Ints{1, 12, 12, 1}));
  EXPECT_TRUE(whole.slice(3 * step, 0).empty());
  expect_error(CL_INVALID_VALUE, {"Buffer::slice"}, [&] { static_cast<void>(whole.slice(step, 3 * step)); });
  whole = {};
  EXPECT_EQ(inner.read(), (Ints{12, 12}));
}

TEST_F(Transfers, AMisalignedSliceNamesTheAlignment) {
  using Triple = std::array<int, 3>;
  const std::size_t bytes = context.device().getInfo<CL_DEVICE_MEM_BASE_ADDR_ALIGN>() / 8;
  const Buffer<Triple> buffer{context, bytes};
  const std::string step = std::to_string(bytes / sizeof(int));
  expect_error(CL_MISALIGNED_SUB_BUFFER_OFFSET,
               {"multiple of " + step + " elements", std::to_string(bytes) + " bytes", "at " + step},
               [&] { static_cast<void>(buffer.slice(bytes / sizeof(int) + 1, 1)); });
  EXPECT_EQ(buffer.slice(buffer.slice_alignment(), 1).size(), 1U);
}

}  // namespace transfers
