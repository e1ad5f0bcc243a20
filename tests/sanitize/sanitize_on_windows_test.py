# ctest: LABELS windows FIXTURES windows_kit
"""Under Wine, code that imports OpenCL.dll is checked."""

import harness
import sdks
import wine


class Windows(harness.Scenario):
    def test_a_program_that_imports_the_loader(self):
        sources = harness.SOURCE / "tests/sanitize/windows"
        sdk = sdks.khronos(self.folder, "x64")
        gcc = harness.tool("x86_64-w64-mingw32-gcc-posix")
        harness.run(gcc, sources / "host_clang.c", "-o", self.folder / "clang.exe")
        opencl = ["-DCL_TARGET_OPENCL_VERSION=120", f"-I{sdk}/include", sdk / "lib/OpenCL.lib"]
        harness.run(gcc, "-shared", sources / "overrun.c", *opencl, "-o", self.folder / "overrun.dll")
        program = self.folder / "程序.exe"
        harness.run(gcc, sources / "inheriting_program.c", "-o", program)

        env = {"OPENCLKIT_CLANG": wine.path(self.folder / "clang.exe")}
        # Wine would take its own OpenCL.dll for any file of that name.
        env["WINEDLLOVERRIDES"] = wine.start()["WINEDLLOVERRIDES"] + ";opencl=n,b"
        result = wine.openclkit("sanitize", "--", program, env=env, cwd=self.folder, status=1)
        self.assertIn(
            "<source>:2:3: error: kernel poke writes x at index 4, but it has 4 elements", result.text
        )
        self.assertIn("Checked 1 launch of 1 program: 1 fault.", result.text)
