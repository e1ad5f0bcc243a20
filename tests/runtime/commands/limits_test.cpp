#include "../../support/expect_error.hpp"
#include "disguise.hpp"
#include "steps.cl.hpp"

namespace limits {

using openclkit::Buffer;
using openclkit::Local;
using openclkit::Range;
using Limits = Disguised;
using Steps = kernels::steps::Program;

TEST_F(Limits, ARequiredGroupThatDoesNotDivideGetsAdviceThatWorks) {
  const Steps program{context};
  const Buffer<int> count{context, {0}};
  try {
    program.in_eights({13}, count);
    // A driver with groups of unequal sizes takes it.
    EXPECT_EQ(count.read()[0], 13);
    return;
  } catch (const openclkit::Error& error) {
    const std::string message = error.what();
    EXPECT_NE(message.find("required work-group size 8 does not divide the global size 13"), message.npos)
        << message;
    EXPECT_NE(message.find("rounded_up"), message.npos) << message;
    EXPECT_EQ(message.find("no local size"), message.npos) << message;
  }
  program.in_eights(Range{13}.rounded_up(), count);
  EXPECT_EQ(count.read()[0], 16);
}

TEST_F(Limits, ALargePrivateArrayNeedsNoLocalSize) {
  const Buffer<int> out{context, 16384};
  Steps{context}.looks_up({out.size()}, out, 3);
  EXPECT_EQ(out.read()[1], 4);
  launch(openclkit::Program{context, {"steps.cl", kernels_steps_source}}, "looks_up", {out.size()}, out, 5);
  EXPECT_EQ(out.read()[1], 6);
}

TEST_F(Limits, PoclGetsSmallGroupsOnlyForTextThatMayHaveAnArray) {
  driver.platform_name = "Portable Computing Language";
  driver.type = CL_DEVICE_TYPE_CPU;
  const Buffer<int> out{context, 1};
  const auto group_for = [&](const std::string& body, const char* options = "") {
    const std::string text = "kernel void k(global int* x) {\n" + body + "\n}";
    launch(openclkit::Program{context, {"k.cl", text}, options}, "k", {128, 16}, out);
    return driver.launches.back().local;
  };
  const std::vector<std::size_t> small{64, 1};
  for (const char* body :
       {"int t[9];", "int i, /* ( */ t [9];", "#define NEW(n) int t_##n[9]\nNEW(a);",
        "struct { int m; } t[9];", "global int** t[9];", "#define V(t, n) t##n\nV(int, 4) t[9];"}) {
    EXPECT_EQ(group_for(body), small) << body;
  }
  EXPECT_EQ(group_for("#if 0\r\nint \xE8\xA1\xA8[9];\r\n#endif"), small);
  EXPECT_EQ(group_for("NEW;", "-D NEW=int(t)[9]"), small);
  EXPECT_TRUE(group_for("// as x[0]\nif (*x) x[0] = max(*x * x[0], x[0]); else x[0] = x[1 * x[0]] * "
                        "(int)x[0]; /* int t[9] */")
                  .empty());
}

TEST_F(Limits, ClvksSumOfAllKernelsLocalMemoryRefusesNoLaunch) {
  const cl_ulong limit = context.device().getInfo<CL_DEVICE_LOCAL_MEM_SIZE>();
  const Buffer<int> out{context, {0}};
  driver.kernel_local_bytes = limit / 2 * 3;
  expect_error(CL_OUT_OF_RESOURCES, {"local memory"},
               [&] { Steps{context}.with_scratch({1}, out, Local<int>{1}); });

  driver.platform_name = "clvk";
  const Steps program{context, "-w"};  // not the one that the context has kept
  program.with_scratch({1}, out, Local<int>{1});
  EXPECT_EQ(out.read()[0], 7);
  expect_error(CL_OUT_OF_RESOURCES, {"local memory"},
               [&] { program.with_scratch({1}, out, Local<int>{limit}); });
}

TEST_F(Limits, IntelsFlagLiftsTheLimitOnABuffersSize) {
  constexpr cl_mem_flags unrestricted = cl_mem_flags{1} << 23;
  driver.type = CL_DEVICE_TYPE_GPU;
  driver.vendor = 0x8086;
  driver.largest_buffer = 1000;
  expect_error(CL_INVALID_BUFFER_SIZE, {"1000 bytes", "CL_MEM_ALLOW_UNRESTRICTED_SIZE_INTEL"},
               [&] { Buffer<int>(context, 251); });
  EXPECT_EQ(Buffer<int>(context, 251, openclkit::MemoryFlags{CL_MEM_READ_WRITE | unrestricted}).size(), 251U);
  EXPECT_EQ(driver.last_flags & ~cl_mem_flags{CL_MEM_COPY_HOST_PTR}, CL_MEM_READ_WRITE | unrestricted);
  expect_error(CL_INVALID_BUFFER_SIZE, {"largest buffer"},
               [&] { Buffer<int>(context, SIZE_MAX / 2, openclkit::MemoryFlags{unrestricted}); });
}

}  // namespace limits
