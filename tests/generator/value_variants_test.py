"""VALUE_VARIANTS from C, as SPIR-V, and in the command."""

from harness import OPENCLKIT, run
from projects import ProjectScenario, cmake_lists

KERNEL = """
    #if BITS == 64
    typedef long number;
    #else
    typedef int number;
    #endif
    kernel void put(global int* out
    #ifdef MORE
                    , number more
    #endif
    ) {
      *out = sizeof(number);
    #ifdef MORE
      *out += more;
    #endif
    }
    """
MAIN = """
    #include <openclkit/device.h>
    #include "a.cl.launchers.h"
    int main(void) {
      char problem[512];
      openclkit_opened_device d;
      kernels_a_32_false_program narrow;
      kernels_a_64_true_program wide;
      int first = 0, second = 0;
      if (openclkit_open_device(NULL, 0, &d, problem, sizeof problem) ||
          kernels_a_32_false_build(&narrow, d.context, d.id, NULL) ||
          kernels_a_64_true_build(&wide, d.context, d.id, NULL)) return 2;
      cl_mem out = clCreateBuffer(d.context, 0, sizeof(int), NULL, NULL);
      kernels_a_32_false_launch_put(&narrow, d.queue, openclkit_range_1d(1), out);
      clEnqueueReadBuffer(d.queue, out, CL_TRUE, 0, sizeof first, &first, 0, NULL, NULL);
      kernels_a_64_true_launch_put(&wide, d.queue, openclkit_range_1d(1), out, 100);
      clEnqueueReadBuffer(d.queue, out, CL_TRUE, 0, sizeof second, &second, 0, NULL, NULL);
      return first != 4 || second != 108;
    }
    """
UNUSED = " ".join(f"UNUSED_{i}=false,true" for i in range(40))


class ValueVariants(ProjectScenario):
    def test_each_variant_that_the_source_has_is_built_checked_and_run(self):
        body = f"""
            add_executable(app main.c)
            openclkit_add_kernels(app SOURCES a.cl EMBED_AS spirv stripped
              VALUE_VARIANTS BITS=32,64 {UNUSED} MORE=false,true)
            target_link_libraries(app PRIVATE OpenCLKit::OpenCL)
            """
        project = self.built({"CMakeLists.txt": cmake_lists(body), "a.cl": KERNEL, "main.c": MAIN})
        run(project.binary / "app")

        report = run(OPENCLKIT, "check", "--build", project.binary).text
        self.assertEqual(report.count(": ok"), 4, report)
        self.assertIn("BITS=64 MORE=false", report)
        call = [OPENCLKIT, "run", "--build", project.binary, "a.cl", "out=zeros:1", "--global", "1"]
        self.assertRegex(run(*call, "-D", "BITS=64", "-D", "MORE=false").text, r"\] 8$")
        self.assertRegex(run(*call, "-D", "MORE=true", "more=3").text, r"\] 7$")

    def test_clang_checks_each_variant(self):
        (self.folder / "k.cl").write_text("#if N == 2 && !defined ON\n#error wrong\n#endif\n")
        variants = ["--value-variants", "N=1,2", "--value-variants", "ON=true,false"]
        call = [OPENCLKIT, "embed", "k.cl", "-o", "out", "--check", "on", *variants]
        self.assertRegex(run(*call, cwd=self.folder, status=1).text, "k.cl:2:.*wrong.*with N=2")
