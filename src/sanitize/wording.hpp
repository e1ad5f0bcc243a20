#pragma once

#include <string>

#include "sanitize/device_library.hpp"
#include "sanitize/instrument.hpp"
#include "trace/report.hpp"

namespace openclkit::sanitize {

trace::Finding finding_at(const Site& site, const Record& record, const Instrumented& code,
                          const std::string& kernel, std::size_t dimensions);
trace::Finding unchecked_launch(const std::string& kernel, const std::string& reason);

}  // namespace openclkit::sanitize
