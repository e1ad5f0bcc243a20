// Embedded sources on a real driver.

#include <gtest/gtest.h>

#include <string>
#include <vector>

#include "openclkit/openclkit.hpp"
#include "philox.cl.h"
#include "places.cl.h"

namespace {

openclkit::Program build_places(const openclkit::Context& context, const std::string& options) {
  return {context, {"places.cl", kernels_places_source}, options};
}

std::string failure_with(const std::string& options) {
  try {
    build_places(openclkit::Context{}, options);
  } catch (const openclkit::Error& error) {
    return error.what();
  }
  return "it built";
}

TEST(Random123, PhiloxGivesItsPublishedAnswers) {
  const std::vector<cl_uint> counters_and_keys = {
      0x00000000, 0x00000000, 0x00000000, 0x00000000, 0x00000000, 0x00000000,  //
      0xffffffff, 0xffffffff, 0xffffffff, 0xffffffff, 0xffffffff, 0xffffffff,  //
      0x243f6a88, 0x85a308d3, 0x13198a2e, 0x03707344, 0xa4093822, 0x299f31d0};
  const std::vector<cl_uint> answers = {0x6627e8d5, 0xe169c58d, 0xbc57ac4c, 0x9b00dbd8,  //
                                        0x408f276d, 0x41c83b0e, 0xa20bc7c6, 0x6d5451fd,  //
                                        0xd16cfe09, 0x94fdcceb, 0x5001e420, 0x24126ea1};
  const openclkit::Context context;
  const openclkit::Program program{context, {"philox.cl", kernels_philox_source}};
  openclkit::Buffer<cl_uint> input{context, counters_and_keys};
  openclkit::Buffer<cl_uint> output{context, answers.size()};
  openclkit::launch(program, "answer_philox4x32", {3}, input, output);
  EXPECT_EQ(output.read(), answers);
}

TEST(Places, LineMacroCountsInEachFile) {
  const openclkit::Context context;
  openclkit::Buffer<cl_int> lines{context, 2};
  openclkit::launch(build_places(context, ""), "lines", {1}, lines);
  EXPECT_EQ(lines.read(), (std::vector<cl_int>{7, 9}));
}

TEST(Places, BuildLogNamesTheUsersFileAndLine) {
  EXPECT_PRED_FORMAT2(testing::IsSubstring, "kernels/places.h:5:", failure_with("-D TYPO_IN_HEADER"));
  EXPECT_PRED_FORMAT2(testing::IsSubstring, "kernels/places.cl:11:", failure_with("-D TYPO_IN_SOURCE"));
}

}  // namespace
