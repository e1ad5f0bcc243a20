// An OpenCL driver that is Oclgrind's, except that each program's source gets a listing first, and a launch
// with no local size gets real work-groups. As a driver it reaches any program, whether that links its loader
// or opens it at run time.

#include <CL/cl_icd.h>

#include <array>
#include <cstdio>
#include <string>

#include "debug_driver/listing.hpp"
#include "debug_driver/protocol.hpp"
#include "loader/library.h"
#include "support/oclgrind_groups.hpp"

namespace openclkit::debug_driver {
namespace {

using FindFunction = void*(CL_API_CALL*)(const char*);
using ListPlatforms = cl_int(CL_API_CALL*)(cl_uint, cl_platform_id*, cl_uint*);

decltype(cl_icd_dispatch::clCreateProgramWithSource) create_in_oclgrind = nullptr;

cl_program CL_API_CALL create_with_listing(cl_context context, cl_uint count, const char** strings,
                                           const size_t* lengths, cl_int* status) {
  std::string source;
  for (cl_uint index = 0; index < count; ++index) {
    if (strings == nullptr || strings[index] == nullptr) {
      return create_in_oclgrind(context, count, strings, lengths, status);
    }
    const bool has_length = lengths != nullptr && lengths[index] != 0;
    source += has_length ? std::string{strings[index], lengths[index]} : std::string{strings[index]};
  }
  const Listing listing = add_listing(source);
  std::fputs(listing.legend.c_str(), stderr);
  const char* text = listing.text.c_str();
  return create_in_oclgrind(context, count == 0 ? 0 : 1, &text, nullptr, status);
}

FindFunction load_oclgrind() {
  std::array<char, OPENCLKIT_DETAIL_PATH_SIZE> path{};
  std::array<char, OPENCLKIT_DETAIL_PATH_SIZE + 256> reason{};
  if (openclkit_detail_read_variable(oclgrind_driver_variable, path.data(), path.size()) == 0) {
    return nullptr;
  }
  void* library = openclkit_detail_open(path.data(), reason.data(), reason.size());
  const auto find = reinterpret_cast<FindFunction>(
      library != nullptr ? openclkit_detail_find(library, "clGetExtensionFunctionAddress") : nullptr);
  const auto list =
      reinterpret_cast<ListPlatforms>(find != nullptr ? find("clIcdGetPlatformIDsKHR") : nullptr);
  cl_platform_id platform = nullptr;
  if (list == nullptr || list(1, &platform, nullptr) != CL_SUCCESS) {
    std::fprintf(stderr, "openclkit debug: cannot use %s. %s\n", path.data(), reason.data());
    return nullptr;
  }
  // Every object of a driver starts with a pointer to its table of functions, and Oclgrind has one table.
  cl_icd_dispatch* table = *reinterpret_cast<cl_icd_dispatch**>(platform);
  support::oclgrind_functions = {table->clEnqueueNDRangeKernel, table->clGetCommandQueueInfo,
                                 table->clGetKernelWorkGroupInfo};
  create_in_oclgrind = table->clCreateProgramWithSource;
  table->clEnqueueNDRangeKernel = support::enqueue_in_groups;
  table->clCreateProgramWithSource = create_with_listing;
  return find;
}

}  // namespace
}  // namespace openclkit::debug_driver

// A loader finds all else through this one function.
void* CL_API_CALL clGetExtensionFunctionAddress(const char* name) {
  static const openclkit::debug_driver::FindFunction find = openclkit::debug_driver::load_oclgrind();
  return find != nullptr ? find(name) : nullptr;
}
