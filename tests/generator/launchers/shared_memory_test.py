"""Launchers take pointers to shared virtual memory. Not every driver has it, so this runs on PoCL."""

from harness import run
from launcher_projects import LauncherScenario

MAIN = """
    #include <cstdio>

    #include "add.cl.hpp"

    template <typename Address>
    constexpr bool takes = std::is_invocable_v<decltype(&kernels::add::Program::add), kernels::add::Program,
                                               openclkit::Range, Address, std::nullptr_t>;
    using openclkit::svm, openclkit::Svm;
    static_assert(takes<Svm<float>> && takes<Svm<void>> && takes<cl_mem>);
    static_assert(!takes<Svm<int>> && !takes<cl_mem*> && !takes<cl_sampler>);

    int main() {
      const openclkit::Context context;
      void* memory = clSVMAlloc(context.context()(), CL_MEM_SVM_FINE_GRAIN_BUFFER, 64 * sizeof(float), 0);
      float* numbers = static_cast<float*>(memory);
      numbers[0] = 1;
      numbers[32] = 20;
      const kernels::add::Program program{context};
      program.add(cl::NDRange{1}, svm(numbers + 32), svm(numbers));
      program.add({1}, openclkit::Buffer<float>{context, {300.0F}}, svm(memory));
      launch(program, "add", {1}, svm(numbers + 32), svm(numbers));
      context.finish();
      std::printf("%g", static_cast<double>(numbers[0]));
      clSVMFree(context.context()(), memory);
    }
    """


class SharedMemory(LauncherScenario):
    def test_pointers_and_buffers_take_turns_in_one_parameter(self):
        kernel = "kernel void add(global const float* x, global float* sum) { *sum += *x; }"
        project = self.built({"add.cl": kernel, "main.cpp": MAIN}, options=["-DOpenCLKit_TARGET_VERSION=2.0"])
        self.assertEqual(run(project.binary / "app", env={"OPENCLKIT_DEVICE": "Portable"}).stdout, "341")
