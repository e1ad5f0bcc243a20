# ctest: LABELS device
"""Each template builds and passes its test by the very commands that `openclkit new` prints."""

import os
import shutil

from harness import CMAKE, OPENCLKIT, Scenario, run

WARNINGS = "-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Werror"
ENVIRONMENT = {
    "CFLAGS": WARNINGS,
    "CXXFLAGS": WARNINGS,
    "OPENCLKIT_REQUIRE_DEVICE": "1",
    "PATH": f"{CMAKE.parent}{os.pathsep}{os.environ['PATH']}",
}
OWN_QUEUE = """
    #define CL_TARGET_OPENCL_VERSION 120
    #include <CL/cl.h>
    #include <2d_blur/saxpy.hpp>
    #include <stdexcept>
    int main() {
      cl_platform_id platforms[16];
      cl_device_id device = nullptr;
      cl_uint count = 0;
      clGetPlatformIDs(16, platforms, &count);
      while (!device && count > 0) clGetDeviceIDs(platforms[--count], CL_DEVICE_TYPE_ALL, 1, &device, 0);
      cl_context context = clCreateContext(0, 1, &device, 0, 0, 0);
      cl_command_queue queue = clCreateCommandQueue(context, device, 0, 0);
      float value = 4;
      cl_mem x = clCreateBuffer(context, CL_MEM_COPY_HOST_PTR, sizeof value, &value, 0);
      const k2d_blur::Saxpy saxpy{queue};
      try {
        saxpy(2, x, x, 2);
        return 0;
      } catch (const std::invalid_argument&) {
        saxpy(2, x, x, 1);
      }
      clEnqueueReadBuffer(queue, x, CL_TRUE, 0, sizeof value, &value, 0, 0, 0);
      return static_cast<int>(value);
    }
    """


class Templates(Scenario):
    def start(self, name, template):
        printed = run(OPENCLKIT, "new", name, "--template", template, cwd=self.folder).stdout
        commands = [line for line in printed.splitlines() if line.startswith("  ")]
        result = run("sh", "-ec", "\n".join(commands), cwd=self.folder, env=ENVIRONMENT)
        self.assertIn("100% tests passed", result.stdout)
        self.assertNotIn("Warning", result.stderr)
        return self.folder / name

    def assert_obeys_the_device_variable(self, program):
        self.assertRegex(run(program, cwd="/").stdout, "^saxpy on .+: ok\n$")
        self.assertIn("abacus", run(program, env={"OPENCLKIT_DEVICE": "abacus"}, status=1).stderr)

    def edit_kernel(self, project, old, new):
        kernel = project / "kernels/saxpy.cl"
        kernel.write_text(kernel.read_text().replace(old, new))
        run(CMAKE, "--build", "--preset", "default", cwd=project)

    def assert_its_test_finds_a_wrong_kernel(self, project):
        self.edit_kernel(project, "+ y[i]", "- y[i]")
        result = run("ctest", "--preset", "default", cwd=project, env=ENVIRONMENT, status="fail")
        self.assertIn(": wrong", result.stdout)

    def test_app(self):
        project = self.start("my-app", "app")
        self.assert_obeys_the_device_variable(project / "build/default/my-app")
        self.assert_its_test_finds_a_wrong_kernel(project)

    def test_c(self):
        project = self.start("Bob's 模糊", "c")
        program = project / "build/default/Bob_s"
        self.assert_obeys_the_device_variable(program)
        self.assertLessEqual(len((project / "main.c").read_text().splitlines()), 45)
        self.assertNotIn("CMAKE_CXX_COMPILER:", (project / "build/default/CMakeCache.txt").read_text())
        self.assertIn("No leaks.", run(OPENCLKIT, "trace", program).stderr)
        on_gpu = run(program, env={"OPENCLKIT_DEVICE": "gpu"}, status="any")
        gpu_preset = run(CMAKE.with_name("ctest"), "--preset", "gpu", cwd=project, status="any")
        self.assertEqual(gpu_preset.status == 0, on_gpu.status == 0, gpu_preset.text)
        self.assert_its_test_finds_a_wrong_kernel(project)
        with self.assertRaisesRegex(AssertionError, r"kernels/saxpy.cl:4:\d+: error:.*typo"):
            self.edit_kernel(project, "a * x[i]", "typo * x[i]")
        with self.assertRaisesRegex(AssertionError, "too few arguments"):
            self.edit_kernel(project, "float* y)", "float* y, float typo)")

    def test_library_serves_a_user_who_has_only_its_install(self):
        project = self.start("2d blur", "library")
        prefix = self.folder / "installed"
        run(CMAKE, "--install", project / "build/default", "--prefix", prefix)
        self.assertEqual(list(prefix.rglob("*.cl")), [])
        self.assert_its_test_finds_a_wrong_kernel(project)
        lists = """
            cmake_minimum_required(VERSION 3.21)
            project(user CXX)
            find_package(2d_blur 0.1 REQUIRED)
            add_executable(user main.cpp)
            target_link_libraries(user PRIVATE 2d_blur::2d_blur)
            add_executable(own_queue own_queue.cpp)
            target_link_libraries(own_queue PRIVATE 2d_blur::2d_blur)
            """
        main = (project / "tests/saxpy_test.cpp").read_bytes()
        files = {"CMakeLists.txt": lists, "main.cpp": main, "own_queue.cpp": OWN_QUEUE}
        user = self.project(files, name="user")
        shutil.rmtree(project)
        user.configure(f"-DCMAKE_PREFIX_PATH={prefix}", "-DCMAKE_DISABLE_FIND_PACKAGE_OpenCLKit=ON")
        user.build()
        self.assert_obeys_the_device_variable(user.binary / "user")
        run(user.binary / "own_queue", status=12)
