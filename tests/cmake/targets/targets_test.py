# ctest: FIXTURES locator_stock
"""What the imported targets give to the code that links them."""

import manual
from harness import CMAKE, Project, run
from stand_ins import BLANK, FIND_AND_LINK, PROGRAM, STOCK, Bench, plant, project_files, results


class OnThisMachine(Bench):
    def native(self, files):
        name = self.id().split(".")[-1]
        project = Project(self.folder / name, self.folder / f"{name}-build", env=BLANK)
        project.write(files)
        return project

    def test_a_project_in_c_runs_linked_and_dynamic(self):
        project = self.native(project_files())
        for setting, needs_library in (("SDK=system", True), ("LINK=dynamic", False), ("SDK=builtin", False)):
            project.configure(f"-DOpenCLKit_{setting}", "-DCMAKE_C_FLAGS=-Wall -Werror")
            project.build()
            run(project.binary / "app")
            self.assertEqual(
                "libOpenCL" in run("readelf", "-d", project.binary / "app").stdout, needs_library
            )

    def test_an_sdk_in_the_home_folder_whose_header_was_saved_on_windows(self):
        header = b"\xef\xbb\xbf" + (STOCK / "old-headers/cl.h").read_bytes().replace(
            b"\n", b" /* \xb5 */\r\n"
        )
        files = {"include/CL/cl.h": header, "lib/x86_64/sdk/libOpenCL.so": "so-x64"}
        plant(self.root / "AMDAPPSDK-3.0", files | {"include/CL/cl_platform.h": "old-headers/cl_platform.h"})
        project = self.native(project_files())
        project.configure("-DOpenCLKit_SDK=amd", env={"HOME": self.root})
        self.assert_choice(project, "amd", "AMDAPPSDK-3.0/lib/x86_64/sdk/libOpenCL.so")
        self.assertEqual(results(project)["OpenCLKit_OPENCL_VERSION"], "1.2")

    def test_linked_and_dynamic_cannot_be_mixed(self):
        project = self.native(
            project_files(FIND_AND_LINK + "target_link_libraries(app PRIVATE OpenCLKit::Dynamic)")
        )
        self.assertIn("OPENCLKIT_LINK", project.configure(status="fail").text)

    def test_cpp_gets_the_kits_pair_whatever_the_order_and_c_the_sdks_headers(self):
        plant(self.root, {"include/CL": "old-headers", "lib/libOpenCL.so": "so-x64-1.2"})
        body = """
            find_package(OpenCLKit REQUIRED COMPONENTS CLHPP)
            add_library(in_c OBJECT old.c)
            target_link_libraries(in_c PRIVATE OpenCLKit::OpenCL)
            add_library(in_cpp OBJECT new.cpp)
            target_link_libraries(in_cpp PRIVATE OpenCLKit::Headers OpenCLKit::OpenCL OpenCLKit::CLHPP)
        """
        sources = {
            "old.c": """
                #include <CL/cl.h>
                #if !defined(STAND_IN_OLD_HEADERS) || !defined(CL_USE_DEPRECATED_OPENCL_1_2_APIS)
                #error not the SDK's headers
                #endif
            """,
            "new.cpp": """
                #include <CL/opencl.hpp>
                #if defined(STAND_IN_OLD_HEADERS) || CL_HPP_MINIMUM_OPENCL_VERSION != 120
                #error not the kit's headers
                #endif
            """,
        }
        project = self.native(project_files(body, "C CXX") | sources)
        output = project.configure(f"-DOpenCLKit_SDK_ROOT={self.root}")
        self.assertIn("it has no opencl.hpp, so C++ gets the kit's headers", output.text)
        self.assertNotIn("pragma message", project.build().text)

    def test_an_opencl_target_that_the_project_builds_itself(self):
        plant(self.root, {"include/CL": "headers"})
        body = f"""
            add_library(headers INTERFACE)
            target_include_directories(headers INTERFACE "$<BUILD_INTERFACE:{self.root}/include>")
            add_library(loader STATIC loader.c)
            target_link_libraries(loader PUBLIC headers)
            target_link_options(loader INTERFACE LINKER:--gc-sections)  # it lacks what the runtime calls
            add_library(OpenCL::OpenCL ALIAS loader)
        """
        loader = "int clCreateImage(void) { return 0; }\nint clGetPlatformIDs(void) { return 42; }\n"
        project = self.native(project_files(body + FIND_AND_LINK) | {"loader.c": loader})
        project.configure()
        self.assert_choice(project, "khronos", include="include")
        self.assertEqual(results(project)["OpenCLKit_LIBRARIES"], "OpenCLKit::OpenCL")
        project.build()
        run(project.binary / "app", status=42)

    def test_an_imported_opencl_target_is_checked_like_any_other(self):
        body = f"""
            add_library(OpenCL::OpenCL SHARED IMPORTED)
            set_target_properties(OpenCL::OpenCL PROPERTIES IMPORTED_CONFIGURATIONS Release
              IMPORTED_LOCATION_RELEASE "{STOCK}/${{FILE}}")
        """
        project = self.native(project_files(body + FIND_AND_LINK))
        project.configure("-DFILE=so-x64")
        self.assert_choice(project, "khronos", STOCK / "so-x64")
        self.assertIn(
            f"OpenCL::OpenCL): {STOCK}/so-arm64 is arm64", project.configure("-DFILE=so-arm64").text
        )
        self.assert_choice(project, "system")


class OwnDll(Bench):
    def setUp(self):
        super().setUp()
        self.sdk = self.root / "sdk"
        tree = {"lib/OpenCL.lib": "lib-x64", "bin/OpenCL.dll": "dll-x64"}
        plant(self.sdk, tree | {"include/CL": "headers"})
        plant(self.sdk / "debug", tree | {"bin/OpenCL.dll": (STOCK / "dll-x64").read_bytes() + b"debug"})

    def test_it_is_copied_beside_each_program_that_needs_it(self):
        files = project_files(
            "find_package(OpenCLKit REQUIRED)\nadd_subdirectory(user)\nadd_subdirectory(bystander)"
        ) | {
            "user/CMakeLists.txt": """
                add_library(part STATIC part.c)
                target_link_libraries(part PRIVATE OpenCLKit::OpenCL)
                add_executable(user main.c)
                target_link_libraries(user PRIVATE part)
            """,
            "user/part.c": PROGRAM.replace("main", "part"),
            "user/main.c": "int part(void);\nint main(void) { return part(); }\n",
            "bystander/CMakeLists.txt": "add_executable(bystander main.c)\n",
            "bystander/main.c": "int main(void) { return 0; }\n",
        }
        project = self.project("msvc", "x64", files, name="-multi", generator="Ninja Multi-Config")
        self.configure(project, {"CMAKE_PREFIX_PATH": self.sdk})
        for config, source in (("Debug", "debug/bin"), ("Release", "bin")):
            project.build("--config", config)
            copy = project.binary / "user" / config / "OpenCL.dll"
            self.assertEqual(copy.read_bytes(), (self.sdk / source / "OpenCL.dll").read_bytes())
            self.assertIn("no work to do", project.build("--config", config).text)
        self.assertEqual(list(project.binary.glob("bystander/**/*.dll")), [])

    def test_the_manuals_line_installs_it(self):
        (line,) = manual.blocks_tested_by(__file__)
        project = self.project("msvc", "x64", project_files(FIND_AND_LINK + line), name="-install")
        self.configure(project, {"CMAKE_PREFIX_PATH": self.sdk, "CMAKE_BUILD_TYPE": "Release"})
        run(CMAKE, "--install", project.binary, "--prefix", self.root / "shipped")
        shipped = self.root / "shipped/bin/OpenCL.dll"
        self.assertEqual(shipped.read_bytes(), (self.sdk / "bin/OpenCL.dll").read_bytes())

    def test_it_stays_where_it_is_when_asked_or_when_it_is_a_vendors(self):
        project = self.project("msvc", "x64")
        for settings in ({"OpenCLKit_COPY_DLL": "OFF"}, {"OpenCLKit_SDK": "intel"}):
            self.configure(project, settings | {"OpenCLKit_SDK_ROOT": self.sdk})
            project.build()
            self.assertFalse((project.binary / "OpenCL.dll").exists())
