// The README's frame, which makes all that it needs each time, against hand-written calls that keep
// everything. Usage: benchmark_frame [MOST_MIB]

#include <cstdio>
#include <stdexcept>
#include <string>

#include "../turns.hpp"
#include "saxpy.cl.hpp"

namespace {

using openclkit::check;
using Buffer = openclkit::Buffer<float>;
using Saxpy = kernels::saxpy::Program;

void compare_frames(const openclkit::Context& context, std::size_t mebibytes) {
  const std::size_t bytes = mebibytes << 20;
  const std::vector<float> x(bytes / sizeof(float), 1);
  const std::vector<float> y(x.size(), 2);
  const auto plain = [&] {
    const Buffer on_x{context, x};
    Buffer on_y{context, y};
    Saxpy{context}.saxpy({x.size()}, 3, on_x, on_y);
    if (on_y.read().back() != 5) {
      throw std::runtime_error{"The frame's result is wrong."};
    }
  };

  const cl::CommandQueue& queue = context.queue();
  const cl::Buffer kept_x{context.context(), CL_MEM_READ_WRITE, bytes};
  const cl::Buffer kept_y{context.context(), CL_MEM_READ_WRITE, bytes};
  cl::Kernel kernel = Saxpy{context}.kernel("saxpy");
  check(kernel.setArg(0, 3.0F) | kernel.setArg(1, kept_x) | kernel.setArg(2, kept_y), "clSetKernelArg");
  std::vector<float> result(x.size());
  const auto by_hand = [&] {
    check(queue.enqueueWriteBuffer(kept_x, CL_FALSE, 0, bytes, x.data()), "a write");
    check(queue.enqueueWriteBuffer(kept_y, CL_FALSE, 0, bytes, y.data()), "a write");
    check(queue.enqueueNDRangeKernel(kernel, cl::NullRange, x.size()), "a launch");
    check(queue.enqueueReadBuffer(kept_y, CL_TRUE, 0, bytes, result.data()), "a read");
  };
  const std::vector<double> seconds = time_in_turns({plain, by_hand}, mebibytes < 64 ? 51 : 11);
  std::printf("a frame of %3zu MiB: %7.2f ms, %.2f times the hand-written one\n", mebibytes, seconds[0] * 1e3,
              seconds[0] / seconds[1]);
}

void compare_programs(const openclkit::Context& context) {
  const Saxpy kept{context};
  Buffer values{context, 1024};
  const auto run = [&](const Saxpy& program) {
    program.saxpy({values.size()}, 3, values, values);
    context.finish();
  };
  const std::vector<double> seconds = time_in_turns({[&] { run(Saxpy{context}); }, [&] { run(kept); }}, 1001);
  std::printf("a Program for each call: %.1f us, %.2f times a kept one\n", seconds[0] * 1e6,
              seconds[0] / seconds[1]);
}

}  // namespace

int main(int argc, char** argv) try {
  const std::size_t most = argc > 1 ? std::stoul(argv[1]) : 256;
  const openclkit::Context context;
  std::printf("%s\n", context.device_name().c_str());
  for (const std::size_t mebibytes : {1, 4, 16, 31, 64, 256}) {
    if (mebibytes <= most) {
      compare_frames(context, mebibytes);
    }
  }
  compare_programs(context);
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
