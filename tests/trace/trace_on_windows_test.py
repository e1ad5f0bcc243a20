# ctest: LABELS windows FIXTURES windows_kit
"""The tracer under Wine, with a program that uses OpenCLKit::Dynamic."""

import harness
import wine


class Windows(harness.Scenario):
    def test_a_dynamic_program(self):
        kit = harness.PREFIX / "share/OpenCLKit"
        sources = [
            harness.SOURCE / "tests/trace/traced.c",
            kit / "src/loader/dynamic.c",
            kit / "src/runtime/runtime.c",
        ]
        options = [
            "-DCL_TARGET_OPENCL_VERSION=120",
            "-DOPENCLKIT_RUNTIME",
            f"-I{kit}/khronos",
            f"-I{kit}/include",
            "-static",
            "-pthread",
        ]
        program = self.folder / "程序.exe"
        harness.run(harness.tool("x86_64-w64-mingw32-gcc-posix"), *options, *sources, "-o", program)

        result = wine.openclkit("trace", "--exact", "--", program, "launches")
        self.assertEqual(result.stdout, "1000\n")
        self.assertRegex(result.text, "OpenCL trace of 程序.exe .* quick 1000 1000 .* No leaks")
        self.assertRegex(
            wine.openclkit("trace", "--", program, "leaks").text,
            "objects leaked: 3 buffers from clCreateBuffer",
        )

    def test_any_other_program_is_told_what_to_do(self):
        result = wine.openclkit("trace", "--", wine.KIT / "bin/openclkit.exe", "--version")
        self.assertIn("-DOpenCLKit_LINK=dynamic", result.stderr)
