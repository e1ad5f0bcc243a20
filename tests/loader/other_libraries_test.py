"""What OpenCLKit::Dynamic opens in place of the usual loader: a preloaded library, and Android's drivers."""

import re
import unittest

import harness
from programs import KHRONOS, LOADER, REPORT, TINY_LOADER, USES_TINY_LOADER, compile_with

WRAPPER = """
    #define _GNU_SOURCE
    #include <dlfcn.h>
    int clGetPlatformIDs(unsigned capacity, void* platforms, unsigned* count) {
      int (*next)(unsigned, void*, unsigned*) = dlsym(RTLD_NEXT, "clGetPlatformIDs");
      const int status = next(capacity, platforms, count);
      *count += 100;
      return status;
    }
    """
# It exports none of OpenCL's functions, and hands them out once it is switched on.
PIXEL = """
    #include <string.h>
    static int enabled;
    static int list(unsigned capacity, void* platforms, unsigned* count) { *count = 7; return 0; }
    void enableOpenCL(void) { enabled = 1; }
    void* loadOpenCLPointer(const char* name) {
      return enabled && !strcmp(name, "clGetPlatformIDs") ? list : 0;
    }
    """
VENDOR_SUPPORT = """
    #include <dlfcn.h>
    void* android_load_sphal_library(const char* name, int flags) { return dlopen("./tiny.so", flags); }
    """


class OtherLibraries(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.folder = harness.scratch_folder(cls.addClassCleanup)
        libraries = {"tiny": TINY_LOADER, "wrapper": WRAPPER, "pixel": PIXEL, "support": VENDOR_SUPPORT}
        for name, source in libraries.items():
            harness.write(cls.folder, {f"{name}.c": source})
            compile_with("cc", "-shared", "-fPIC", f"{name}.c", "-o", f"{name}.so", cwd=cls.folder)
        harness.write(cls.folder, {"main.c": REPORT})
        for name, flags in {"app": [], "android": ["-D__ANDROID__"]}.items():
            sources = ["main.c", LOADER / "dynamic.c", "-ldl", "-pthread"]
            compile_with("cc", *flags, *sources, "-o", name, cwd=cls.folder)

    def output(self, *command, **env):
        return harness.run(*command, env=env, cwd=self.folder).stdout

    def test_a_preloaded_library_comes_first_and_may_wrap_the_loader(self):
        self.assertRegex(self.output("./app", LD_PRELOAD="libm.so.6 ./tiny.so"), "^0 7 -34 ")
        self.assertRegex(self.output("./app", LD_PRELOAD="./wrapper.so:"), r"^0 10\d ")
        self.assertRegex(self.output("./app", LD_PRELOAD="libm.so.6"), r"^0 \d -34 ")

    def test_a_named_library_beats_a_preloaded_one(self):
        output = self.output("./app", LD_PRELOAD="./wrapper.so", OPENCLKIT_LIBRARY="./tiny.so")
        self.assertRegex(output, USES_TINY_LOADER)

    def test_the_command_runs_under_oclgrind(self):
        harness.write(self.folder, {"k.cl": "kernel void k(global int* x) { x[0] = 1; }"})
        for arguments in (["info"], ["check", "k.cl"], ["run", "k.cl", "x=zeros:1", "--expect", "x=1"]):
            result = harness.run(harness.tool("oclgrind"), harness.OPENCLKIT, *arguments, cwd=self.folder)
            self.assertIn("Oclgrind Simulator", result.text)

    def on_android(self, name, library):
        """The C library is still Linux's, so this tests only the search."""
        folder = self.folder / f"with {name}"
        harness.write(folder, {"libOpenCL.so": b"", name: (self.folder / library).read_bytes()})
        return self.output("./android", LD_LIBRARY_PATH=folder)

    def test_each_of_androids_libraries(self):
        for name in ("libOpenCL.so", "libGLES_mali.so", "libmali.so", "libPVROCL.so"):
            self.assertRegex(self.on_android(name, "tiny.so"), USES_TINY_LOADER)
        for name in ("libOpenCL-pixel.so", "libOpenCL-car.so"):
            self.assertRegex(self.on_android(name, "pixel.so"), USES_TINY_LOADER)
        self.assertRegex(self.on_android("libvndksupport.so", "support.so"), USES_TINY_LOADER)
        self.assertRegex(self.on_android("libother.so", "tiny.so"), "^-1001 0 .*<uses-native-library>")

    def test_advice_names_only_what_the_system_has(self):
        source = "#include <openclkit/status.h>"
        includes = [f"-I{KHRONOS.parent}/include", "-E", "-P", "-xc", "-"]
        on_windows = compile_with("x86_64-w64-mingw32-gcc", *includes, stdin=source).stdout
        self.assertIn("Install the graphics driver from NVIDIA", on_windows)
        self.assertNotIn("opencl-icd", on_windows)
        self.assertIn("pocl-opencl-icd", compile_with("cc", *includes, stdin=source).stdout)
        advice = "#include <openclkit/detail/install_advice.h>\nOPENCLKIT_DETAIL_INSTALL_A_DRIVER"
        for macro, system in {"__APPLE__": "macOS", "__ANDROID__": "Android"}.items():
            text = compile_with("cc", f"-D{macro}", *includes, stdin=advice).stdout
            self.assertIn(system, text)
            self.assertNotIn("opencl-icd", text)

    def test_the_manual_declares_each_of_androids_libraries(self):
        opened = re.findall(r'"(lib[\w-]+\.so)"', (LOADER / "library_posix.h").read_text())
        page = (harness.SOURCE / "docs/dynamic.md").read_text()
        self.assertEqual(set(re.findall(r'android:name="(.*?)"', page)), set(opened))
