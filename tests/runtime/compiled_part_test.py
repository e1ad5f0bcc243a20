"""src/runtime in users' builds: when it is missing, when there are several, and in a fresh process."""

import re
import shutil

from harness import OPENCLKIT, PREFIX, Scenario, run, tool, write

KIT = PREFIX / "share/OpenCLKit"
CHOOSES = """
    #include <openclkit/device.h>
    int main(void) {
      cl_device_id device;
      return openclkit_choose_device(&device, NULL, 0) != CL_SUCCESS;
    }
    """
DOUBLES = """
    #include <openclkit/openclkit.hpp>
    int NAME(int number) {
      const openclkit::Context context;
      const openclkit::Program program{context, {"k.cl", "kernel void k(global int* x) { *x *= 2; }"}};
      const openclkit::Buffer<int> x{context, {number}};
      openclkit::launch(program, "k", {1}, x);
      return x.read()[0];
    }
    """


def flags(kit=KIT):
    versions = [f"-DCL_{name}_OPENCL_VERSION=120" for name in ("TARGET", "HPP_TARGET", "HPP_MINIMUM")]
    return ["-I", kit / "include", "-isystem", KIT / "khronos", *versions]


class CompiledPart(Scenario):
    def run_here(self, *command, **how):
        return run(*command, cwd=self.folder, **how)

    def test_a_build_without_it_is_told_the_step(self):
        write(self.folder, {"main.c": CHOOSES})
        refused = self.run_here("cc", *flags(), "main.c", "-lOpenCL", status="fail")
        self.assertIn("add share/OpenCLKit/src/runtime/runtime.c to the build", refused.stderr)
        self.assertNotIn("undefined", refused.stderr)

        unlinked = self.run_here("cc", *flags(), "-DOPENCLKIT_RUNTIME", "main.c", "-lOpenCL", status="fail")
        version = run(OPENCLKIT, "--version").stdout.split()[-1].replace(".", "_")
        wanted = {f"openclkit_{version}_needs_src_runtime_runtime_c_in_the_build"}
        self.assertEqual(set(re.findall(r"undefined reference to .(\w+)", unlinked.stderr)), wanted)

    def test_pkg_config_brings_it_to_either_compiler(self):
        write(self.folder, {"main.c": CHOOSES, "main.cpp": "#include <openclkit/openclkit.hpp>\n" + CHOOSES})
        # pkg-config puts a backslash before each byte that is not ASCII, which is then no UTF-8.
        (self.folder / "the kit").symlink_to(PREFIX)
        env = {"PKG_CONFIG_PATH": "the kit/share/pkgconfig"}
        options = run("pkg-config", "--cflags", "--libs", "openclkit", env=env, cwd=self.folder).stdout
        for command in ("cc -std=c99 main.c", f"{tool('clang++')} -std=c++17 main.cpp"):
            self.run_here("sh", "-c", f"{command} -Wall -Wextra -Werror -o app {options}")
            self.run_here("./app")

    def test_c90_and_object_libraries_and_no_exports(self):
        lists = """
            cmake_minimum_required(VERSION 3.21)
            project(app C)
            set(CMAKE_C_STANDARD 90)
            set(CMAKE_POSITION_INDEPENDENT_CODE ON)
            add_compile_options(-Wall -Wextra -Wpedantic -Werror -Dreal=double)
            find_package(OpenCLKit REQUIRED)
            add_library(part OBJECT part.c)
            target_link_libraries(part PUBLIC OpenCLKit::OpenCL)
            add_library(whole SHARED)
            target_link_libraries(whole PRIVATE part)
            """
        part = "#include <CL/cl.h>\nint part(void) { return clFinish(0); }\n"
        project = self.project({"CMakeLists.txt": lists, "part.c": part})
        project.configure()
        project.build()
        exported = run("nm", "-D", "--defined-only", project.binary / "libwhole.so").stdout
        self.assertEqual([line.split()[-1] for line in exported.splitlines()], ["part"])

    def test_libraries_of_two_versions_share_a_process(self):
        other = self.folder / "other kit"
        for part in ("include", "src"):
            shutil.copytree(KIT / part, other / part)
        interface = other / "include/openclkit/detail/runtime.h"
        text = re.sub(r"\d+_\d+_\d+", "99_0_0", interface.read_text())
        # So that a call which reached the wrong version would go astray.
        interface.write_text(
            text.replace(
                "  openclkit_detail_context* context;",
                "  char more[24];\n  openclkit_detail_context* context;",
            )
        )
        main = "int ours(int), theirs(int);\nint main() { return ours(theirs(5)); }\n"
        write(self.folder, {"doubles.cpp": DOUBLES, "main.cpp": main})
        objects = []
        for name, kit in (("ours", KIT), ("theirs", other)):
            for source in (self.folder / "doubles.cpp", kit / "src/runtime/runtime.cpp"):
                objects.append(f"{name}-{source.stem}.o")
                options = [*flags(kit), "-DOPENCLKIT_RUNTIME", f"-DNAME={name}"]
                self.run_here("c++", "-std=c++17", *options, "-c", source, "-o", objects[-1])
        self.run_here("c++", "main.cpp", *objects, "-lOpenCL", "-pthread", "-o", "app")
        self.run_here("./app", status=20)

    def test_threads_may_each_open_the_first_device(self):
        main = """
            #include <openclkit/device.h>
            #include <pthread.h>
            static pthread_barrier_t start;
            static void* open_one(void* failed) {
              openclkit_opened_device device;
              pthread_barrier_wait(&start);
              *(int*)failed = openclkit_open_device("Portable", 0, &device, NULL, 0) != CL_SUCCESS;
              return NULL;
            }
            int main(void) {
              pthread_t threads[4];
              int failed[4];
              pthread_barrier_init(&start, NULL, 4);
              for (int i = 0; i < 4; ++i) pthread_create(&threads[i], NULL, open_one, &failed[i]);
              for (int i = 0; i < 4; ++i) pthread_join(threads[i], NULL);
              return failed[0] + failed[1] + failed[2] + failed[3];
            }
            """
        write(self.folder, {"main.c": main})
        sources = ["main.c", KIT / "src/runtime/runtime.c"]
        self.run_here("cc", *flags(), "-DOPENCLKIT_RUNTIME", *sources, "-lOpenCL", "-pthread", "-o", "app")
        for _ in range(15):
            self.run_here("./app", env={"OCL_ICD_VENDORS": "pocl.icd"})
