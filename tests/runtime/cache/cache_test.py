"""The program cache. Oclgrind, under another name, stands for a driver that has no cache of its own."""

import os
import re
import shutil
import signal
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import vendors
import wine
from harness import BUILD, OPENCLKIT, Scenario, run, write

PROGRAM = BUILD / "tests/runtime/cache/cached_program"
TEXT = "kernel void scale(float by, global float* x) { *x *= by; }\n"
MISS, HIT, LEFT_ALONE = ["compiled", "asked"], ["loaded"], ["compiled"]


class CacheScenario(Scenario):
    def setUp(self):
        super().setUp()
        self.cache = self.folder / "a" / "cache 缓存"
        self.own = self.cache / f"openclkit-{os.geteuid()}"
        self.env = {
            "OCL_ICD_VENDORS": "/usr/lib/oclgrind/liboclgrind-rt-icd.so",
            "OPENCLKIT_DEVICE": None,
            "OPENCLKIT_CACHE": self.cache,
            "PLATFORM_NAME": "Plain",
            "HOME": self.folder,
            "XDG_CACHE_HOME": None,
        }

    def start(self, status=0, **env):
        result = run(PROGRAM, env={**self.env, **env}, cwd=self.folder, status=status)
        return result.stdout, re.findall(r"(?m)^\[(\w+)\]$", result.stderr)

    def expect(self, steps, result=6, **env):
        self.assertEqual(self.start(**env), (f"{result}\n", steps))

    def entries(self):
        return sorted(self.own.iterdir())

    def check_launchers_on_a_hit(self):
        for options in ["-DFACTOR=int", "-DMEMBER=int"]:
            with self.subTest(options):
                message, _ = self.start(status=1, OPTIONS=options)
                self.assertRegex(message, "factor|item")
                again, steps = self.start(status=1, OPTIONS=options)
                self.assertEqual(again, message)
                self.assertIn("loaded", steps)
        self.expect(MISS, TEXT=TEXT)
        self.expect(HIT, TEXT=TEXT)
        self.assertIn("look here", self.start(OPTIONS="-DWARNS")[0])
        output, steps = self.start(OPTIONS="-DWARNS")
        self.assertRegex(output, r"scale.cl:11:\d+: warning: look here")
        self.assertEqual(steps, HIT)


class Cache(CacheScenario):
    def test_nothing_is_written_unless_it_is_asked_for(self):
        self.expect(LEFT_ALONE, OPENCLKIT_CACHE=None)
        self.expect(LEFT_ALONE, OPENCLKIT_CACHE="")
        for off in ["off", "0", "False", "no "]:
            self.expect(LEFT_ALONE, OPENCLKIT_CACHE=off, ASKS_IN="C++")
        self.assertEqual(list(self.folder.iterdir()), [])

    def test_a_word_for_on_is_no_folders_name(self):
        self.expect(MISS, OPENCLKIT_CACHE="1")
        self.expect(HIT, OPENCLKIT_CACHE="ON")
        self.assertEqual([path.name for path in self.folder.iterdir()], [".cache"])

    def test_one_line_in_either_language_asks_for_it(self):
        self.expect(MISS, OPENCLKIT_CACHE=None, ASKS_IN="C")
        self.expect(HIT, OPENCLKIT_CACHE=None, ASKS_IN="C++")
        self.expect(HIT, OPENCLKIT_CACHE=None, ASKS_IN="C++", HOME="/", XDG_CACHE_HOME=self.folder / ".cache")
        self.expect(MISS, OPENCLKIT_CACHE=None, ASKS_IN="C++", FOLDER=self.cache)
        self.expect(HIT, ASKS_IN="C", FOLDER=self.folder / "overridden")
        self.assertEqual({path.name for path in self.folder.iterdir()}, {".cache", "a"})

    def test_the_key_covers_all_that_decides_a_build(self):
        changes = [
            ({}, 6),
            ({"OPTIONS": "-DADDED=1"}, 7),
            ({"OPTIONS": "-DADDED=2"}, 8),
            ({"TEXT": TEXT}, 6),
            ({"TEXT": TEXT.replace("*=", "+=")}, 5),
            ({"PLATFORM_NAME": "Other"}, 6),
            ({"DEVICE_NAME": "Other"}, 6),
            ({"DRIVER_VERSION": "2"}, 6),
            ({"GPU_ENABLE_WAVE32_MODE": "0"}, 6),
            ({"CLVK_CLSPV_OPTIONS": "-cl-fast-relaxed-math"}, 6),
            ({"CL_CONFIG_USE_FAST_RELAXED_MATH": "True"}, 6),
        ]
        for steps in [MISS, HIT]:
            for env, result in changes:
                with self.subTest(env, steps=steps):
                    self.expect(steps, result, **env)
        self.assertTrue(self.entries()[0].read_bytes().startswith(b"OpenCLKit program cache 2"))

    def test_the_key_covers_clvks_settings(self):
        clvk = {"PLATFORM_NAME": "clvk", "CLVK_CONFIG_FILE": "named.conf"}
        self.expect(MISS, **clvk)
        for file in ["clvk.conf", ".config/clvk.conf", "named.conf"]:
            write(self.folder, {file: "clspv_options = -cl-fast-relaxed-math\n"})
            self.expect(MISS, **clvk)
        self.expect(HIT, **clvk)
        self.expect(MISS, **clvk, CLVK_PHYSICAL_ADDRESSING="1")

    def test_text_that_makes_the_driver_read_a_file_is_not_kept(self):
        starts = ["/**/ # ", "\xa0#\xa0", "#warning see kernels/*.cl\n#", "/* *\\\n/ %:"]
        for value, start in enumerate(starts):
            write(self.folder, {"more.h": f"#define MORE {value}\n"})
            text = start + 'include "more.h"\n/**/' + TEXT.replace("*= by", "= MORE")
            self.expect(LEFT_ALONE, value, TEXT=text, OPTIONS="-I .")
        self.expect(LEFT_ALONE, AMD_OCL_BUILD_OPTIONS="-include more.h")
        self.expect(MISS, TEXT="//#include <more.h>\n/* #include <more.h> */\n" + TEXT)

    def test_launchers_stay_checked_and_the_log_is_kept(self):
        self.check_launchers_on_a_hit()

    def test_a_damaged_or_foreign_entry_costs_a_rebuild(self):
        self.expect(MISS, 7, OPTIONS="-DADDED=1")
        (other,) = self.entries()
        self.expect(MISS)
        (entry,) = set(self.entries()) - {other}
        good = entry.read_bytes()
        flipped = good[:-99] + bytes([good[-99] ^ 1]) + good[-98:]
        for contents in [b"", good[:-1], good + b"\0", flipped, other.read_bytes()]:
            entry.write_bytes(contents)
            self.expect(MISS)
        self.expect(HIT)
        self.expect(HIT + MISS, REFUSES_BINARIES="1")
        entry.unlink()
        os.mkfifo(entry)
        self.expect(MISS)
        entry.unlink()
        entry.mkdir()
        self.expect(MISS)
        self.assertEqual(self.entries(), sorted([entry, other]))

    def test_a_place_that_cannot_be_written_is_no_error(self):
        write(self.folder, {"file": "mine"})
        for place in [self.folder / "file", self.folder / ("long" * 300)]:
            self.expect(LEFT_ALONE, OPENCLKIT_CACHE=place)
        full = run("sh", "-c", 'trap "" XFSZ; ulimit -f 1; "$0"', PROGRAM, env=self.env)
        self.assertEqual((full.stdout, self.entries()), ("6\n", []))

    def test_it_is_private(self):
        run("sh", "-c", 'umask 0; "$0"', PROGRAM, env=self.env)
        (entry,) = self.entries()
        self.assertEqual([path.stat().st_mode & 0o777 for path in (self.own, entry)], [0o700, 0o600])
        entry.chmod(0o666)
        self.expect(MISS)
        self.own.chmod(0o777)
        self.expect(LEFT_ALONE)

    def test_another_users_folder_is_not_used(self):
        self.cache.mkdir(parents=True)
        if os.geteuid() == 0:
            self.expect(MISS)
            os.chown(self.entries()[0], 1, 1)
            self.expect(MISS)
            os.chown(self.own, 1, 1)
        else:
            self.own.symlink_to("/usr")
        self.expect(LEFT_ALONE)

    def test_a_kill_while_writing_leaves_no_entry(self):
        script = 'ulimit -c 0; ulimit -f 1; exec "$0"'
        run("sh", "-c", script, PROGRAM, env=self.env, status=-signal.SIGXFSZ)
        (partial,) = self.entries()
        self.expect(MISS)
        self.expect(HIT)
        self.assertTrue(partial.exists(), "its writer might still be alive")
        os.utime(partial, (0, 0))
        self.expect(MISS, TEXT=TEXT)
        self.assertEqual([path.suffix for path in self.entries()], [".program"] * 2)

    def test_several_processes_share_it(self):
        with ThreadPoolExecutor(8) as pool:
            results = pool.map(lambda index: self.start(OPTIONS=f"-DADDED={index % 2}")[0], range(12))
        self.assertEqual(list(results), ["6\n", "7\n"] * 6)
        self.assertEqual(len(self.entries()), 2)
        self.expect(HIT, 7, OPTIONS="-DADDED=1")

    def test_past_the_limit_the_least_recently_used_goes(self):
        self.expect(MISS)
        (used,) = self.entries()
        older, newer, not_ours = (
            self.own / name for name in ["0" * 16 + ".program", "1" * 16 + ".program", "notes"]
        )
        os.utime(used, (1, 1))
        for time, path in enumerate([not_ours, older, newer], 2):
            path.write_bytes(bytes(600_000))
            os.utime(path, (time, time))
        self.expect(HIT)
        self.assertGreater(used.stat().st_mtime, 1000)
        self.expect(MISS, TEXT=TEXT, OPENCLKIT_CACHE_MIB="1")
        self.assertEqual(
            [path.exists() for path in (used, newer, older, not_ours)], [True, True, False, True]
        )
        self.expect(MISS, OPENCLKIT_CACHE_MIB="0")
        self.assertEqual(self.entries(), [not_ours])

    def test_drivers_with_a_cache_of_their_own_are_left_alone(self):
        for name in ["NVIDIA CUDA", "Intel(R) OpenCL Graphics", "rusticl", "Apple", None]:
            self.expect(LEFT_ALONE, PLATFORM_NAME=name)
        self.expect(LEFT_ALONE, PLATFORM_NAME=None, OCL_ICD_VENDORS="pocl.icd", HOME=os.environ["HOME"])
        self.assertFalse(self.cache.exists())


# ctest class: LABELS vendors
class OnIntelsDriver(CacheScenario):
    def setUp(self):
        super().setUp()
        self.env.update(vendors.intel(), PLATFORM_NAME=None)

    def expect(self, steps, result=6, **env):
        output, taken = self.start(**env)
        self.assertEqual((output.splitlines()[0], taken), (str(result), steps))

    def test_a_second_start_compiles_nothing_and_is_checked(self):
        self.expect(MISS)
        self.expect(HIT)
        self.expect(MISS, 7, OPENCL_PROGRAM_COMPILE_OPTIONS="-DADDED=1")
        self.check_launchers_on_a_hit()

    def test_spirv_is_kept_too(self):
        shutil.copy(Path(__file__).with_name("scale.cl"), self.folder)
        main = """
            #include "scale.cl.hpp"
            int main() {
              const openclkit::Context context;
              openclkit::Buffer<kernels::scale::item> x{context, std::vector<kernels::scale::item>{{2}}};
              kernels::scale::Program{context}.scale({1}, 3.0f, x);
              return static_cast<int>(x.read()[0].value);
            }
            """
        lists = """
            cmake_minimum_required(VERSION 3.21)
            project(app CXX)
            find_package(OpenCLKit REQUIRED)
            add_executable(app main.cpp)
            openclkit_add_kernels(app SOURCES ../scale.cl EMBED_AS spirv DEFINITIONS ADDED=${ADDED})
            target_link_libraries(app PRIVATE OpenCLKit::Runtime)
            """
        project = self.project({"CMakeLists.txt": lists, "main.cpp": main})
        for added in [0, 1]:
            project.configure(f"-DADDED={added}")
            project.build()
            run(project.binary / "app", env=self.env, status=6 + added)
            files = [entry.stat().st_ino for entry in self.entries()]
            self.assertEqual(len(files), 1 + added)
            run(project.binary / "app", env=self.env, status=6 + added)
            self.assertEqual([entry.stat().st_ino for entry in self.entries()], files)
        self.assertIn(": ok", run(OPENCLKIT, "check", "--build", project.binary, env=self.env).stdout)


IN_C = {
    "CMakeLists.txt": """
        cmake_minimum_required(VERSION 3.21)
        project(app C)
        find_package(OpenCLKit REQUIRED)
        add_executable(app main.c)
        openclkit_add_kernels(app SOURCES add.cl)
        target_link_libraries(app PRIVATE OpenCLKit::OpenCL)
        """,
    "add.cl": "kernel void add(int more, global int* x) {\n#ifdef ADDED\n*x += more + ADDED;\n#endif\n}",
    "main.c": """
        #include <openclkit/device.h>
        #include "add.cl.launchers.h"
        int main(int argc, char** argv) {
          openclkit_use_cache("新/cache");
          char problem[999];
          openclkit_opened_device device;
          kernels_add_program program;
          int x = 1;
          if (argc != 2 || openclkit_open_device(NULL, 0, &device, problem, sizeof problem) != 0) return 99;
          if (kernels_add_build(&program, device.context, device.id, argv[1]) != 0) return 98;
          cl_mem buffer = clCreateBuffer(device.context, CL_MEM_COPY_HOST_PTR, sizeof x, &x, NULL);
          kernels_add_launch_add(&program, device.queue, openclkit_range_1d(1), 2, buffer);
          clEnqueueReadBuffer(device.queue, buffer, CL_TRUE, 0, sizeof x, &x, 0, NULL, NULL);
          return x;
        }
        """,
}


# ctest class: LABELS vendors windows
class OnWindows(Scenario):
    def start(self, added, **env):
        env = {**vendors.intel_on_windows(), "OPENCLKIT_CACHE": None, **env}
        wine.run(
            self.folder / "app-build/app.exe", f"-DADDED={added}", env=env, cwd=self.folder, status=3 + added
        )
        return sorted((self.folder / "新/cache/openclkit").iterdir())

    def test_a_c_programs_entries_are_kept_used_mended_and_removed(self):
        project = self.project(IN_C)
        project.configure(
            "--toolchain", wine.TOOLCHAINS / "mingw-x64.cmake", env={"CUDA_PATH": vendors.nvidia_sdk()}
        )
        project.build()
        (entry,) = self.start(0)
        good = entry.read_bytes()
        os.utime(entry, (10**9, 10**9))
        with entry.open("rb") as first:
            self.assertEqual(self.start(0), [entry])
            self.assertGreater(os.fstat(first.fileno()).st_mtime, 10**9)
        self.assertEqual(entry.read_bytes(), good)
        entry.write_bytes(bytes(1 << 20))
        self.start(0)
        self.assertEqual(entry.read_bytes()[:100], good[:100])
        entry.write_bytes(bytes(1 << 20))
        (newer,) = self.start(1, OPENCLKIT_CACHE_MIB="1", OPENCLKIT_CACHE=wine.path(self.folder / "新/cache"))
        self.assertNotEqual(newer, entry)
