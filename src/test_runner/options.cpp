#include "test_runner/options.hpp"

#include <sstream>
#include <stdexcept>

namespace openclkit::test_runner {
namespace {

std::vector<std::string> split_cmake_list(const std::string& text) {
  std::istringstream list{text};
  std::vector<std::string> items;
  for (std::string item; std::getline(list, item, ';');) {
    if (!item.empty()) {
      items.push_back(item);
    }
  }
  return items;
}

void apply(const std::string& argument, Options& options) {
  const std::size_t equals = argument.find('=');
  const std::string name = argument.substr(0, equals);
  const std::string value = equals == std::string::npos ? "" : argument.substr(equals + 1);
  if (name == "--probe") {
    options.probe = split_cmake_list(value);
  } else if (name == "--launcher") {
    options.command = split_cmake_list(value);
  } else if (name == "--device") {
    options.kind = value;
  } else if (name == "--tracer") {
    options.tracer = value;
  } else if (name == "--each-device") {
    options.each_device = true;
  } else if (name == "--oclgrind") {
    options.oclgrind = true;
  } else if (name == "--count-gpus") {
    options.count_gpus = true;
  } else {
    throw std::runtime_error{"unknown option " + argument};
  }
}

}  // namespace

Options parse_options(const std::vector<std::string>& arguments) {
  Options options;
  auto next = arguments.begin();
  for (; next != arguments.end() && *next != "--"; ++next) {
    apply(*next, options);
  }
  if (next != arguments.end()) {
    options.command.insert(options.command.end(), next + 1, arguments.end());
  }
  if (options.command.empty() && !options.count_gpus) {
    throw std::runtime_error{"this program runs the tests of openclkit_add_test; start it through ctest"};
  }
  return options;
}

}  // namespace openclkit::test_runner
