# ctest: FIXTURES locator_stock
"""A project's own version macros win, and the retired C++ headers compile."""

import json

from harness import Project, run
from stand_ins import BLANK, KIT, Bench, plant, project_files

OLD_INTERFACE = """
    #define __CL_ENABLE_EXCEPTIONS
    #define None 0L // as X11 does
    #include <CL/cl.hpp>
    #include <cstring>
    static_assert(None == 0, "the macro is back");
    using namespace cl;
    using namespace std;
    int main() try {
      const char* text = "kernel void answer(global int* x) { *x = 42; }";
      Context context(CL_DEVICE_TYPE_ALL);
      VECTOR_CLASS<Device> devices = context.getInfo<CL_CONTEXT_DEVICES>();
      Program program(context, Program::Sources(1, make_pair(text, strlen(text))));
      program.build(devices);
      CommandQueue queue(context, devices[0]);
      vector<int> x(1);
      Buffer buffer(context, x.begin(), x.end(), false);
      make_kernel<Buffer> answer(program, STRING_CLASS("answer"));
      answer(EnqueueArgs(queue, NDRange(1)), buffer);
      cl::size_t<3> origin, region;
      region[0] = sizeof(int), region[1] = region[2] = 1;
      queue.enqueueReadBufferRect(buffer, CL_TRUE, origin, origin, region, 0, 0, 0, 0, &x[0]);
      return x[0];
    } catch (const Error&) {
      return 1;
    }
"""


def expect(c, cpp=None):
    """Source that includes the headers, and fails unless they were read for these versions."""
    header, wrong = "cl.h", f"CL_TARGET_OPENCL_VERSION != {c} || {c >= 200:d} != defined(CL_VERSION_2_0)"
    if cpp:
        header, wrong = "opencl.hpp", f"{wrong} || CL_HPP_TARGET_OPENCL_VERSION != {cpp}"
        wrong += " || CL_HPP_MINIMUM_OPENCL_VERSION > CL_HPP_TARGET_OPENCL_VERSION"
    return f"#include <CL/{header}>\n#if {wrong}\n#error other versions\n#endif\n"


class Headers(Bench):
    def native(self, body, sources):
        name = self.id().split(".")[-1]
        project = Project(self.folder / name, self.folder / f"{name}-build", env=BLANK)
        project.write(project_files(body, "C CXX") | sources)
        return project

    def preprocess(self, project, source, *flags, **how):
        """Much sooner than compiling opencl.hpp."""
        entries = json.loads((project.binary / "compile_commands.json").read_text())
        (command,) = (entry["command"] for entry in entries if entry["file"].endswith(f"/{source}"))
        return run("sh", "-c", " ".join([command, "-E", *flags]), cwd=project.binary, **how)

    def test_macros_from_cmake_win_without_a_warning(self):
        ways = {
            "none.cpp": ("", 120, 120),
            "lower.c": ("target_compile_definitions(@ PRIVATE CL_TARGET_OPENCL_VERSION=110)", 110, None),
            "lower.cpp": ("add_compile_definitions(CL_TARGET_OPENCL_VERSION=110)", 110, 110),
            "higher.cpp": ("add_definitions(-DCL_TARGET_OPENCL_VERSION=300)", 300, 120),
            "bindings.cpp": (
                "target_compile_options(@ PRIVATE -DCL_HPP_TARGET_OPENCL_VERSION=200)",
                200,
                200,
            ),
            "minimum.cpp": ('set(CMAKE_CXX_FLAGS "-D CL_HPP_MINIMUM_OPENCL_VERSION=200")', 200, 200),
            "conditional.c": (
                "set_property(TARGET @ PROPERTY LINK_LIBRARIES $<$<BOOL:ON>:OpenCLKit::OpenCL>)\n"
                "target_compile_definitions(@ PRIVATE CL_TARGET_OPENCL_VERSION=110)",
                110,
                None,
            ),
            "inherited.cpp": ("target_link_libraries(@ PRIVATE through)", 300, 300),
        }
        body = """
            find_package(OpenCLKit REQUIRED)
            add_library(versions INTERFACE)
            target_compile_definitions(versions INTERFACE
              CL_HPP_TARGET_OPENCL_VERSION=300 CL_USE_DEPRECATED_OPENCL_1_2_APIS)
            add_library(through INTERFACE)
            target_link_libraries(through INTERFACE $<BUILD_INTERFACE:versions>)
        """
        files = {}
        for source, (line, c, cpp) in ways.items():
            name = source.replace(".", "_")
            body += f"add_subdirectory({name})\n"
            start = f"add_library(@ OBJECT {source})\ntarget_link_libraries(@ PRIVATE OpenCLKit::CLHPP)\n"
            files[f"{name}/CMakeLists.txt"] = (start + line).replace("@", name)
            files[f"{name}/{source}"] = expect(c, cpp)
        project = self.native(body, files)
        project.configure("-DCMAKE_EXPORT_COMPILE_COMMANDS=ON")
        for source in ways:
            with self.subTest(source):
                self.assertEqual(self.preprocess(project, source, "-Werror").stderr, "")
        self.assertNotIn("warning", project.build("--target", "lower_cpp").text)

    def test_macros_in_a_source_win_and_the_kits_variable_is_named(self):
        sources = {
            "bindings.cpp": "#define CL_HPP_TARGET_OPENCL_VERSION 200\n" + expect(200, 200),
            "lower.cpp": "#define CL_TARGET_OPENCL_VERSION 110\n" + expect(110, 110),
            "older.cpp": "#define CL_HPP_TARGET_OPENCL_VERSION 110\n" + expect(120, 110),
            "minimum.cpp": "#define CL_HPP_MINIMUM_OPENCL_VERSION 200\n" + expect(200, 200),
            "late.cpp": "#include <CL/cl.h>\n#define CL_HPP_TARGET_OPENCL_VERSION 200\n" + expect(200, 200),
        }
        body = "find_package(OpenCLKit REQUIRED)\n"
        for source in sources:
            body += f"add_library({source[:-4]} OBJECT {source})\n"
            body += f"target_link_libraries({source[:-4]} OpenCLKit::OpenCL OpenCLKit::CLHPP)\n"
        project = self.native(body, sources)
        project.configure("-DCMAKE_EXPORT_COMPILE_COMMANDS=ON", "-DOpenCLKit_SDK=builtin")
        for source in ("lower.cpp", "older.cpp", "minimum.cpp"):
            with self.subTest(source):
                self.preprocess(project, source)
        self.assertIn("OpenCLKit_TARGET_VERSION", project.build("--target", "bindings").text)
        self.assertIn(
            "raise OpenCLKit_TARGET_VERSION", self.preprocess(project, "late.cpp", status="fail").text
        )

    def test_the_retired_headers_with_the_kits_targets(self):
        body = """
            find_package(OpenCLKit REQUIRED)
            add_executable(app old.cpp)
            target_link_libraries(app PRIVATE OpenCLKit::CLHPP)
            add_library(renamed OBJECT renamed.cpp)
            target_link_libraries(renamed PRIVATE OpenCLKit::CLHPP)
        """
        project = self.native(body, {"old.cpp": OLD_INTERFACE, "renamed.cpp": "#include <CL/cl2.hpp>\n"})
        project.configure("-DCMAKE_CXX_FLAGS=-Wall -Wextra -Wpedantic -Werror", "-DCMAKE_CXX_STANDARD=11")
        self.assertNotIn("pragma message", project.build().text)
        run(project.binary / "app", status=42)

    def test_an_unedited_project_gets_those_that_its_sdk_lacks(self):
        plant(self.root, {"sdk/include/CL": "c-headers", "sdk/lib/libOpenCL.dll.a": "mingw-x64"})
        body = """
            enable_language(CXX)
            find_package(OpenCL REQUIRED)
            add_library(by_target OBJECT by_target.cpp)
            target_link_libraries(by_target OpenCL::OpenCL)
            add_library(by_variable OBJECT by_variable.cpp)
            target_include_directories(by_variable PRIVATE "${OpenCL_INCLUDE_DIRS}/.")
            add_library(with_its_own OBJECT with_its_own.cpp)
            target_link_libraries(with_its_own OpenCL::OpenCL)
            target_include_directories(with_its_own SYSTEM PRIVATE own)
        """
        sources = {
            "by_target.cpp": "#include <CL/cl2.hpp>\n",
            "by_variable.cpp": OLD_INTERFACE,
            "with_its_own.cpp": "#include <CL/cl.hpp>\n#ifndef OWN\n#error hidden\n#endif\n",
            "own/CL/cl.hpp": "#define OWN\n",
        }
        project = self.project("mingw", "x64", project_files(body) | sources)
        settings = {"CMAKE_PROJECT_INCLUDE": KIT / "cmake/ReplaceFindOpenCL.cmake"}
        settings |= {
            "CMAKE_CXX_COMPILER": "x86_64-w64-mingw32-g++-posix",
            "CMAKE_EXPORT_COMPILE_COMMANDS": "ON",
        }
        self.configure(project, settings | {"OpenCLKit_SDK_ROOT": self.root / "sdk"})
        for source in ("by_target.cpp", "with_its_own.cpp"):
            self.preprocess(project, source)
        project.build("--target", "by_variable")

    def test_a_new_msvc_gets_the_shim_for_a_cl_hpp_that_it_cannot_compile(self):
        plant(self.root, {"lib/OpenCL.lib": "lib-x64", "include/CL/opencl.hpp": b"#define CL_HPP_\n"})
        files = {name: f"headers/{name}" for name in ("cl.h", "cl_platform.h", "cl_version.h")}
        plant(self.root / "include/CL", files | {"cl.hpp": b"stdext::checked_array_iterator<T*>\n"})
        body = "set(MSVC_VERSION ${VERSION})\nfind_package(OpenCLKit REQUIRED)\n"
        project = self.project("msvc", "x64", project_files(body))
        for version, shims in ((1944, 0), (1951, 1)):
            self.configure(project, {"OpenCLKit_SDK_ROOT": self.root, "VERSION": version})
            self.assertEqual(len(list(project.binary.glob("_openclkit/shims-*/CL/cl.hpp"))), shims)

    def test_msvc_reaches_the_sdks_bindings_by_their_path(self):
        bindings = b"#define CL_HPP_\nint bindings[CL_TARGET_OPENCL_VERSION == 200 ? 1 : -1];\n"
        plant(self.root, {"lib/OpenCL.lib": "lib-x64", "include/CL/opencl.hpp": bindings})
        plant(
            self.root / "include/CL",
            {name: f"headers/{name}" for name in ("cl.h", "cl_platform.h", "cl_version.h")},
        )
        body = "find_package(OpenCLKit REQUIRED)\nadd_library(app OBJECT main.c)\n"
        body += "target_link_libraries(app OpenCLKit::OpenCL)\n"
        source = "#define CL_HPP_TARGET_OPENCL_VERSION 200\n#include <CL/cl2.hpp>\n"
        project = self.project("msvc", "x64", project_files(body) | {"main.c": source})
        self.configure(project, {"OpenCLKit_SDK_ROOT": self.root})
        project.build()
        (shim,) = project.binary.glob("_openclkit/shims-*/CL/opencl.hpp")
        self.assertIn(f'#include "{self.root}/include/CL/opencl.hpp"', shim.read_text())
