# ctest: LABELS device
"""A program of the kit's is checked as it is released: stripped, cached, and launched in pieces."""

import harness
import vendors
from hosts import findings

FILES = {
    "CMakeLists.txt": """
        cmake_minimum_required(VERSION 3.21)
        project(app CXX)
        find_package(OpenCLKit REQUIRED)
        add_executable(app main.cpp)
        openclkit_add_kernels(app SOURCES kernels/shift.cl EMBED_AS ${FORMS} STRICT_KERNELS)
        target_link_libraries(app PRIVATE OpenCLKit::Runtime)
        """,
    "kernels/at.h": """
        typedef int Number;
        Number at(global const Number* numbers, size_t index) {
            /* a comment */  return numbers[index];
        }
        """,
    "kernels/shift.cl": """
        #include <openclkit/assert.h>
        #include "at.h"
        kernel void shift(global const Number* in, global Number* out, int by) {
          int evaluations = 0;
          assert(++evaluations && get_global_id(0) != 5);
          out[get_global_id(0)] = at(in, get_global_id(0) + by) + evaluations;
        }
        """,
    "main.cpp": """
        #include <iostream>
        #include "shift.cl.hpp"
        int main(int argc, char**) {
          const openclkit::Context context;
          openclkit::Buffer<int> in{context, 100003}, out{context, 100003};
          kernels::shift::Program{context}.shift({out.size()}, in, out, argc - 1);
          std::cout << out.read()[7];
        }
        """,
}


class Released(harness.Scenario):
    FORMS = "stripped"

    def environment(self):
        return {}

    def test_a_fault_is_found_and_the_cache_is_neither_read_nor_written(self):
        project = self.project(FILES)
        project.binary = project.source / "build"
        project.configure(f"-DFORMS={self.FORMS}")
        project.build()
        app, cache = project.binary / "app", self.folder / "cache"
        env = {**self.environment(), "OPENCLKIT_CACHE": cache}
        self.assertEqual(harness.run(app, env=env).stdout, "0")
        entries = sorted(cache.rglob("*"))

        result = harness.run(harness.OPENCLKIT, "sanitize", "--", app, "further", env=env, status=1)
        self.assertEqual(result.stdout, "1")
        overrun, assertion = sorted(findings(result))
        self.assertEqual(
            overrun,
            "kernels/at.h:3:29: error: kernel shift reads in at index 100003, "
            "but it has 100003 elements of 4 bytes (work-item 100002)",
        )
        self.assertRegex(assertion, r"^kernels/shift.cl:5:\d+: error: .* the assertion .*\(work-item 5\)$")
        self.assertEqual(sorted(cache.rglob("*")), entries)
        self.assertEqual(harness.run(app, env=env).stdout, "0")


# ctest class: LABELS vendors
class OnADriverWithSpirvAndNoCache(Released):
    FORMS = "spirv;stripped"

    def environment(self):
        return vendors.intel()
