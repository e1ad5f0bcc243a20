#include <cstdlib>

#include "../support/expect_error.hpp"
#include "openclkit/context.hpp"
#include "stand_in_api.hpp"

namespace {

using Names = std::vector<std::string>;

class DeviceChoice : public testing::Test {
 protected:
  // From the least wanted to the most, behind an empty and a broken platform.
  void SetUp() override {
    unsetenv("OPENCLKIT_DEVICE");
    stand_in::platforms = {
        {"Mesa"},
        {"Broken", {{"Ghost"}}, CL_OUT_OF_HOST_MEMORY},
        {"Oclgrind", {{"Simulator", CL_DEVICE_TYPE_GPU | CL_DEVICE_TYPE_CPU | CL_DEVICE_TYPE_ACCELERATOR}}},
        {"PoCL", {{"Xeon", CL_DEVICE_TYPE_CPU, CL_TRUE, 128}}},
        {"Boards", {{"FPGA", CL_DEVICE_TYPE_ACCELERATOR}}},
        {"Intel", {{"Iris", CL_DEVICE_TYPE_GPU, CL_TRUE, 96}}},
        {"NVIDIA CUDA", {{"GeForce 1030"}, {"GeForce 4090", CL_DEVICE_TYPE_GPU, CL_FALSE, 64}}},
    };
  }

  void TearDown() override { EXPECT_EQ(stand_in::references, 0); }

  // C programs must get the same one.
  static std::string chosen() {
    std::string name = openclkit::Context{}.device_name();
    cl_device_id device = nullptr;
    EXPECT_EQ(openclkit_choose_device(&device, nullptr, 0), CL_SUCCESS);
    EXPECT_EQ(device != nullptr ? device->name : "", name);
    return name;
  }

  static std::vector<std::string> ranking() {
    openclkit_device_list list;
    openclkit_rank_devices("", &list, nullptr, 0);
    std::vector<std::string> names;
    for (std::size_t index = 0; index < list.count; ++index) {
      names.emplace_back(list.devices[index].name);
    }
    openclkit_free_devices(&list);
    return names;
  }

  static _cl_device_id& device(std::size_t platform, std::size_t index = 0) {
    return stand_in::platforms[platform].devices[index];
  }

  static std::string chosen_with(const char* setting) {
    setenv("OPENCLKIT_DEVICE", setting, 1);
    return chosen();
  }
};

TEST_F(DeviceChoice, RanksKindsOverAllPlatforms) {
  for (const char* best : {"GeForce 4090", "Iris", "FPGA", "Xeon", "Simulator"}) {
    EXPECT_EQ(chosen(), best);
    stand_in::platforms.pop_back();
  }
  expect_error(CL_DEVICE_NOT_FOUND, {"no usable device on 2 OpenCL platform", "pocl-opencl-icd"}, chosen);
}

TEST_F(DeviceChoice, ObeysTheVariable) {
  EXPECT_EQ(chosen_with(""), "GeForce 4090");
  EXPECT_EQ(chosen_with("gpu"), "GeForce 4090");
  EXPECT_EQ(chosen_with("CPU "), "Xeon");
  EXPECT_EQ(chosen_with("accelerator"), "FPGA");
  EXPECT_EQ(chosen_with("6:0"), "GeForce 1030");
  EXPECT_EQ(chosen_with("1030"), "GeForce 1030");
  EXPECT_EQ(chosen_with("iri"), "Iris");
  EXPECT_EQ(chosen_with("pocl"), "Xeon");
}

TEST_F(DeviceChoice, AnArgumentBeatsTheVariable) {
  setenv("OPENCLKIT_DEVICE", "gpu", 1);
  EXPECT_EQ(openclkit::Context{"cpu"}.device_name(), "Xeon");
}

TEST_F(DeviceChoice, NoMatchListsTheDevices) {
  for (const char* setting : {"Radeon", "6:2", "0:0", "1:0"}) {
    expect_error(
        CL_DEVICE_NOT_FOUND,
        {std::string{"OPENCLKIT_DEVICE=\""} + setting, "3:0  Xeon (CPU, PoCL)", "6:1  GeForce 4090 (GPU"},
        [&] { chosen_with(setting); });
  }
}

TEST_F(DeviceChoice, ASimulatorIsNoGpu) {
  stand_in::platforms.resize(3);
  expect_error(CL_DEVICE_NOT_FOUND, {"Simulator (simulator, Oclgrind)"}, [] { chosen_with("gpu"); });
}

TEST_F(DeviceChoice, PassesOverDevicesThatCannotBeUsed) {
  stand_in::platforms[6].devices[1].available = CL_FALSE;
  stand_in::platforms[6].devices[0].open_status = CL_OUT_OF_HOST_MEMORY;
  testing::internal::CaptureStderr();
  EXPECT_EQ(chosen(), "Iris");
  const std::string said = testing::internal::GetCapturedStderr();
  EXPECT_EQ(said.find("OpenCLKit: using Iris, because clCreateContext for GeForce 1030 failed"), 0U) << said;
  expect_error(CL_OUT_OF_HOST_MEMORY, {"clCreateContext for GeForce 1030", "CL_OUT_OF_HOST_MEMORY (-6)"},
               [] { chosen_with("nvidia"); });
}

TEST_F(DeviceChoice, NoPlatformSaysWhichDriverToInstall) {
  stand_in::platforms.clear();
  expect_error(-1001,
               {"clGetPlatformIDs", "CL_PLATFORM_NOT_FOUND_KHR", "nvidia-opencl-icd", "pocl-opencl-icd"},
               chosen);
}

TEST_F(DeviceChoice, PassesOverADeviceThatGivesNoQueue) {
  device(6, 1).queue_status = CL_OUT_OF_RESOURCES;
  EXPECT_EQ(chosen(), "GeForce 1030");
}

TEST_F(DeviceChoice, CProgramsLearnWhyTheBestDeviceDidNotOpen) {
  device(6, 1).queue_status = CL_OUT_OF_RESOURCES;
  device(6, 0).open_status = CL_DEVICE_NOT_AVAILABLE;
  openclkit_opened_device opened;
  char message[512];
  EXPECT_EQ(openclkit_open_device("nvidia", 0, &opened, message, sizeof message), CL_OUT_OF_RESOURCES);
  EXPECT_EQ(std::string{message}.rfind("clCreateCommandQueue for GeForce 4090 failed", 0), 0U) << message;
  EXPECT_EQ(opened.id, nullptr);
  openclkit_close_device(&opened);
}

TEST_F(DeviceChoice, DevicesThatCannotBuildComeLast) {
  device(6, 1).has_compiler = CL_FALSE;
  device(6, 0).version = "OpenCL 1.1 CUDA";
  device(4).has_compiler = CL_FALSE;
  device(5).version = "OpenCL 1.2 ";
  device(3).version = "unlike any other";
  EXPECT_EQ(ranking(), (Names{"Iris", "Xeon", "Simulator", "GeForce 1030", "GeForce 4090", "FPGA"}));
  EXPECT_EQ(chosen_with("4090"), "GeForce 4090");
}

TEST_F(DeviceChoice, EmulatorsAndSoftwareRenderersAreSimulators) {
  const std::vector<_cl_platform_id> pretenders{
      {"OpenCLOn12", {{"Microsoft Basic Render Driver"}}},
      {"OpenCLOn12", {{"Microsoft Basic Display Adapter"}}},
      {"Apple", {{"Apple Software Renderer"}}},
      {"GPGPU-Sim", {{"Board"}}},
      {"clvk", {{"SwiftShader Device (LLVM 10.0.0)"}}},
      {"rusticl", {{"zink Vulkan 1.3(llvmpipe (LLVM 17.0.6, 256 bits))"}}},
      {"rusticl", {{"llvmpipe (LLVM 15.0.6, 256 bits)", CL_DEVICE_TYPE_CPU, CL_TRUE, 64}}},
      {"Intel(R) FPGA Emulation Platform for OpenCL(TM)", {{"Board", CL_DEVICE_TYPE_ACCELERATOR}}},
  };
  for (const _cl_platform_id& pretender : pretenders) {
    stand_in::platforms = {pretender, {"PoCL", {{"Xeon", CL_DEVICE_TYPE_CPU, CL_TRUE, 2}}}};
    EXPECT_EQ(chosen_with(""), "Xeon");
    expect_error(CL_DEVICE_NOT_FOUND, {device(0).name + " (simulator, "}, [] { chosen_with("gpu"); });
  }
}

TEST_F(DeviceChoice, TheVendorsDriverWinsForOneCard) {
  for (const char* general : {"rusticl", "Clover", "OpenCLOn12", "clvk", "Portable Computing Language"}) {
    // ROCm counts pairs of units, and Mesa may call a Radeon in a processor discrete.
    stand_in::platforms = {
        {general, {{"AMD Radeon 780M", CL_DEVICE_TYPE_GPU, CL_FALSE, 12}}},
        {"PoCL", {{"Ryzen", CL_DEVICE_TYPE_CPU, CL_TRUE, 16}}},
        {"AMD Accelerated Parallel Processing", {{"gfx1103", CL_DEVICE_TYPE_GPU, CL_TRUE, 6}}}};
    EXPECT_EQ(ranking(), (Names{"gfx1103", "AMD Radeon 780M", "Ryzen"})) << general;
    device(2).open_status = CL_OUT_OF_HOST_MEMORY;
    EXPECT_EQ(chosen(), "AMD Radeon 780M");
    device(2).open_status = CL_SUCCESS;
    device(2).has_compiler = CL_FALSE;
    EXPECT_EQ(chosen(), "AMD Radeon 780M");
  }
}

TEST_F(DeviceChoice, OneCardMayHaveAnotherVendorIdInEachDriver) {
  for (const std::string name : {"Apple M2", "Mali-G610", "Adreno 740", "PowerVR BXE-4-32"}) {
    stand_in::platforms = {{"clvk", {{name + " on Vulkan", CL_DEVICE_TYPE_GPU, CL_TRUE, 16}}},
                           {"The maker's", {{name, CL_DEVICE_TYPE_GPU, CL_TRUE, 8}}}};
    device(0).vendor_id = 1;
    device(1).vendor_id = 2;
    EXPECT_EQ(chosen(), name);
  }
}

TEST_F(DeviceChoice, ACardThatOnlyMesaDrivesKeepsItsPlace) {
  stand_in::platforms = {{"Intel(R) OpenCL Graphics", {{"Iris", CL_DEVICE_TYPE_GPU, CL_TRUE, 96}}},
                         {"rusticl", {{"NV174"}}}};
  device(1).vendor_id = 0x10DE;
  EXPECT_EQ(chosen(), "NV174");

  stand_in::platforms = {
      {"AMD Accelerated Parallel Processing", {{"gfx1103", CL_DEVICE_TYPE_GPU, CL_TRUE, 6}}},
      {"rusticl", {{"Radeon 780M", CL_DEVICE_TYPE_GPU, CL_FALSE, 64}, {"Radeon RX 580"}}}};
  device(0).amd_bus = 0xC4;
  device(1, 0).khronos_bus = 0xC4;
  device(1, 1).khronos_bus = 3;
  EXPECT_EQ(ranking(), (Names{"Radeon RX 580", "gfx1103", "Radeon 780M"}));
}

// A refusal would show in a trace, as a failed call of the user's.
TEST_F(DeviceChoice, OnlyADriverWithTheExtensionIsAskedForItsBus) {
  stand_in::platforms = {{"Intel(R) OpenCL Graphics", {{"UHD 630"}}}, {"rusticl", {{"Mesa Intel UHD 630"}}}};
  device(1).khronos_bus = 2;
  EXPECT_EQ(chosen(), "UHD 630");
  EXPECT_EQ(device(0).bus_questions, 0);
  EXPECT_GT(device(1).bus_questions, 0);
}

TEST_F(DeviceChoice, IntelsExecutionUnitsAreNotComputeUnits) {
  stand_in::platforms = {
      {"Intel(R) OpenCL Graphics",
       {{"Arc A380", CL_DEVICE_TYPE_GPU, CL_FALSE, 128}, {"Arc A770", CL_DEVICE_TYPE_GPU, CL_FALSE, 512}}},
      {"NVIDIA CUDA",
       {{"GT 1030", CL_DEVICE_TYPE_GPU, CL_FALSE, 3}, {"RTX 4080", CL_DEVICE_TYPE_GPU, CL_FALSE, 76}}}};
  EXPECT_EQ(ranking(), (Names{"RTX 4080", "Arc A770", "Arc A380", "GT 1030"}));
}

TEST_F(DeviceChoice, AShortMessageBufferIsNotOverrun) {
  setenv("OPENCLKIT_DEVICE", "Radeon", 1);
  cl_device_id device = nullptr;
  std::string message(400, '#');
  EXPECT_EQ(openclkit_choose_device(&device, message.data(), 200), CL_DEVICE_NOT_FOUND);
  EXPECT_EQ(message.substr(199), '\0' + std::string(200, '#'));
}

}  // namespace
