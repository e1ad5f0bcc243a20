#include "../../support/expect_error.hpp"
#include "fallback.cl.hpp"
#include "fixed.cl.hpp"
#include "imitated_driver.hpp"
#include "tuned.cl.hpp"

namespace {

using openclkit::Buffer;
using openclkit::Context;
using Fixed = kernels::fixed::Program;
using Floats = std::vector<float>;

bool holds(const std::string& text, const char* part) {
  return text.find(part) != std::string::npos;
}

class Programs : public testing::Test {
 protected:
  cl::Program built(const char* options) const {
    cl::Program program{context.context(), kernels_fixed_source};
    EXPECT_EQ(program.build(options), CL_SUCCESS);
    return program;
  }

  const Context context;
  ImitatedDriver driver;
  Buffer<int> out{context, std::vector<int>(8)};
  Buffer<float> floats{context, Floats{1, 2, 3, 4}};
  Buffer<kernels::fixed::Body> body{context, 1};
};

TEST_F(Programs, AnOptionThatDefinitionsOverridesIsRefused) {
  for (const char* option : {"-D TILE=4", "-DTILE", "-D TILE=160", "-UTILE", "-D \"TILE=4\""}) {
    expect_error(CL_INVALID_BUILD_OPTIONS,
                 {"fixed.cl", option, "DEFINITIONS sets TILE", "RUNTIME_DEFINITIONS"}, [&] {
                   Fixed{context, std::string{"-w "} + option};
                 });
  }
  EXPECT_TRUE(driver.builds.empty());
  Fixed{context, "-D TILE=16 -D TILES=4 -D TIL"}.tile({1}, out);
  EXPECT_EQ(out.read()[0], 16);
}

TEST_F(Programs, AMemberThatTheHostDoesNotSetIsZero) {
  alignas(kernels::fixed::Body) unsigned char room[sizeof(kernels::fixed::Body)];
  std::fill(std::begin(room), std::end(room), 0xAB);
  Fixed{context}.id_of({1}, out, *new (room) kernels::fixed::Body);
  EXPECT_EQ(out.read()[0], 0);
}

TEST_F(Programs, OnlyStrictKernelsPinsTheLanguageAndTheLastWordCounts) {
  strict::fixed::Program{context}.version({1}, out);
  EXPECT_EQ(out.read()[0], 120);
  strict::fixed::Program{context, "-cl-std=CL1.1"}.version({1}, out);
  EXPECT_EQ(out.read()[0], 110);
  EXPECT_FALSE(holds(driver.builds.back(), "CL1.2"));
  expect_error(CL_BUILD_PROGRAM_FAILURE, {"no -cl-std", "STRICT_KERNELS"}, [&] {
    Fixed{context, "-D REAL=unknown"};
  });
  EXPECT_FALSE(holds(driver.builds.back(), "-cl-std"));
}

TEST_F(Programs, AMemberInPaddingAndSwappedParametersAreSeen) {
  const Fixed program{context, "-D WITH_MASS -D REORDERED"};
  expect_error(CL_INVALID_KERNEL_DEFINITION, {"identify", "`Body`", "-D WITH_MASS"},
               [&] { program.identify({1}, body, 1); });
  expect_error(CL_INVALID_KERNEL_DEFINITION, {"`int b`, not `int a`"},
               [&] { program.subtract({1}, out, 2, 1); });
  program.put({1}, floats, 7);
  EXPECT_EQ(floats.read()[0], 7);
}

TEST_F(Programs, ATuningCandidateCostsOneBuild) {
  std::size_t candidates = 0;
  for (const int width : {1, 2, 4}) {
    kernels::tuned::Definitions definitions;
    definitions.WIDTH = width;
    definitions.TILE = 2 * width;
    const kernels::tuned::Program program{context, definitions};
    floats.write({1, 2, 3, 4});
    program.twice({4 / width}, floats);
    openclkit::launch(program, "twice", {4 / width}, floats);
    EXPECT_EQ(floats.read(), (Floats{4, 8, 12, 16}));
    program.last_cell({1}, out.buffer());
    EXPECT_EQ(out.read()[definitions.TILE - 1], definitions.TILE);
    EXPECT_EQ(driver.builds.size(), ++candidates);
    EXPECT_FALSE(holds(openclkit::build_log(program), "error"));
  }
  EXPECT_EQ(driver.failed_builds, 0);
}

TEST_F(Programs, PackedScalarsAreNoVectorsOfThree) {
  const kernels::tuned::Program program{context, "-D WIDTH=3"};
  expect_error(CL_INVALID_KERNEL_DEFINITION, {"`floatN` is `float3`"}, [&] { program.twice({1}, floats); });
  expect_error(CL_INVALID_ARG_VALUE, {"floatN is float3"},
               [&] { openclkit::launch(program, "twice", {1}, floats); });
}

TEST_F(Programs, ACandidateThatChangesAStructIsRefusedWithoutAnotherBuild) {
  const kernels::tuned::Program program{context, "-D TILE=8"};
  expect_error(CL_INVALID_KERNEL_DEFINITION, {"`Tile`"}, [&] {
    program.last_cell({1}, Buffer<kernels::tuned::Tile>{context, 2});
  });
  EXPECT_EQ(driver.builds.size(), 1U);
  EXPECT_FALSE(holds(driver.builds[0], "TILE=4"));
}

TEST_F(Programs, TextThatDoesNotCompileIsBuiltJustWithAndWithoutGuards) {
  expect_error(CL_BUILD_PROGRAM_FAILURE, {"tuned.cl:19:", "too large"}, [&] {
    kernels::tuned::Program{context, "-D TILE=128"};
  });
  EXPECT_EQ(driver.builds.size(), 2U);
}

TEST_F(Programs, LaunchersRunOnAProgramOfTheUsersWithTheSameCheck) {
  const cl::Program mine = built("-D WITH_MASS");
  const Fixed program{context, mine};
  EXPECT_EQ(openclkit::native(program)(), mine());
  program.put({1}, floats, 5);
  EXPECT_EQ(floats.read()[0], 5);
  expect_error(CL_INVALID_KERNEL_DEFINITION, {"`Body`"}, [&] { program.identify({1}, body, 1); });
  expect_error(CL_INVALID_KERNEL_DEFINITION, {"`real` is `int`"}, [&] {
    Fixed{context, built("-D REAL=int")}.put({1}, floats, 1);
  });
}

TEST_F(Programs, ABinarysNamedTypesNeedTheUsersWord) {
  const cl::Program::Binaries binaries = built("").getInfo<CL_PROGRAM_BINARIES>();
  cl::Program loaded{context.context(), {context.device()}, binaries};
  ASSERT_EQ(loaded.build(), CL_SUCCESS);
  const Fixed unchecked{context, loaded};
  expect_error(CL_INVALID_KERNEL_DEFINITION, {"Body", "binary", "as_is(built)"},
               [&] { unchecked.identify({1}, body, 1); });
  expect_error(CL_INVALID_KERNEL_DEFINITION, {"binary"}, [&] { unchecked.put({1}, floats, 6); });
  Fixed{context, openclkit::as_is(loaded)}.put({1}, floats, 6);
  EXPECT_EQ(floats.read()[0], 6);
}

TEST_F(Programs, AProgramOfTheUsersMustBeBuiltInTheContext) {
  expect_error(CL_INVALID_PROGRAM_EXECUTABLE, {"clBuildProgram first"}, [&] {
    Fixed{context, cl::Program{context.context(), kernels_fixed_source}};
  });
  expect_error(CL_INVALID_CONTEXT, {"another context"}, [&] { Fixed{Context{}, built("")}; });
  expect_error(CL_INVALID_PROGRAM, {"fixed.cl"}, [&] { Fixed{context, cl::Program{}}; });
}

TEST_F(Programs, LaunchersRunOnOtherTextWithTheSameCheck) {
  const openclkit::Source longer{
      std::string{"longer.cl"},
      kernels_fixed_source + std::string{"kernel void more(global int* x) { *x = 3; }"}};
  openclkit::launch(Fixed{context, longer}, "more", {1}, out);
  EXPECT_EQ(out.read()[0], 3);

  const std::string saved =
      "\xEF\xBB\xBFkernel void tile(global int* x) {\r\n  *x = TILE + 1;\r\n}\r\n"
      "typedef int real;\r\nkernel void put(global real* out, real value) {}\r\n";
  const Fixed edited{context, {"edited.cl", saved}};
  edited.tile({1}, out);
  EXPECT_EQ(out.read()[0], 17);
  expect_error(CL_INVALID_KERNEL_DEFINITION, {"edited.cl", "`real` is `int`"},
               [&] { edited.put({1}, floats, 1); });
  expect_error(CL_BUILD_PROGRAM_FAILURE, {"wrong.cl:2:"}, [&] {
    Fixed{context, {"wrong.cl", "\nwrong name;"}};
  });
}

void expect_floats(const Context& context, const kernels::fallback::Program& program) {
  Buffer<float> values{context, Floats{1, 2}};
  program.scale({2}, values, 1.5);
  openclkit::launch(program, "scale", {2}, values, 2.0);
  EXPECT_EQ(values.read(), (Floats{3, 6}));
  expect_error(CL_INVALID_KERNEL_DEFINITION, {"no doubles", "pass floats"}, [&] {
    program.scale({2}, Buffer<double>{context, 2}, 1.5);
  });
}

TEST_F(Programs, AKernelFallsBackToFloatOnADeviceWithNoDoubles) {
  driver.lacks_doubles = true;
  expect_floats(context, kernels::fallback::Program{context});
  EXPECT_EQ(driver.builds.size(), 1U);
}

TEST_F(Programs, DoublesCanBeTurnedOffWithMinusU) {
  expect_floats(context, kernels::fallback::Program{context, "-U cl_khr_fp64"});
  expect_error(CL_INVALID_KERNEL_DEFINITION, {"`real` is `double`"},
               [&] { kernels::fallback::Program{context}.scale({2}, floats, 1.5); });
}

// As Debian 12's rusticl does.
TEST_F(Programs, ADriverThatRefusesTailPaddingGetsTheBlame) {
  driver.refused_argument_size = sizeof(kernels::fixed::Body);
  expect_error(CL_INVALID_ARG_SIZE, {"the driver refuses 32 bytes", "padding", "in a buffer"},
               [&] { Fixed{context}.id_of({1}, out, kernels::fixed::Body{}); });
}

// What EMBED_AS would make of these forms, with bytes that no driver reads as SPIR-V.
struct WithSpirv : openclkit::Program {
  WithSpirv(const Context& context, const char* name, const std::string& text, const char* options = "",
            const std::vector<cl_uint>& words = {0})
      : Program{context, origin(name, text, words), nullptr, options, {}} {}

  static openclkit::detail::Origin origin(const char* name, const std::string& text,
                                          const std::vector<cl_uint>& words) {
    openclkit::detail::Origin made{openclkit_detail_embedded{
        text.c_str(), text.size(), reinterpret_cast<const char*>(words.data()), 4 * words.size(), nullptr}};
    made.name = name;
    return made;
  }
};

TEST_F(Programs, ADeviceThatTakesNoSpirvGetsTheTextOrAnErrorWithTheFix) {
  driver.lacks_spirv = true;
  openclkit::launch(WithSpirv{context, "a.cl", "kernel void a(global int* x) { *x = 4; }"}, "a", {1}, out);
  EXPECT_EQ(out.read()[0], 4);
  expect_error(CL_INVALID_OPERATION,
               {"a.cl", "takes no SPIR-V", "its text too, with EMBED_AS spirv stripped"}, [&] {
                 WithSpirv{context, "a.cl", ""};
               });
  expect_error(CL_INVALID_OPERATION, {"OpenCL C in its place"}, [&] { WithSpirv{context, "a.spv", ""}; });
  expect_error(CL_INVALID_BUILD_OPTIONS, {"cannot change SPIR-V"}, [&] {
    WithSpirv{context, "a.cl", "", "-DA"};
  });
}

TEST_F(Programs, ADeviceGetsNoSpirvThatItSaidItDoesNotTake) {
  const cl_uint width = context.device().getInfo<CL_DEVICE_ADDRESS_BITS>() / 32;
  const auto module = [](cl_uint minor, cl_uint capability, cl_uint addressing) {
    return std::vector<cl_uint>{0x07230203, 0x10000 | minor << 8, 0,       1,          0,
                                0x20011,    capability,           0x3000E, addressing, 2};
  };
  const auto expect_refusal = [&](const std::vector<cl_uint>& words, const char* reason) {
    expect_error(CL_INVALID_OPERATION, {reason, "EMBED_AS spirv stripped"}, [&] {
      WithSpirv{context, "a.cl", "", "", words};
    });
  };
  constexpr cl_uint kernel = 6;
  constexpr cl_uint float64 = 10;
  const std::string text = "kernel void a(global int* x) { *x = 4; }";
  driver.spirv_versions = "SPIR-V_1.2 SPIR-V_1.0";
  driver.lacks_doubles = true;
  expect_refusal(module(3, kernel, width), "newer version");
  expect_refusal(module(0, kernel, 3 - width), "another address width");
  expect_refusal(module(0, float64, width), "doubles");
  openclkit::launch(WithSpirv{context, "a.cl", text, "", module(0, float64, width)}, "a", {1}, out);
  EXPECT_EQ(out.read()[0], 4);
  EXPECT_EQ(driver.modules, 0);
  expect_error(CL_INVALID_VALUE, {"the driver refuses"}, [&] {
    WithSpirv{context, "a.cl", "", "", module(1, kernel, width)};
  });
  EXPECT_EQ(driver.modules, 1);
}

TEST_F(Programs, TypesThatTheDriverMadeUpAreNoChangedSignature) {
  driver.makes_up_types = true;
  Fixed{context, built("")}.put({1}, floats, 7);
  EXPECT_EQ(floats.read()[0], 7);
}

TEST(TwoDevices, TheSecondGetsItsBuildAtItsFirstLaunch) {
  std::vector<cl::Device> devices;
  cl::Platform{Context{}.device().getInfo<CL_DEVICE_PLATFORM>()}.getDevices(CL_DEVICE_TYPE_ALL, &devices);
  const cl::Context both{devices};
  const Context first{devices.at(0), both};
  const Context second{devices.at(1), both};
  const ImitatedDriver driver;
  const Fixed program{first};
  Buffer<float> out{first, Floats{0}};
  const openclkit::Range there = openclkit::Range{1}.on(second.queue());
  program.put(there, out, 1);
  second.finish();
  EXPECT_EQ(out.read(), Floats{1});
  openclkit::launch(program, "put", there, out, 2);
  second.finish();
  EXPECT_EQ(out.read(), Floats{2});
  program.put({1}, out, 3);
  EXPECT_EQ(out.read(), Floats{3});
  EXPECT_EQ(driver.builds.size(), 2U);
}

}  // namespace
