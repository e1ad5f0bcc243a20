#include <array>

#include "../../support/expect_error.hpp"
#include "forms.cl.hpp"

namespace {

namespace forms = kernels::forms;

template <typename T>
openclkit::Buffer<T> buffer_of(const openclkit::Context& context, const std::vector<T>& values) {
  return {context, values};
}

TEST(Forms, APointerToArraysTakesABufferOfThem) {
  const openclkit::Context context;
  const auto bytes = buffer_of<std::array<cl_uchar, 3>>(context, {{0, 0, 0}, {0, 0, 1}});
  std::vector<std::array<cl_float4, 2>> rows(2);
  rows[1][1].s[3] = 20;
  const auto vectors = buffer_of(context, rows);
  const auto pairs = buffer_of<forms::Pair>(context, {{0, 0}, {300, 0}});
  const auto out = buffer_of<float>(context, {0});
  const auto cells = buffer_of<std::array<std::array<float, 2>, 2>>(context, {{}});
  const forms::Program program{context};
  program.pick({1}, bytes, vectors, pairs, out);
  EXPECT_EQ(out.read()[0], 321);
  program.corner({1}, cells);
  openclkit::launch(program, "corner", {1}, cells);
  EXPECT_EQ(cells.read()[0][1][1], 7);

  const forms::Program changed{context, "-D COLUMNS=2 -D REAL=int"};
  expect_error(CL_INVALID_KERNEL_DEFINITION, {"bytes"},
               [&] { changed.pick({1}, bytes, vectors, pairs, out); });
  expect_error(CL_INVALID_KERNEL_DEFINITION, {"real"}, [&] { changed.corner({1}, cells); });
}

TEST(Forms, AnUnnamedStructMayBeQualified) {
  const openclkit::Context context;
  const auto table = buffer_of<forms::Table>(context, {{42}});
  const auto counter = buffer_of<forms::Counter>(context, {{0}});
  const forms::Program program{context};
  program.look_up({1}, table, counter);
  EXPECT_EQ(counter.read()[0].count, 42);
  EXPECT_THROW(openclkit::launch(program, "look_up", {1}, counter, table), openclkit::Error);
  expect_error(CL_INVALID_KERNEL_DEFINITION, {"Table"}, [&] {
    forms::Program{context, "-D REAL=int"}.look_up({1}, table, counter);
  });
}

}  // namespace
