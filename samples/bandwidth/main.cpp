// Measures memory bandwidth: the driver's own copy beside a copy kernel, saxpy and a reduction in local
// memory.
#include <algorithm>
#include <cstdio>
#include <iostream>
#include <sstream>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "bandwidth.cl.hpp"

namespace {

constexpr int runs = 9;
constexpr std::size_t lanes = 4;
constexpr std::size_t loads = 8;

// Small whole numbers, so that sums are exact in any order.
float input_at(std::size_t index) {
  return static_cast<float>(index % 13);
}

void expect_equal(const char* work, std::size_t index, float actual, float expected) {
  if (actual != expected) {
    throw std::runtime_error{std::string{work} + ": element " + std::to_string(index) + " is " +
                             std::to_string(actual) + ", and the CPU gives " + std::to_string(expected)};
  }
}

void expect_input_times(const char* work, const openclkit::Buffer<cl_float4>& buffer, float factor) {
  const std::vector<cl_float4> values = buffer.read();
  for (std::size_t i = 0; i < values.size() * lanes; ++i) {
    expect_equal(work, i, values[i / lanes].s[i % lanes], factor * input_at(i));
  }
}

void expect_sums_of_runs(const std::vector<float>& sums, std::size_t run_length) {
  for (std::size_t run = 0; run < sums.size(); ++run) {
    float expected = 0;
    for (std::size_t i = run * run_length; i < (run + 1) * run_length; ++i) {
      expected += input_at(i);
    }
    expect_equal("reduce", run, sums[run], expected);
  }
}

// The median of the runs, from the device's own clock. `bytes` counts reads and writes.
template <typename Enqueue>
double gigabytes_per_second(std::size_t bytes, Enqueue enqueue) {
  std::vector<double> rates;
  for (int run = 0; run < runs; ++run) {
    cl::Event event;
    enqueue(event);
    rates.push_back(static_cast<double>(bytes) / static_cast<double>(openclkit::elapsed(event).count()));
  }
  std::sort(rates.begin(), rates.end());
  return rates[runs / 2];
}

// Far more than the device's caches hold.
std::size_t default_kibibytes(const cl::Device& device) {
  const bool is_cpu = (device.getInfo<CL_DEVICE_TYPE>() & CL_DEVICE_TYPE_CPU) != 0;
  const cl_ulong wanted = cl_ulong{is_cpu ? 256u : 1024u} << 20;
  return static_cast<std::size_t>(std::min(wanted, device.getInfo<CL_DEVICE_GLOBAL_MEM_SIZE>() / 8) / 1024);
}

std::size_t work_group_size(const kernels::bandwidth::Program& program, const cl::Device& device) {
  const auto most = program.kernel("reduce").getWorkGroupInfo<CL_KERNEL_WORK_GROUP_SIZE>(device);
  std::size_t size = 256;
  while (size > most) {
    size /= 2;
  }
  return size;
}

void measure(const openclkit::Context& context, std::size_t kibibytes) {
  kernels::bandwidth::Program program{context, "-D LOADS=" + std::to_string(loads)};
  const std::size_t items = work_group_size(program, context.device());
  const std::size_t groups = std::max<std::size_t>(kibibytes * 1024 / (sizeof(cl_float4) * items * loads), 1);

  openclkit::Buffer<cl_float4> x{context, groups * items * loads};
  openclkit::Buffer<cl_float4> y{context, x.size()};
  openclkit::Buffer<float> sums{context, groups};
  std::vector<cl_float4> input(x.size());
  for (std::size_t i = 0; i < input.size() * lanes; ++i) {
    input[i / lanes].s[i % lanes] = input_at(i);
  }
  x.write(input);
  const std::size_t bytes = x.size_bytes();
  const openclkit::Range everything = openclkit::Range{x.size()}.local(items);

  const double driver = gigabytes_per_second(2 * bytes, [&](cl::Event& event) {
    openclkit::check(context.queue().enqueueCopyBuffer(x.buffer(), y.buffer(), 0, 0, bytes, nullptr, &event),
                     "clEnqueueCopyBuffer");
  });
  expect_input_times("clEnqueueCopyBuffer", y, 1);

  y.fill({});
  const double copy = gigabytes_per_second(
      2 * bytes, [&](cl::Event& event) { program.copy(everything.record(event), x, y); });
  expect_input_times("copy", y, 1);

  const double saxpy = gigabytes_per_second(
      3 * bytes, [&](cl::Event& event) { program.saxpy(everything.record(event), 2.0f, x, y); });
  expect_input_times("saxpy", y, 1 + 2 * runs);

  const double reduce = gigabytes_per_second(bytes, [&](cl::Event& event) {
    program.reduce(openclkit::Range{groups * items}.local(items).record(event), x,
                   openclkit::Local<float>{items}, sums);
  });
  expect_sums_of_runs(sums.read(), items * loads * lanes);

  std::cout << "Buffers of " << bytes / 1024 << " KiB, median of " << runs << " runs\n";
  for (const auto& [work, rate] :
       {std::pair{"clEnqueueCopyBuffer", driver}, {"copy", copy}, {"saxpy", saxpy}, {"reduce", reduce}}) {
    std::printf("  %-20s %8.1f GB/s  %4.0f%%\n", work, rate, 100 * rate / driver);
  }
  std::cout << "All results match the CPU's\n";
}

}  // namespace

int main(int argc, char** argv) try {
  int kibibytes = 0;
  std::istringstream argument{argc > 1 ? argv[1] : ""};
  if (argc > 2 || (argc == 2 && !(argument >> kibibytes && argument.eof() && kibibytes > 0))) {
    std::cerr << "Usage: bandwidth [KiB in each buffer]\n";
    return 2;
  }
  const openclkit::Context context{cl::QueueProperties::Profiling};
  std::cout << "Device: " << context.device_name() << '\n';
  measure(context, kibibytes > 0 ? kibibytes : default_kibibytes(context.device()));
  return 0;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
