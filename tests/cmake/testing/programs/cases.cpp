// Cases of every sort that GoogleTest has, for openclkit_discover_tests.

#include <gtest/gtest.h>
#include <openclkit/device.h>

#include <cstdio>
#include <cstdlib>
#include <string>

namespace {

std::string device_name() {
  char text[1024] = "";
  cl_device_id device = nullptr;
  EXPECT_EQ(openclkit_choose_device(&device, text, sizeof text), CL_SUCCESS) << text;
  clGetDeviceInfo(device, CL_DEVICE_NAME, sizeof text, text, nullptr);
  return text;
}

TEST(Plain, NamesItsDevice) {
  std::printf("ran on <%s>\n", device_name().c_str());
}

TEST(Plain, NeedsNoOpenCL) {}

TEST(Plain, Fails) {
  FAIL();
}

TEST(Plain, Skips) {
  GTEST_SKIP();
}

TEST(Plain, SkipsOnOneDeviceAndFailsOnOthers) {
  if (device_name() == "Device g0") {
    GTEST_SKIP();
  }
  FAIL();
}

TEST(Plain, ExitsEarly) {
  std::exit(0);
}

TEST(Plain, DISABLED_Off) {}

TEST(Objects, Leaks) {
  openclkit_opened_device opened;
  EXPECT_EQ(openclkit_open_device(nullptr, 0, &opened, nullptr, 0), CL_SUCCESS);
}

TEST(Objects, IsMisused) {
  device_name();
  clReleaseMemObject(nullptr);
}

class Values : public testing::TestWithParam<std::string> {};
TEST_P(Values, IsNotEmpty) {
  EXPECT_NE(GetParam(), "");
}
INSTANTIATE_TEST_SUITE_P(Texts, Values, testing::Values("a;[b.\n", ""));
INSTANTIATE_TEST_SUITE_P(DISABLED_More, Values, testing::Values("c"));

template <class Type>
class Types : public testing::Test {};
using Numbers = testing::Types<int, char[2]>;
TYPED_TEST_SUITE(Types, Numbers, );
TYPED_TEST(Types, IsWide) {
  EXPECT_EQ(sizeof(TypeParam), 4U);
}

class Registered : public testing::Test {
  void TestBody() override {}
};

void add_case(const char* name) {
  testing::RegisterTest("Odd", name, nullptr, nullptr, __FILE__, __LINE__, [] { return new Registered; });
}

}  // namespace

int main(int argc, char** argv) {
  testing::InitGoogleTest(&argc, argv);
  add_case("a-b:c* ;]=] [\"${x}\\ 核");
  if (std::getenv("OPENCLKIT_DEVICE") == nullptr) {
    add_case("OnlyListed");
  }
  for (int index = 1; index < argc; ++index) {
    std::printf("argument [%s]\n", argv[index]);
  }
  return RUN_ALL_TESTS();
}
