// Buffer's transfers against the driver's own calls, from 4 bytes up. A ratio is the kit's speed over its
// peer's. Usage: benchmark_transfers [MOST_MIB]

#include <cstdio>
#include <numeric>
#include <openclkit/openclkit.hpp>
#include <stdexcept>
#include <string>

#include "../turns.hpp"

namespace {

using openclkit::check;
using Buffer = openclkit::Buffer<cl_uint>;
using Values = std::vector<cl_uint>;

constexpr std::size_t mebibyte = std::size_t{1} << 20;

int rounds_for(std::size_t bytes) {
  return static_cast<int>(std::clamp<std::size_t>(1024 * mebibyte / bytes, 9, 501));
}

void write_by_driver(cl_command_queue queue, cl_mem memory, const void* values, std::size_t bytes) {
  cl::Event done;
  check(clEnqueueWriteBuffer(queue, memory, CL_TRUE, 0, bytes, values, 0, nullptr, &done()), "a write");
  openclkit::wait(done);
}

void read_by_driver(cl_command_queue queue, cl_mem memory, void* values, std::size_t bytes) {
  check(clEnqueueReadBuffer(queue, memory, CL_TRUE, 0, bytes, values, 0, nullptr, nullptr), "a read");
}

// A driver may keep a new buffer's values on the host until its first use.
void use(cl_command_queue queue, cl_mem memory, cl_mem scratch) {
  check(clEnqueueCopyBuffer(queue, memory, scratch, 0, 0, sizeof(cl_uint), 0, nullptr, nullptr), "a copy");
  check(clFinish(queue), "clFinish");
}

// Prints the kit's GB/s and its ratio.
void compare(std::size_t bytes, const std::function<void()>& kit, const std::function<void()>& peer) {
  const std::vector<double> seconds = time_in_turns({kit, peer}, rounds_for(bytes));
  std::printf(" | %6.2f %5.2f", static_cast<double>(bytes) / seconds[0] / 1e9, seconds[1] / seconds[0]);
}

void compare_ordinary(const openclkit::Context& context, std::size_t bytes) {
  cl_command_queue queue = context.queue()();
  Values values(bytes / sizeof(cl_uint));
  std::iota(values.begin(), values.end(), 1U);
  Values back(values.size());
  Buffer buffer{context, values.size()};
  const Buffer scratch{context, 1};
  cl_mem memory = buffer.buffer()();

  buffer.write(values);
  buffer.read_into(back.data(), back.size());
  if (back != values || Buffer{context, values}.read() != values) {
    throw std::runtime_error{"A transfer changed the values."};
  }
  compare(
      bytes, [&] { buffer.write(values); }, [&] { write_by_driver(queue, memory, values.data(), bytes); });
  compare(
      bytes, [&] { buffer.read_into(back.data(), back.size()); },
      [&] { read_by_driver(queue, memory, back.data(), bytes); });
  compare(
      bytes,
      [&] {
        use(queue, Buffer{context, values}.buffer()(), scratch.buffer()());
      },
      [&] {
        const cl::Buffer made{context.context(), CL_MEM_COPY_HOST_PTR, bytes, values.data()};
        use(queue, made(), scratch.buffer()());
      });
}

void compare_pinned(const openclkit::Context& context, std::size_t bytes) {
  cl_command_queue queue = context.queue()();
  openclkit::Pinned<cl_uint> pinned{context, bytes / sizeof(cl_uint)};
  std::iota(pinned.begin(), pinned.end(), 1U);
  Buffer buffer{context, pinned.size()};
  cl_mem memory = buffer.buffer()();
  const auto finish = [&](cl_int status) { check(status | clFinish(queue), "a pinned transfer"); };

  compare(
      bytes,
      [&] {
        buffer.write_async(pinned);
        context.finish();
      },
      [&] {
        finish(clEnqueueWriteBuffer(queue, memory, CL_FALSE, 0, bytes, pinned.data(), 0, nullptr, nullptr));
      });
  compare(
      bytes,
      [&] {
        buffer.read_async(pinned);
        context.finish();
      },
      [&] {
        finish(clEnqueueReadBuffer(queue, memory, CL_FALSE, 0, bytes, pinned.data(), 0, nullptr, nullptr));
      });
  compare(
      bytes, [&] { buffer.write_from(pinned.data(), pinned.size()); },
      [&] { write_by_driver(queue, memory, pinned.data(), bytes); });
}

// Each turn has a new Context, which has pinned nothing yet.
void print_cost_of_pinning(const openclkit::Context& context) {
  std::vector<Buffer> kept;  // so that freeing is not timed
  const auto make = [&] {
    kept.emplace_back(openclkit::Context{context.queue()}, 4 * mebibyte / sizeof(cl_uint));
  };
  std::printf("A Context's first buffer of 4 MiB takes %.2f ms to make\n", time_in_turns({make}, 5)[0] * 1e3);
}

}  // namespace

int main(int argc, char** argv) try {
  const std::size_t most = (argc > 1 ? std::stoul(argv[1]) : 512) * mebibyte;
  const openclkit::Context context;
  std::printf("%s: GB/s, and the ratio to the driver's own call\n%10s", context.device_name().c_str(),
              "bytes");
  for (const char* column :
       {"write", "read_into", "constructor", "write_async", "read_async", "write pinned"}) {
    std::printf(" | %12s", column);
  }
  std::puts("");
  for (const std::size_t bytes :
       {std::size_t{4}, std::size_t{4096}, mebibyte / 16, mebibyte, 4 * mebibyte, 8 * mebibyte, 16 * mebibyte,
        32 * mebibyte, 64 * mebibyte, 128 * mebibyte, 512 * mebibyte}) {
    if (bytes <= most) {
      std::printf("%10zu", bytes);
      compare_ordinary(context, bytes);
      compare_pinned(context, bytes);
      std::puts("");
    }
  }
  print_cost_of_pinning(context);
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
