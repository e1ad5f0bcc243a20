#define CL_HPP_ENABLE_EXCEPTIONS

#include "../support/expect_error.hpp"
#include "openclkit/openclkit.hpp"

TEST(WithClhppExceptions, TheRuntimeStillThrowsItsOwnErrors) {
  const openclkit::Context context;
  expect_error(CL_BUILD_PROGRAM_FAILURE, {"no_such_type"}, [&] {
    openclkit::Program(context, {"bad.cl", "kernel void k(global no_such_type* x) {}"});
  });
  const openclkit::Program program{context, {"good.cl", "kernel void right(global int* x) { *x = 1; }"}};
  expect_error(CL_INVALID_KERNEL_NAME, {"\"wrong\"", "right"}, [&] { program.kernel("wrong"); });
  EXPECT_THROW(cl::Kernel(native(program), "wrong"), cl::Error);
}
