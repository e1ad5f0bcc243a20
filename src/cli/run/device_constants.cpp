#include "cli/run/device_constants.hpp"

namespace openclkit::cli {

std::vector<bool> decide_on_device(const Program& program, const std::vector<std::string>& conditions) {
  std::vector<const char*> texts;
  texts.reserve(conditions.size());
  for (const std::string& condition : conditions) {
    texts.push_back(condition.c_str());
  }
  std::vector<char> answers(conditions.size());
  detail::call(detail::runtime().decide, openclkit_detail_state(program).core(), texts.data(), texts.size(),
               answers.data());
  return {answers.begin(), answers.end()};
}

}  // namespace openclkit::cli
