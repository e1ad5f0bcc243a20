#include <cstdlib>

#include "../support/expect_error.hpp"
#include "openclkit/context.hpp"
#include "stand_in_api.hpp"

namespace {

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

  static std::string chosen() { return openclkit::Context{}.device_name(); }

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
  EXPECT_EQ(chosen(), "Iris");
  expect_error(CL_OUT_OF_HOST_MEMORY, {"clCreateContext for GeForce 1030", "CL_OUT_OF_HOST_MEMORY (-6)"},
               [] { chosen_with("nvidia"); });
}

TEST_F(DeviceChoice, NoPlatformSaysWhichDriverToInstall) {
  stand_in::platforms.clear();
  expect_error(-1001,
               {"clGetPlatformIDs", "CL_PLATFORM_NOT_FOUND_KHR", "nvidia-opencl-icd", "pocl-opencl-icd"},
               chosen);
}

TEST_F(DeviceChoice, CProgramsGetTheSameDevice) {
  cl_device_id device = nullptr;
  ASSERT_EQ(openclkit_choose_device(&device, nullptr, 0), CL_SUCCESS);
  EXPECT_EQ(device->name, "GeForce 4090");
}

TEST_F(DeviceChoice, AShortMessageBufferIsNotOverrun) {
  setenv("OPENCLKIT_DEVICE", "Radeon", 1);
  cl_device_id device = nullptr;
  std::string message(400, '#');
  EXPECT_EQ(openclkit_choose_device(&device, message.data(), 200), CL_DEVICE_NOT_FOUND);
  EXPECT_EQ(message.substr(199), '\0' + std::string(200, '#'));
}

}  // namespace
