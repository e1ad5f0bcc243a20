# ctest: LABELS windows SETS_UP windows_kit
"""Cross-builds the kit for Windows as a release does, and unpacks its .zip for the other tests."""

import shutil
import zipfile

import harness
import precompiled
import sdks
import wine


class WindowsKit(harness.Scenario):
    def test_the_zip_holds_a_whole_kit(self):
        # Like NVIDIA's, this SDK has only some of Khronos's headers.
        cuda = sdks.cuda(self.folder)
        for name in ("cl_icd.h", "cl_half.h", "opencl.hpp"):
            (cuda / "include" / "CL" / name).unlink()
        build = wine.KIT_BUILD
        toolchain = wine.TOOLCHAINS / "mingw-x64.cmake"
        options = [
            "-G",
            "Ninja",
            "--toolchain",
            toolchain,
            "-Werror=dev",
            "-DOpenCLKit_WARNINGS_AS_ERRORS=ON",
        ]
        flags = ["-Wpedantic", "-DNOMINMAX", "-D_CRT_SECURE_NO_WARNINGS"]
        headers = precompiled.standard_headers(build, "x86_64-w64-mingw32-g++-posix", *flags)
        options.append(f"-DCMAKE_CXX_FLAGS={headers}")
        configured = harness.run(
            harness.CMAKE, "-S", harness.SOURCE, "-B", build, *options, env={"CUDA_PATH": cuda}
        )
        self.assertIn("using the cuda SDK for x64", configured.text)
        harness.run(harness.CMAKE, "--build", build, timeout=1800)
        harness.run(
            harness.CMAKE.with_name("cpack"), "--config", build / "CPackConfig.cmake", "-B", self.folder
        )

        (archive,) = self.folder.glob("openclkit-*-windows-x64.zip")
        with zipfile.ZipFile(archive) as contents:
            contents.extractall(self.folder)
        shutil.rmtree(wine.KIT, ignore_errors=True)
        shutil.move(archive.with_suffix(""), wine.KIT)
        shutil.move(archive, wine.KIT_ARCHIVE)

        self.assertTrue((wine.KIT / "share/OpenCLKit/khronos/CL/opencl.hpp").is_file())
        for header in (*wine.KIT.rglob("*.h"), *wine.KIT.rglob("*.hpp")):
            # MSVC 14.51 has removed the iterators of this namespace.
            self.assertNotIn(b"stdext::", header.read_bytes(), header)
        programs = [*wine.KIT.rglob("*.exe"), *wine.KIT.rglob("*.dll")]
        self.assertLessEqual(
            {"openclkit", "openclkit-generator", "openclkit-test"}, {path.stem for path in programs}
        )
        for program in programs:
            # Each must start with neither MinGW's DLLs nor OpenCL on the machine.
            imports = harness.run(harness.tool("x86_64-w64-mingw32-objdump"), "-p", program).stdout
            self.assertNotRegex(imports, "(?i)DLL Name: (lib|opencl)", program)
