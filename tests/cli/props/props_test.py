# ctest: FIXTURES locator_stock
"""`openclkit props`. In place of MSBuild, the test evaluates the sheet and builds with its flags."""

from harness import CMAKE, OPENCLKIT, run, tool, write
from props_sheet import evaluate
from stand_ins import BLANK, KIT, PROGRAM, TRIPLES, Bench, plant

MACHINES = {"Win32": "x86", "x64": "x64", "ARM64": "arm64", "ARM64EC": "x64"}


class Props(Bench):
    def props(self, *options, env=None, **how):
        self.sheet = self.root / "OpenCLKit.props"
        return run(OPENCLKIT, "props", *options, cwd=self.root, env=BLANK | (env or {}), **how)

    def link_as_told(self, platform):
        values = evaluate(self.sheet, platform)
        write(self.root, {"main.c": PROGRAM})
        flags = [f"-I{folder}" for folder in values["AdditionalIncludeDirectories"]]
        flags += [f"-D{macro}" for macro in values["PreprocessorDefinitions"]]
        inputs = values.get("AdditionalDependencies", [])
        if "OpenCLKitLoadsAtRunTime" in values:
            inputs.append(f"{KIT}/src/loader/dynamic.c")
        run(tool(TRIPLES["mingw", MACHINES[platform]] + "-gcc"), *flags, "main.c", *inputs, cwd=self.root)

    def test_each_platform_gets_its_own_library_or_the_loader(self):
        sdk = self.root / "R&D $(x) 100% <'é'>"
        plant(
            sdk,
            {"include/CL": "c-headers", "lib/x64/OpenCL.lib": "lib-x64", "lib/Win32/OpenCL.lib": "lib-x86"},
        )
        self.props(env={"CUDA_PATH": sdk})
        self.assertNotIn("$(x)", self.sheet.read_text())
        for platform, folder in (("Win32", "Win32"), ("x64", "x64"), ("ARM64EC", "x64")):
            values = evaluate(self.sheet, platform)
            self.assertEqual(values["AdditionalDependencies"], [f"{sdk}/lib/{folder}/OpenCL.lib"])
            self.assertEqual(values["AdditionalIncludeDirectories"][:2], [f"{KIT}/khronos", f"{sdk}/include"])
            self.assertIn("CL_TARGET_OPENCL_VERSION=120", values["PreprocessorDefinitions"])
            self.assertEqual(values["OpenCLKitProblem"], [])
        self.link_as_told("Win32")
        self.assertNotIn("AdditionalDependencies", evaluate(self.sheet, "ARM64"))
        self.assertEqual(evaluate(self.sheet, "ARM64")["OpenCLKitLoadsAtRunTime"], ["true"])
        # The IDE supports no condition on an item.
        self.assertNotIn("<ItemGroup", self.sheet.read_text())
        self.assertIn(
            "has no settings for the platform", evaluate(self.sheet, "Itanium")["OpenCLKitProblem"][0]
        )

    def test_builtin_links_with_no_library(self):
        self.props("--sdk", "builtin", "--target-version", "3.0")
        self.assertIn("CL_TARGET_OPENCL_VERSION=300", evaluate(self.sheet, "x64")["PreprocessorDefinitions"])
        self.link_as_told("x64")

    def test_a_root_for_each_platform_with_its_debug_library_and_dll(self):
        for machine in ("x86", "x64"):
            tree = {"lib/OpenCL.lib": f"lib-{machine}", "bin/OpenCL.dll": f"dll-{machine}"}
            plant(self.root / machine, tree | {"include/CL": "headers"})
        plant(self.root / "x64/debug", tree)
        self.props("--sdk-root", "x64", "--sdk-root", "x86")
        self.assertEqual(evaluate(self.sheet, "Win32")["OpenCLKitDll"], [f"{self.root}/x86/bin/OpenCL.dll"])
        for debug, folder in ((False, "x64/lib"), (True, "x64/debug/lib")):
            found = evaluate(self.sheet, "x64", debug)["AdditionalDependencies"]
            self.assertEqual(found, [f"{self.root}/{folder}/OpenCL.lib"])
        self.assertIn("there is no arm64 library", evaluate(self.sheet, "ARM64")["OpenCLKitProblem"][0])

    def test_it_replaces_its_own_file_and_no_other(self):
        self.props()
        self.props("--target-version", "2.0")
        self.assertIn("=200", self.sheet.read_text())
        self.sheet.write_text("<Project />")
        self.assertIn("was not written by this command", self.props(status=1).text)
        self.assertEqual(self.sheet.read_text(), "<Project />")

    def test_failures_write_nothing(self):
        self.assertIn("cuda: not found in", self.props("--sdk", "cuda", status=1).text)
        self.assertIn("not one of auto, cuda", self.props("--sdk", "nvidia", status=2).text)
        self.assertIn("CMake, which is not on the PATH", self.props(env={"PATH": self.root}, status=1).text)
        self.assertFalse(self.sheet.exists())

    def test_visual_studios_own_cmake_serves(self):
        cmake = self.root / "Common7/IDE/CommonExtensions/Microsoft/CMake/CMake/bin/cmake"
        cmake.parent.mkdir(parents=True)
        cmake.symlink_to(CMAKE)
        self.assertIn("x64: ", self.props(env={"PATH": self.root, "VSINSTALLDIR": self.root}).stdout)
