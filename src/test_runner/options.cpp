#include "test_runner/options.hpp"

#include <stdexcept>

#include "support/text.hpp"

namespace openclkit::test_runner {
namespace {

void apply(const std::string& argument, Options& options) {
  const std::size_t equals = argument.find('=');
  const std::string name = argument.substr(0, equals);
  const std::string value = equals == std::string::npos ? "" : argument.substr(equals + 1);
  if (name == "--probe") {
    options.probe = support::split(value, ';');
  } else if (name == "--launcher") {
    options.command = support::split(value, ';');
  } else if (name == "--device") {
    options.request = value;
  } else if (name == "--case") {
    options.googletest_case = value;
  } else if (name == "--link") {
    options.is_dynamic = value == "dynamic";
  } else if (name == "--tracer") {
    options.tracer = value;
  } else if (name == "--no-leaks") {
    options.no_leaks = true;
  } else if (name == "--sanitize") {
    options.sanitize = true;
    options.clang = value;
  } else if (name == "--each-device") {
    options.each_device = true;
  } else if (name == "--oclgrind") {
    options.oclgrind = true;
  } else if (name == "--preload-shim") {
    options.preloads_shim = true;
  } else if (name == "--count-gpus") {
    options.task = Task::count_gpus;
  } else if (name == "--list-cases") {
    options.task = Task::list_cases;
  } else if (name == "--explain-listing") {
    options.task = Task::explain_listing;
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
  if (options.command.empty() && options.task != Task::count_gpus) {
    throw std::runtime_error{"this program runs the tests of openclkit_add_test; start it through ctest"};
  }
  return options;
}

}  // namespace openclkit::test_runner
