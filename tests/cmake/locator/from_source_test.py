# ctest: FIXTURES locator_stock
"""A kit that is added with add_subdirectory() gathers Khronos's headers; an install carries them."""

import shutil
import unittest

import manual
from harness import SOURCE, Project, run
from local_downloads import NO_PACKAGES, LocalDownloads
from stand_ins import BLANK, KIT, STOCK, Bench, project_files, results


class FromSource(Bench):
    def setUp(self):
        super().setUp()
        self.downloads = LocalDownloads(self.root)
        self.app = Project(self.folder / "app", self.folder / "build", env=BLANK | self.downloads.env)
        add = f'add_subdirectory("{self.downloads.checkout}" kit EXCLUDE_FROM_ALL)\n'
        body = "add_executable(app main.c)\ntarget_link_libraries(app PRIVATE OpenCLKit::OpenCL)\n"
        self.app.write(project_files(add + body))
        shutil.rmtree(self.app.binary / "_openclkit", ignore_errors=True)

    def configure_app(self, *options, **how):
        return self.app.configure("-UOpenCLKit_*", "-UCMAKE_FIND_USE_*", *options, **how)

    def test_the_parent_sees_the_results(self):
        self.configure_app()
        found = results(self.app)
        self.assertEqual((found["OpenCLKit_FOUND"], found["OpenCLKit_SDK_NAME"]), ("TRUE", "system"))
        for name in ("ARCH", "INCLUDE_DIRS", "LIBRARIES", "OPENCL_VERSION"):
            self.assertTrue(found[f"OpenCLKit_{name}"])

    def test_the_stand_in_for_findopencl_works_from_a_checkout(self):
        project = self.project("mingw", "x64", project_files("find_package(OpenCL REQUIRED)"))
        self.configure(project, {"CMAKE_PROJECT_INCLUDE": SOURCE / "cmake/ReplaceFindOpenCL.cmake"})
        self.assertEqual(results(project)["OpenCL_INCLUDE_DIRS"], str(project.binary / "_openclkit/khronos"))

    def test_builtin_takes_a_private_copy_of_this_machines_headers(self):
        self.configure_app("-DOpenCLKit_SDK=builtin", "-DOpenCLKit_FETCH=OFF")
        private = self.app.binary / "_openclkit/khronos"
        self.assertEqual(results(self.app)["OpenCLKit_INCLUDE_DIRS"], str(private))
        self.assertEqual([path.name for path in private.iterdir()], ["CL"])
        self.assertTrue((private / "CL/opencl.hpp").is_file())

    def test_missing_headers_are_downloaded_once(self):
        self.downloads.publish_khronos(STOCK / "headers")
        self.assertIn("downloading OpenCL-CLHPP", self.configure_app(*NO_PACKAGES).text)
        self.assert_choice(self.app, "builtin")
        self.app.build()
        run(self.app.binary / "app")
        self.assertNotIn("downloading", self.configure_app(*NO_PACKAGES).text)

    def test_a_failed_or_forbidden_download_is_explained(self):
        self.assertIn("git could not download", self.configure_app(*NO_PACKAGES, status="fail").text)
        output = self.configure_app(*NO_PACKAGES, "-DOpenCLKit_FETCH=OFF", status="fail")
        self.assertIn("this machine lacks Khronos's headers and downloads are off", output.text)
        self.assertNotIn("downloading", output.text)

    def test_a_parent_can_go_on_without_opencl(self):
        (optional,) = manual.blocks_tested_by(__file__)
        body = "add_executable(app main.c)\n" + optional
        body += 'if(TARGET OpenCLKit::OpenCL)\n  message(FATAL_ERROR "half a kit")\nendif()\n'
        self.app.write(project_files(body.replace("(openclkit)", f'("{self.downloads.checkout}" kit)')))
        for options, reason in (
            (["-DOpenCLKit_SDK=cuda"], "no cuda SDK fits"),
            ([*NO_PACKAGES, "-DOpenCLKit_FETCH=OFF"], "downloads are off"),
        ):
            output = self.configure_app(*options)
            self.assertIn(reason, output.text)
            self.assertEqual((output.stderr, results(self.app)["OpenCLKit_FOUND"]), ("", "FALSE"))

    def test_c_does_without_opencl_hpp(self):
        shutil.copytree(STOCK / "c-headers", self.root / "include/CL")
        shutil.copy(STOCK / "so-x64", self.root / "libOpenCL.so")
        output = self.configure_app(*NO_PACKAGES, f"-DOpenCLKit_SDK_ROOT={self.root}")
        self.assertIn("it has no opencl.hpp, and git could not download", output.text)
        self.app.build()


class Install(unittest.TestCase):
    def test_it_carries_the_headers_and_their_licence_in_a_private_folder(self):
        self.assertIn("Apache License", (KIT / "khronos/LICENSE").read_text())
        self.assertTrue((KIT / "khronos/CL/opencl.hpp").is_file())
        self.assertEqual(list(KIT.parents[1].glob("**/include/CL/cl.h")), [])
