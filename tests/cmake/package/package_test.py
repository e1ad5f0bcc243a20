"""The three ways of getting the kit give the same targets and commands."""

import os
import shutil

import manual
from harness import CMAKE, PREFIX, SOURCE, TOOLS, Scenario, run, tool

OLDEST = TOOLS / "cmake-oldest/bin/cmake"
NEWEST = TOOLS / "cmake-newest/bin/cmake"

FIND_PACKAGE = """
find_package(OpenCLKit 0.1 REQUIRED)
if(CMAKE_VERSION VERSION_LESS 3.24)
  # These have no other way to make a later find_package(OpenCL) agree with the kit.
  list(FILTER CMAKE_MODULE_PATH EXCLUDE REGEX "/detail/stand_in$")
endif()
"""
ADD_SUBDIRECTORY = "add_subdirectory(kit kit-build)"
(FETCH_IN_MANUAL,) = manual.blocks_tested_by(__file__)
FETCH_CONTENT = FETCH_IN_MANUAL.replace("<url>", '"${KIT_URL}"').replace(
    "<tag>", 'main SOURCE_DIR "${CMAKE_SOURCE_DIR}/kit" BINARY_DIR "${CMAKE_BINARY_DIR}/kit-build"'
)

STRICT_PARENT = """
set(CMAKE_CXX_FLAGS "-Werror -Weffc++ -fno-exceptions -fno-rtti")
set(CMAKE_CXX_CLANG_TIDY false)
"""

PROJECT = """
cmake_minimum_required(VERSION 3.21)
project(app {languages})
set(watched CMAKE_BUILD_TYPE CMAKE_CXX_STANDARD CMAKE_C_FLAGS CMAKE_MODULE_PATH CMAKE_PROJECT_VERSION
  CMAKE_INSTALL_PREFIX BUILD_TESTING BUILD_SHARED_LIBS CMAKE_RUNTIME_OUTPUT_DIRECTORY PROJECT_NAME)
foreach(name IN LISTS watched)
  set(before_${{name}} "${{${{name}}}}")
endforeach()
{get_kit}
foreach(name IN LISTS watched)
  if(NOT "${{before_${{name}}}}" STREQUAL "${{${{name}}}}")
    message(FATAL_ERROR "the kit changed ${{name}} to ${{${{name}}}}")
  endif()
endforeach()
foreach(name Headers OpenCL Dynamic CLHPP Runtime)
  if(NOT TARGET OpenCLKit::${{name}})
    message(FATAL_ERROR "no target ${{name}}")
  endif()
endforeach()
message(STATUS "results: ${{OpenCLKit_FOUND}} ${{OpenCLKit_SDK_NAME}} "
  "${{OpenCLKit_ARCH}} ${{OpenCLKit_VERSION}}")
enable_testing()
add_subdirectory(src)
"""

KERNELS = {
    "src/kernels/scale.cl": '#include "factor.h"\nkernel void scale(global int* x) { *x *= FACTOR; }\n',
    "src/kernels/factor.h": "#define FACTOR 21\n",
}

CXX_APP = {
    "src/CMakeLists.txt": """
        add_executable(app main.cpp)
        openclkit_add_kernels(app SOURCES kernels/scale.cl)
        target_link_libraries(app PRIVATE OpenCLKit::Runtime)
        openclkit_add_test(NAME app COMMAND app)
    """,
    "src/main.cpp": """
        #include <cstdio>
        #include "scale.cl.hpp"
        int main() {
          openclkit::Context context;
          openclkit::Buffer<int> x{context, std::vector<int>{2}};
          kernels::scale::Program{context}.scale({1}, x);
          std::printf("answer %d\\n", x.read().front());
        }
    """,
}

C_APP = {
    "src/CMakeLists.txt": """
        add_executable(app main.c)
        openclkit_add_kernels(app SOURCES kernels/scale.cl)
        target_link_libraries(app PRIVATE OpenCLKit::OpenCL)
        openclkit_add_test(NAME app COMMAND app)
    """,
    "src/main.c": """
        #include <openclkit/device.h>
        #include "scale.cl.h"
        int main(void) {
          cl_device_id device;
          int x = 2;
          size_t one = 1;
          const char* source = kernels_scale_source;
          if (openclkit_choose_device(&device, NULL, 0)) return 1;
          cl_context context = clCreateContext(NULL, 1, &device, NULL, NULL, NULL);
          cl_command_queue queue = clCreateCommandQueue(context, device, 0, NULL);
          cl_program program = clCreateProgramWithSource(context, 1, &source, NULL, NULL);
          clBuildProgram(program, 1, &device, kernels_scale_options, NULL, NULL);
          cl_kernel kernel = clCreateKernel(program, "scale", NULL);
          cl_mem buffer = clCreateBuffer(context, CL_MEM_COPY_HOST_PTR, sizeof x, &x, NULL);
          clSetKernelArg(kernel, 0, sizeof buffer, &buffer);
          clEnqueueNDRangeKernel(queue, kernel, 1, NULL, &one, NULL, 0, NULL, NULL);
          clEnqueueReadBuffer(queue, buffer, CL_TRUE, 0, sizeof x, &x, 0, NULL, NULL);
          printf("answer %d\\n", x);
          return 0;
        }
    """,
}


class Consumer(Scenario):
    def consumer(self, get_kit, language, generator, cmake, compiler="gcc"):
        # Every consumer has the same layout below its own folder, so ccache compiles the generator once.
        env = {
            "CC": compiler,
            "CXX": {"gcc": "g++", "clang": "clang++"}[compiler],
            "CCACHE_BASEDIR": self.folder,
        }
        files = {"CMakeLists.txt": PROJECT.format(languages=language, get_kit=get_kit), **KERNELS}
        return self.project(
            files | (CXX_APP if language == "CXX" else C_APP), generator=generator, cmake=cmake, env=env
        )

    def assert_works(self, project, *options):
        configured = project.configure(*options)
        self.assertNotIn("Warning", configured.stderr)
        self.assertRegex(configured.text, r"results: (TRUE|1) system \w+ \d+\.\d+\.\d+")
        project.build()
        tested = project.ctest()
        self.assertIn("answer 42", tested.text)
        self.assertIn("Passed", tested.text)

        shutil.rmtree(project.source / "src/kernels")
        self.assertIn("answer 42", run(project.binary / "src/app", cwd="/").text)


class Installed(Consumer):
    def test_oldest_cmake_gcc_ninja(self):
        self.assert_works(self.consumer(FIND_PACKAGE, "CXX", "Ninja", OLDEST))

    def test_oldest_cmake_clang_makefiles(self):
        self.assert_works(self.consumer(FIND_PACKAGE, "CXX", "Unix Makefiles", OLDEST, "clang"))

    def test_newest_cmake_gcc_makefiles(self):
        self.assert_works(self.consumer(FIND_PACKAGE, "CXX", "Unix Makefiles", NEWEST))

    def test_newest_cmake_clang_ninja(self):
        self.assert_works(self.consumer(FIND_PACKAGE, "CXX", "Ninja", NEWEST, "clang"))

    def test_the_runtime_works_for_every_target_version(self):
        project = self.consumer(FIND_PACKAGE, "CXX", "Ninja", CMAKE)
        # With cl.h first, opencl.hpp is too late to ask for the older calls.
        project.write({"src/main.cpp": "#include <CL/cl.h>\n" + CXX_APP["src/main.cpp"]})
        for version, sdk in [("2.0", "system"), ("2.1", "builtin"), ("2.2", "system"), ("3.0", "builtin")]:
            with self.subTest(version):
                flags = "-DCMAKE_CXX_FLAGS=-Wall -Wextra -Werror"
                project.configure(f"-DOpenCLKit_TARGET_VERSION={version}", f"-DOpenCLKit_SDK={sdk}", flags)
                project.build()
                self.assertIn("answer 42", project.ctest().text)

    def test_c_only(self):
        self.assert_works(self.consumer(FIND_PACKAGE, "C", "Unix Makefiles", CMAKE))

    def test_the_prefix_or_the_path_is_enough_to_find_it(self):
        project = self.consumer(FIND_PACKAGE, "C", "Ninja", CMAKE)
        on_path = f"{PREFIX / 'bin'}{os.pathsep}{os.environ['PATH']}"
        for name, value in {"CMAKE_PREFIX_PATH": PREFIX, "PATH": on_path}.items():
            result = run(CMAKE, "-S", project.source, "-B", self.folder / name, env={name: value})
            self.assertIn("results:", result.text)

    def test_a_version_that_it_is_not_is_refused(self):
        project = self.consumer("find_package(OpenCLKit 99 REQUIRED)", "C", "Ninja", CMAKE)
        self.assertIn('requested version "99"', project.configure(status="fail").text)

    def test_it_holds_no_target_library_and_no_public_cl_folder(self):
        self.assertEqual(sorted(path.name for path in PREFIX.iterdir()), ["bin", "libexec", "share"])
        self.assertEqual(list(PREFIX.rglob("*.a")), [])


# ctest class: LABELS from_source
class FromSource(Consumer):
    def copy_kit(self, folder):
        shutil.copytree(SOURCE, folder, ignore=shutil.ignore_patterns(".*", "build"))

    def assert_works_from_source(self, project, *options):
        self.assert_works(project, *options)
        built = {
            path.name
            for path in project.binary.rglob("*openclkit*")
            if path.is_file() and os.access(path, os.X_OK)
        }
        self.assertIn("openclkit-generator", built)
        self.assertNotIn("openclkit", built)
        run(project.cmake, "--install", project.binary, "--prefix", self.folder / "prefix")
        self.assertFalse((self.folder / "prefix").exists())

    def add_subdirectory(self, *settings, first=""):
        project = self.consumer(first + ADD_SUBDIRECTORY, *settings)
        self.copy_kit(project.source / "kit")
        self.assert_works_from_source(project)

    def fetch_content(self, *settings):
        origin = self.folder / "origin"
        self.copy_kit(origin)
        git = [tool("git"), "-C", origin, "-c", "user.name=Test", "-c", "user.email=test@example.invalid"]
        run(*git, "init", "--initial-branch=main")
        run(*git, "add", ".")
        run(*git, "commit", "--message=The kit")
        self.assert_works_from_source(self.consumer(FETCH_CONTENT, *settings), f"-DKIT_URL={origin.as_uri()}")

    def test_add_subdirectory_ninja(self):
        self.add_subdirectory("CXX", "Ninja", OLDEST)

    def test_add_subdirectory_makefiles_c_only_in_a_strict_parent(self):
        self.add_subdirectory("C", "Unix Makefiles", NEWEST, first=STRICT_PARENT)

    def test_fetch_content_ninja_c_only(self):
        self.fetch_content("C", "Ninja", NEWEST)

    def test_fetch_content_makefiles(self):
        self.fetch_content("CXX", "Unix Makefiles", OLDEST)
