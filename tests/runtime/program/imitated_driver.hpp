#pragma once

#include <CL/cl.h>

#include <cstddef>
#include <set>
#include <string>
#include <vector>

// The linker sends some of this program's calls through imitated_driver.cpp. While one of these lives, it
// watches them, and makes the real driver answer as others do.
struct ImitatedDriver {
  ImitatedDriver();
  ImitatedDriver(const ImitatedDriver&) = delete;
  ImitatedDriver& operator=(const ImitatedDriver&) = delete;
  ~ImitatedDriver();

  std::vector<std::string> builds;  // the options of each clBuildProgram
  int failed_builds = 0;

  std::set<cl_kernel_arg_info> refused_questions;
  bool lacks_doubles = false;
  bool lacks_spirv = false;
  bool makes_up_types = false;  // as Intel's GPU driver does
  // If there are any, it counts the modules it is given, and refuses each.
  std::string spirv_versions;
  int modules = 0;
  std::size_t refused_argument_size = 0;
};
