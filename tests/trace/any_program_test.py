"""The tracer gets in front of OpenCL however a program reaches it, and disturbs nothing else."""

import re
import shutil
import unittest

import harness
from trace_test import trace

# Like CUDA's: no layers and no symbol versions. It has 7 platforms, and any context is the same one.
LOADER = """
    int clGetPlatformIDs(unsigned capacity, void* platforms, unsigned* count) { *count = 7; return 0; }
    void* clCreateContextFromType(void* a, long b, void* c, void* d, int* status) { return (void*)8; }
    int clReleaseContext(void* context) { return 0; }
    int clBuildProgram(void* program, int a, void* b, void* c, void* d, void* e) { return 0; }
    static void* make(void) { return (void*)16; }
    void* clGetExtensionFunctionAddress(const char* name) { return make; }
    """
DECLARATIONS = """
    #include <dlfcn.h>
    #include <stdlib.h>
    #include <sys/wait.h>
    #include <unistd.h>
    int clGetPlatformIDs(unsigned, void*, unsigned*), clReleaseContext(void*);
    void* clCreateContextFromType(void*, long, void*, void*, int*);
    void* clGetExtensionFunctionAddress(const char*);
    int clBuildProgram(void*, int, void*, void*, void*, void*);
    """
COUNT = "int count(void) { unsigned n = 0; clGetPlatformIDs(0, 0, &n); return n; }\n"
ONE_CALL = r"clGetPlatformIDs +1 +- "


class HowItGetsOpenCL(harness.Scenario):
    def build(self, name, source, *options):
        harness.write(self.folder, {"source.c": DECLARATIONS + source})
        shared = ["-shared", "-fPIC", f"-Wl,-soname,{name}"] if ".so" in name else []
        run_path = "-Wl,--enable-new-dtags,-rpath,$ORIGIN"
        harness.run("gcc", *shared, "source.c", *options, run_path, "-o", name, cwd=self.folder)

    def setUp(self):
        super().setUp()
        self.build("libOpenCL.so.1", LOADER)

    def report(self, status=7, **env):
        return trace("--", self.folder / "app", status=status, env={"LD_LIBRARY_PATH": None, **env}).stderr

    def test_linked_to_a_loader_of_its_own(self):
        self.build("app", COUNT + "int main(void) { return count(); }", "libOpenCL.so.1")
        self.assertRegex(self.report(), ONE_CALL)

    def test_under_address_sanitizer(self):
        self.build(
            "app", COUNT + "int main(void) { return count(); }", "libOpenCL.so.1", "-fsanitize=address"
        )
        self.assertRegex(self.report(), ONE_CALL)

    def test_opened_at_run_time_through_the_programs_run_path(self):
        main = """
            int main(int argc, char** argv) {
              unsigned count = 0;
              for (int round = 0; round < 2; ++round) {
                void* library = dlopen(getenv("NAME"), RTLD_NOW);
                int (*list)(unsigned, void*, unsigned*) = dlsym(library, "clGetPlatformIDs");
                if (dlerror() != NULL) return 2;
                if (dlsym(library, "clFinish") != NULL || dlerror() == NULL) return 1;
                list(0, 0, &count);
                dlclose(library);
              }
              return count;
            }
            """
        self.build("app", main)
        self.assertRegex(self.report(NAME="libOpenCL.so.1"), "clGetPlatformIDs +2 ")
        other = shutil.copy(self.folder / "libOpenCL.so.1", self.folder / "other.so")
        self.assertRegex(self.report(NAME=other, OPENCLKIT_LIBRARY=other), "clGetPlatformIDs +2 ")

    def test_from_a_plugin_with_a_renamed_loader(self):
        self.build("libOpenCL-1a2b.so.1", LOADER)
        self.build("plugin.so", COUNT, "libOpenCL-1a2b.so.1")
        self.build(
            "app",
            'int main(void) { return ((int (*)(void))dlsym(dlopen("plugin.so", RTLD_NOW), "count"))(); }',
        )
        self.assertRegex(self.report(), ONE_CALL)

    def test_other_libraries_still_find_their_next_symbol(self):
        wrapper = 'int abs(int x) { return 1 + ((int (*)(int))dlsym(RTLD_NEXT, "abs"))(x); }'
        self.build("wrapper.so", wrapper, "-D_GNU_SOURCE", "-fno-builtin")
        self.build("app", "int main(void) { return abs(-6); }", "-fno-builtin", "wrapper.so")
        self.assertIn("No OpenCL call was seen", self.report())

    def test_what_a_library_releases_at_exit_is_no_leak(self):
        holder = """
            static void* context;
            __attribute__((constructor)) static void make(void) {
              context = clCreateContextFromType(0, 1, 0, 0, 0);
            }
            __attribute__((destructor)) static void release(void) { clReleaseContext(context); }
            int seven(void) { return 7; }
            """
        self.build("holder.so", holder, "libOpenCL.so.1")
        self.build("app", "int seven(void); int main(void) { return seven(); }", "holder.so")
        self.assertRegex(self.report(), r"(?s)clReleaseContext +1 .*No leaks")

    def test_a_forked_child_does_not_own_its_parents_objects(self):
        main = """
            int main(void) {
              void* context = clCreateContextFromType(0, 1, 0, 0, 0);
              if (fork() == 0) exit(count());
              wait(0);
              return clReleaseContext(context);
            }
            """
        self.build("app", COUNT + main, "libOpenCL.so.1")
        self.assertEqual(self.report(status=0).count("No leaks."), 2)

    def test_objects_from_extension_functions_are_never_passed_in_silence(self):
        main = """
            int main(void) {
              void* (*make)(void*, long, void*, void*, int*) = clGetExtensionFunctionAddress(getenv("NAME"));
              void* made = make(0, 1, 0, 0, 0);
              return getenv("BUILD") ? clBuildProgram(made, 0, 0, 0, 0, 0) : 0;
            }
            """
        self.build("app", main, "libOpenCL.so.1")
        self.assertIn("1 context from", self.report(0, NAME="clCreateContextFromType"))
        self.assertIn("1 program from", self.report(0, NAME="clCreateProgramWithILKHR", BUILD=1))
        self.assertIn(
            "unknown: the program got clHostMemAllocINTEL", self.report(0, NAME="clHostMemAllocINTEL")
        )
        self.assertIn("No leaks.", self.report(0, NAME="clGetMemAllocInfoINTEL"))

    def test_objects_from_a_second_loader_are_never_passed_in_silence(self):
        self.build("libOpenCL-2.so", LOADER)
        main = """
            int main(void) {
              const int platforms = count();
              return dlsym(dlopen("libOpenCL-2.so", RTLD_NOW), "clCreateContextFromType") ? platforms : 0;
            }
            """
        self.build("app", COUNT + main, "libOpenCL.so.1")
        self.assertRegex(
            self.report(), "unknown: the program got clCreateContextFromType of .*libOpenCL-2.so"
        )

    def test_a_silent_case_passes_only_if_the_tracer_was_in_the_program(self):
        main = 'int puts(const char*); int main(void) { puts("[       OK ] A.b (0 ms)"); }'
        libexec = harness.PREFIX / "libexec/openclkit"
        runner = [
            libexec / "openclkit-test",
            f"--tracer={libexec}/openclkit-tracer.so",
            "--no-leaks",
            "--case=A.b",
            "--",
        ]
        self.build("app", main)
        harness.run(*runner, self.folder / "app")
        self.build("app", main, "-static")
        self.assertIn("No OpenCL call was seen", harness.run(*runner, self.folder / "app", status=1).stdout)


class OlderSystems(unittest.TestCase):
    def test_no_library_needs_a_newer_glibc_than_the_command(self):
        def newest(file):
            return max(map(int, re.findall(r"GLIBC_2\.(\d+)", harness.run("objdump", "-T", file).stdout)))

        libraries = list(harness.PREFIX.rglob("*.so"))
        self.assertIn("openclkit-tracer.so", [library.name for library in libraries])
        for library in libraries:
            self.assertLessEqual(newest(library), newest(harness.OPENCLKIT), library)


class OnPocl(harness.Scenario):
    def test_objects_and_queues_of_later_opencl_versions(self):
        source = r"""
            #define CL_TARGET_OPENCL_VERSION 300
            #include <CL/cl.h>
            #include <stdio.h>
            int main(void) {
              cl_platform_id platform;
              cl_device_id device, parts[1];
              clGetPlatformIDs(1, &platform, NULL);
              clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, 1, &device, NULL);
              cl_context context = clCreateContext(NULL, 1, &device, NULL, NULL, NULL);
              cl_queue_properties asked[] = {CL_QUEUE_PROPERTIES, CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE, 0};
              cl_queue_properties told[8] = {0};
              for (int with_list = 0; with_list < 2; ++with_list) {
                cl_command_queue queue =
                    clCreateCommandQueueWithProperties(context, device, with_list ? asked : NULL, NULL);
                size_t size = 99;
                clGetCommandQueueInfo(queue, CL_QUEUE_PROPERTIES_ARRAY, sizeof told, told, &size);
                printf("%d %d ", (int)size, (int)told[1]);
                void* block = clSVMAlloc(context, CL_MEM_READ_WRITE, 16, 0);
                clEnqueueSVMFree(queue, 1, &block, NULL, NULL, 0, NULL, NULL);
                clFinish(queue);
                clReleaseCommandQueue(queue);
              }
              clSVMFree(context, clSVMAlloc(context, CL_MEM_READ_WRITE, 32, 0));
              clSVMAlloc(context, CL_MEM_READ_WRITE, 64, 0);
              cl_device_partition_property one[] = {CL_DEVICE_PARTITION_BY_COUNTS, 1, 0, 0};
              clCreateSubDevices(device, one, 1, parts, NULL);
              cl_image_format format = {CL_RGBA, CL_FLOAT};
              cl_image_desc shape = {CL_MEM_OBJECT_IMAGE2D, 4, 4};
              clCreateImage(context, 0, &format, &shape, NULL, NULL);
              cl_image_format packed = {CL_RGB, CL_UNORM_INT8};
              clCreateImage(context, 0, &packed, &shape, NULL, NULL);
              shape.image_width = 987654;
              clCreateImage(context, 0, &format, &shape, NULL, NULL);
              return clReleaseContext(context);
            }
            """
        harness.write(self.folder, {"main.c": source})
        harness.run("cc", "main.c", "-lOpenCL", "-o", "app", cwd=self.folder)
        result = trace("--", self.folder / "app", env={"OCL_ICD_VENDORS": "/etc/OpenCL/vendors/pocl.icd"})
        self.assertRegex(result.stderr, r"image_format=\{CL_RGB,CL_UNORM_INT8\}, .* = CL_")
        self.assertRegex(result.stderr, r"image_desc=\{width=987654,height=4\}, .* = CL_INVALID")
        self.assertEqual(result.stdout, "0 0 24 1 ")
        leaks = r"3 objects leaked: 1 SVM block from clSVMAlloc\(.*size=64.* 1 device from .* 1 image from"
        self.assertRegex(result.text, leaks)


class CommandLine(harness.Scenario):
    def test_input_output_arguments_and_status_are_the_programs(self):
        script = 'cat; printf "[%s]" "$@"; echo complaint >&2; exit 42'
        arguments = ["--calls", "", "a b", "[1,2]", "--", "-o", "$HOME"]
        result = trace("--", "sh", "-c", script, "sh", *arguments, stdin="typed\n", status=42)
        self.assertEqual(result.stdout, "typed\n" + "".join(f"[{argument}]" for argument in arguments))
        self.assertTrue(result.stderr.startswith("complaint\n"))

    def test_each_process_of_a_script_is_reported(self):
        self.assertEqual(
            trace("--", "sh", "-c", "clinfo -l; clinfo -l").stderr.count("OpenCL trace of clinfo"), 2
        )

    def test_mistakes_are_refused_before_the_program_runs(self):
        harness.write(self.folder, {"input.txt": "precious"})
        program = ["--", "cp", "input.txt", "ran"]
        for arguments, status, message in (
            ([], 2, "PROGRAM"),
            (["--", "no-such-program"], 2, "no such program"),
            (["-o", "./input.txt", *program], 2, "would be overwritten"),
            (["-o", "same", "--chrome", "./same", *program], 2, "same file"),
            (["--chrome", "no/folder.json", *program], 1, "cannot write no/folder.json"),
        ):
            self.assertIn(message, trace(*arguments, status=status, cwd=self.folder).stderr)
        self.assertEqual([path.read_text() for path in self.folder.iterdir()], ["precious"])


class Debians(unittest.TestCase):
    def test_clinfo_prints_the_same(self):
        def steady(text):
            return [line for line in text.splitlines() if "memory size" not in line and "clock" not in line]

        result = trace("--", harness.tool("clinfo"))
        self.assertEqual(steady(result.stdout), steady(harness.run("clinfo").stdout))
        self.assertRegex(result.stderr, r"clGetDeviceInfo +\d{2,} ")
        self.assertRegex(result.stderr, r"clBuildProgram +\d+ ")

    def test_clpeak(self):
        result = trace("--", harness.tool("clpeak"), "--platform", "0", "--kernel-latency")
        self.assertIn("Kernel launch latency", result.stdout)
        self.assertRegex(result.stderr, r"\n  global_bandwidth\w+ +\d{4,} +\d+ +~?[\d.]+ ")


# ctest class: LABELS device FIXTURES built_samples
class Samples(harness.Scenario):
    def test_no_sample_leaks(self):
        names = [path.parent.name for path in (harness.SOURCE / "samples").glob("*/CMakeLists.txt")]
        self.assertGreaterEqual(len(names), 5)
        for name in names:
            with self.subTest(name):
                arguments = ["256"] if name == "bandwidth" else []
                report = trace(
                    "--", harness.BUILD / "samples" / name / name, *arguments, cwd=self.folder
                ).stderr
                self.assertTrue(report.endswith("No leaks.\n"), report)
