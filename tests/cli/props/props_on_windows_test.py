# ctest: LABELS windows FIXTURES windows_kit
"""`openclkit props` under Wine. A program that is built from the sheet's settings alone finds a platform."""

from urllib.parse import unquote
from xml.etree import ElementTree

import harness
import sdks
import visual_studio
import wine

PROGRAM = """
    #include <openclkit/device.h>
    int main(void) {
      char message[512];
      cl_device_id device = NULL;
      if (openclkit_choose_device(&device, message, sizeof message) != CL_SUCCESS) return 1;
      return clCreateCommandQueue(clCreateContext(0, 1, &device, 0, 0, 0), device, 0, 0) ? 0 : 1;
    }
    """


class Sheet:
    """What a property sheet says for one platform."""

    def __init__(self, path, platform):
        groups = ElementTree.parse(path).getroot()
        self.groups = [group for group in groups if group.get("Condition") == f"'$(Platform)'=='{platform}'"]

    def elements(self, name):
        return [element for group in self.groups for element in group.iterfind(f".//{{*}}{name}")]

    def setting(self, name):
        items = ";".join(element.text for element in self.elements(name)).split(";")
        return [unquote(item) for item in items if item not in ("", f"%({name})")]

    def paths(self, name):
        return [wine.host_path(item) for item in self.setting(name)]

    def sources(self):
        """What the sheet's targets add."""
        names = ["runtime/runtime.c"] + ["loader/dynamic.c"] * len(self.elements("OpenCLKitLoadsAtRunTime"))
        return [wine.KIT / "share/OpenCLKit/src" / name for name in names]


class Props(harness.Scenario):
    def check(self, platform, libraries):
        sheet = Sheet(self.folder / "OpenCLKit.props", platform)
        self.assertEqual(sheet.paths("AdditionalDependencies"), libraries)
        harness.write(self.folder, {"main.c": PROGRAM})
        flags = [f"/D{definition}" for definition in sheet.setting("PreprocessorDefinitions")]
        flags += [f"/I{folder}" for folder in sheet.paths("AdditionalIncludeDirectories")]
        program = self.folder / platform / "app.exe"
        sources = [self.folder / "main.c", *sheet.sources()]
        visual_studio.clang_cl(program, platform, sources, [*flags, "/DOPENCLKIT_RUNTIME"], libraries)
        wine.run(program, arch=visual_studio.ARCH[platform])

    def props(self, **variables):
        wine.openclkit("props", cwd=self.folder, env={**wine.with_cmake(), **variables})

    def test_each_platform_gets_its_own_library(self):
        cuda = sdks.cuda(self.folder)
        self.props(CUDA_PATH=wine.path(cuda))
        for platform in ("Win32", "x64"):
            with self.subTest(platform):
                self.check(platform, [cuda / "lib" / platform / "OpenCL.lib"])

    def test_a_platform_that_the_sdk_lacks_loads_opencl_at_run_time(self):
        khronos = sdks.khronos(self.folder, "x64")
        self.props(CMAKE_PREFIX_PATH=wine.path(khronos))
        self.check("x64", [khronos / "lib" / "OpenCL.lib"])
        self.check("Win32", [])
