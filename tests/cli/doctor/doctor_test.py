"""Each diagnosis, on a machine that is broken in just that way."""

import json
import os
import re
import shutil
from pathlib import Path

import harness
from machines import STAND_INS, Machine, system_loader


class Diagnosis(Machine):
    def assert_only(self, report, severity, finding_id, what, fix):
        """The one finding of this severity, with nothing graver beside it."""
        grave = ["problem", "warning", "note"]
        found = [f for f in report["findings"] if grave.index(f["severity"]) <= grave.index(severity)]
        self.assertEqual([(f["severity"], f["id"]) for f in found], [(severity, finding_id)], report)
        self.assertRegex(found[0]["what"], what)
        self.assertRegex(found[0]["fix"], fix)
        self.assertEqual(report["healthy"], severity != "problem")

    def assert_works(self, report, name):
        self.assertIn(name, [device["name"] for device in report["devices"] if device["works"]])

    def assert_broken_driver(self, finding_id, what, fix, *options):
        """The driver that was set up is broken, and a good one beside it is still tried."""
        self.add_driver("good")
        report = self.report(*options, status=1)
        self.assert_only(report, "problem", finding_id, what, fix)
        self.assert_works(report, "libgood.so")


class Drivers(Diagnosis):
    def compile_library(self, name, *options, source="int value = 1;"):
        harness.write(self.folder, {"source.c": source})
        harness.run("cc", "-shared", "-fPIC", self.folder / "source.c", *options, "-o", self.lib / name)
        return self.lib / name

    def test_a_working_driver_gives_no_finding(self):
        self.add_driver("chatters")
        report = self.report()
        self.assertEqual(report["findings"], [])
        self.assertEqual([(d["index"], d["works"]) for d in report["devices"]], [("0:0", True)])

    def test_no_driver(self):
        what = f"No driver is registered in {self.vendors} .from OCL_ICD_VENDORS.*-1001"
        self.assert_only(self.report(status=1), "problem", "no-driver", what, "pocl-opencl-icd")

    def test_missing_file(self):
        self.register("gone", self.lib / "libgone.so")
        self.assert_broken_driver("driver-file-missing", "libgone.so.*does not exist", "delete .*gone.icd")

    def test_missing_file_by_bare_name(self):
        self.register("gone", "libgone.so.1")
        self.assert_broken_driver("driver-file-missing", "libgone.so.1.*does not exist", "full path")

    def test_missing_dependency(self):
        dependency = self.compile_library("libneeded.so.9", "-Wl,-soname,libneeded.so.9")
        self.compile_library("libneedy.so", "-Wl,--no-as-needed", dependency)
        dependency.unlink()
        self.register("needy", "libneedy.so")
        self.assert_broken_driver(
            "driver-dependency-missing", "libneedy.so.*needs libneeded.so.9", "ldd '.*libneedy.so'"
        )

    def test_32_bit_driver(self):
        self.register("narrow", self.compile_library("libnarrow.so", "-m32", "-nostdlib"))
        self.assert_broken_driver(
            "driver-wrong-architecture", "is for x86 programs, and this one is x64", "x64 build"
        )

    def test_driver_for_another_processor(self):
        # The system's own message for this one is "No such file or directory".
        driver = self.install("arm")
        image = driver.read_bytes()
        driver.write_bytes(image[:18] + (183).to_bytes(2, "little") + image[20:])
        self.register("arm", "libarm.so")
        self.assert_broken_driver("driver-wrong-architecture", "is for arm64 programs", "x64 build")

    def test_file_that_is_no_library(self):
        harness.write(self.lib, {"libtext.so": "not a library " * 10})
        self.register("text", "libtext.so")
        self.assert_broken_driver("driver-unloadable", "invalid ELF header", "Install the driver again")

    def test_library_that_is_no_driver(self):
        self.register("math", "libm.so.6")
        self.assert_broken_driver("not-a-driver", "no clIcdGetPlatformIDsKHR", "delete .*math.icd")

    def test_icd_files_as_editors_save_them(self):
        self.add_driver("good")
        library = bytes(self.install("saved"))
        for contents, flaw in (
            (library + b"\r\n", "has Windows line ends"),
            (b"\xef\xbb\xbf" + library, "begins with a byte order mark"),
            (library + b" \n", "holds spaces"),
            (library.decode().encode("utf-16"), "is UTF-16"),
            (b"\n", "is empty"),
        ):
            with self.subTest(flaw):
                self.register("saved", contents)
                self.assert_only(
                    self.report(status=1), "problem", "icd-file-damaged", f"saved.icd {flaw}", "saved.icd"
                )
        self.register("saved", library)
        self.assertEqual(self.report()["findings"], [])

    def test_an_empty_platform_is_only_a_note(self):
        self.add_driver("good")
        self.add_driver("empty")
        self.assert_only(
            self.report(), "note", "platform-empty", "libempty.so has no device", "kernel driver"
        )

    def test_drivers_without_devices_are_not_enough(self):
        self.add_driver("empty")
        self.add_driver("no-platform")
        report = self.report(status=1)
        self.assert_only(report, "problem", "no-device", "shows no device", "PoCL")
        self.assertEqual([f["id"] for f in report["findings"]].count("platform-empty"), 2)

    def test_driver_that_crashes_as_it_starts(self):
        self.add_driver("crashes-starting")
        what = r'crashed \(signal 11\) in clIcdGetPlatformIDsKHR, after printing "last words"'
        self.assert_broken_driver("driver-crashes", what, "delete .*crashes-starting.icd")

    def test_driver_that_hangs(self):
        self.add_driver("hangs-listing")
        self.assert_broken_driver("driver-hangs", "hung for 2 s in clGetDeviceIDs", "Update", "--timeout=2")

    def test_devices_that_fail_the_kernel(self):
        for traits, what in (
            ("cannot-build", "clBuildProgram failed with CL_BUILD_PROGRAM_FAILURE .-11.: no libclc"),
            ("miscalculates", "element 200 is 0, not 601"),
            ("crashes-running", "crashed .signal 11. in clEnqueueNDRangeKernel"),
            ("hangs-running", "hung for 2 s in clEnqueueNDRangeKernel"),
        ):
            with self.subTest(traits):
                registration = self.add_driver(traits)
                self.assert_broken_driver("kernel-fails", what, f"driver of lib{traits}.so", "--timeout=2")
                registration.unlink()

    def test_driver_that_the_loader_passes_over(self):
        self.add_driver("good")
        self.add_driver("no-icd-extension")
        self.assert_only(
            self.report(), "warning", "driver-not-shown", "passes over .*no-icd-extension", "OCL_ICD_DEBUG"
        )

    def test_a_driver_that_is_registered_twice(self):
        self.add_driver("good")
        (self.lib / "newer").mkdir()
        for library in (self.lib / "libgood.so", shutil.copy(self.lib / "libgood.so", self.lib / "newer")):
            self.register("again", library)
            self.assert_only(
                self.report(), "warning", "driver-duplicate", "again.icd.* and .*good.icd", "delete"
            )

    def test_a_driver_of_icd_version_2_is_sound_and_the_loader_too_old(self):
        self.add_driver("icd2")
        what = "libicd2.so needs a loader that knows version 2"
        self.assert_broken_driver("loader-too-old", what, "newest ocl-icd")
        self.assert_works(self.report(status=1), "libicd2.so")

    def test_a_device_without_a_compiler_is_only_a_note(self):
        self.add_driver("good")
        self.add_driver("no-compiler-cannot-build")
        self.assert_only(self.report(), "note", "no-compiler", "chosen last", "None is needed")

    def test_no_driver_is_blamed_for_a_full_temporary_folder(self):
        self.add_driver("good")
        no_room = ["sh", "-c", 'trap "" XFSZ; ulimit -f 1; exec "$@"', "sh"]
        result = harness.run(*no_room, harness.OPENCLKIT, "doctor", "--json", env=self.env, status=1)
        self.assert_only(json.loads(result.stdout), "problem", "not-examined", "temporary folder", "TMPDIR")
        self.assertIn("set TMPDIR", self.doctor(status=1, TMPDIR=self.folder / "absent").stdout)

    def test_vendors_variable_may_name_one_file_or_library(self):
        for value in (self.add_driver("good"), self.lib / "libgood.so"):
            report = self.report(OCL_ICD_VENDORS=value)
            self.assertEqual(report["findings"], [])
            self.assertEqual([driver["file"] for driver in report["drivers"]], [str(self.lib / "libgood.so")])


class Loaders(Diagnosis):
    def setUp(self):
        super().setUp()
        self.add_driver("good")

    def test_no_loader(self):
        report = self.report(status=1, LD_AUDIT=STAND_INS / "libhide_loader.so")
        self.assert_only(
            report, "problem", "no-loader", "find no OpenCL loader.*No such file", "libOpenCL|ocl-icd"
        )
        self.assert_works(report, "libgood.so")

    def test_it_tells_which_loader_programs_get(self):
        first = shutil.copy(system_loader(), self.lib / "libOpenCL.so.1")
        used = {Path(loader["path"]).resolve(): loader["used"] for loader in self.report()["loaders"]}
        self.assertEqual([path for path in used if used[path]], [first])
        self.assertIn(system_loader(), used)

    def test_an_old_loader_hides_a_newer_one(self):
        source = "int clGetPlatformIDs(void) { return -1001; } int clCreateSubBuffer, clCreateImage;"
        harness.write(self.folder, {"loader.c": source})
        harness.run("cc", "-shared", "-fPIC", self.folder / "loader.c", "-o", self.lib / "libOpenCL.so.1")
        (finding,) = (f for f in self.report(status=1)["findings"] if f["id"] == "loader-hides-newer")
        self.assertRegex(finding["what"], rf"{self.lib}/libOpenCL.so.1 \(OpenCL 1.2\) hides .*\(OpenCL 3")
        self.assertIn(f"Take {self.lib} out of LD_LIBRARY_PATH", finding["fix"])

    def test_a_loader_with_a_folder_of_its_own(self):
        self.env["OCL_ICD_VENDORS"] = None
        for folder in ("././././own/vendors", "././././own/drivers"):
            image = system_loader().read_bytes().replace(b"/etc/OpenCL/vendors", folder.encode())
            harness.write(self.folder, {"lib/libOpenCL.so.1": image, f"{folder}/gone.icd": "/no/driver.so"})
            arguments = [harness.OPENCLKIT, "doctor", "--json"]
            report = json.loads(harness.run(*arguments, env=self.env, cwd=self.folder, status=1).stdout)
            self.assertEqual([driver["origin"] for driver in report["drivers"]], [f"{folder}/gone.icd"])
            unread = " ".join(
                f["what"] + f["fix"] for f in report["findings"] if f["id"] == "loader-own-folder"
            )
            self.assertRegex(
                unread, f"drivers from {folder}, .*pocl.icd.*OCL_ICD_VENDORS=/etc/OpenCL/vendors"
            )

    def test_under_oclgrind_the_machine_itself_is_examined(self):
        doctor = [harness.OPENCLKIT, "doctor", "--json", "--detail-pci-folder", self.pci]
        report = json.loads(harness.run(harness.tool("oclgrind"), *doctor, env=self.env).stdout)
        self.assert_only(report, "note", "opencl-preloaded", "without it", "openclkit info")
        self.assert_works(report, "libgood.so")

    def test_a_named_loader(self):
        named = shutil.copy(system_loader(), self.lib / "libnamed.so")
        self.assertRegex(self.doctor(OPENCLKIT_LIBRARY=named).stdout, "libnamed.so +<- OPENCLKIT_LIBRARY")
        report = self.report(status=1, OPENCLKIT_LIBRARY="libabsent.so")
        self.assert_only(report, "problem", "named-loader-unusable", "libabsent.so", "unset it")

    def test_loader_that_crashes_by_itself(self):
        harness.write(self.folder, {"loader.c": "int clGetPlatformIDs(void) { __builtin_trap(); }"})
        harness.run("cc", "-shared", "-fPIC", self.folder / "loader.c", "-o", self.lib / "libOpenCL.so.1")
        self.assert_only(
            self.report(status=1),
            "problem",
            "loader-fails",
            "crashed .* in clGetPlatformIDs",
            "OPENCL_LAYERS",
        )

    def test_driver_hidden_because_the_loader_ignores_filenames(self):
        self.install("gpu")
        report = self.report(OCL_ICD_FILENAMES="libgood.so:libgpu.so")
        what = "does not show libgpu.so: it ignores OCL_ICD_FILENAMES"
        self.assert_only(
            report,
            "warning",
            "driver-hidden",
            what,
            r"echo libgpu.so \| sudo tee /etc/OpenCL/vendors/libgpu.icd",
        )
        self.assertEqual([(d["index"], d["works"]) for d in report["devices"]], [("0:0", True), (None, True)])

        self.register("libgpu", "libgpu.so")
        self.assertEqual(self.report(OCL_ICD_FILENAMES="libgood.so:libgpu.so")["findings"], [])


class Gpus(Diagnosis):
    def setUp(self):
        super().setUp()
        self.add_driver("good")

    def plug_in(self, vendor, module, device_class="0x030000"):
        device = self.pci / f"0000:0{len(list(self.pci.iterdir()))}:00.0"
        harness.write(device, {"class": device_class + "\n", "vendor": vendor + "\n"})
        if module:
            (device / "driver").symlink_to(f"../../bus/pci/drivers/{module}")

    def test_gpu_without_a_driver(self):
        self.plug_in("0x8086", "i915")
        self.assert_only(
            self.report(),
            "warning",
            "gpu-without-driver",
            "Intel GPU .PCI 0000:00:00.0",
            "^Install.*intel-opencl-icd",
        )

    def test_gpu_without_a_kernel_module(self):
        self.plug_in("0x1002", None, device_class="0x038000")
        self.assert_only(
            self.report(), "warning", "gpu-without-driver", "AMD GPU", "No kernel module.*rocm-opencl"
        )

    def test_driver_that_is_installed_but_not_registered(self):
        self.plug_in("0x10de", "nvidia", device_class="0x030200")
        self.install("gpu").rename(self.lib / "libnvidia-opencl.so.1")
        self.assert_only(
            self.report(),
            "warning",
            "driver-not-registered",
            "NVIDIA GPU",
            "echo libnvidia-opencl.so.1 .*nvidia.icd",
        )

    def test_rocm_that_is_on_no_library_path_and_not_registered(self):
        self.plug_in("0x1002", "amdgpu")
        (self.folder / "rocm/lib").mkdir(parents=True)
        self.install("gpu").rename(self.folder / "rocm/lib/libamdocl64.so")
        self.assert_only(
            self.report(ROCM_PATH=self.folder / "rocm"),
            "warning",
            "driver-not-registered",
            "AMD GPU.*/rocm/lib/libamdocl64.so",
            "echo '/.*/rocm/lib/libamdocl64.so' .*amdocl64.icd",
        )

    def test_wsl(self):
        self.plug_in("0x1414", "dxgkrnl", device_class="0x030200")
        report = self.report(WSL_DISTRO_NAME="Ubuntu")
        self.assert_only(report, "warning", "wsl-without-gpu", "WSL.*NVIDIA", "intel-opencl-icd.*on Windows")
        self.add_driver("integrated-gpu")
        self.assertEqual(self.report(WSL_DISTRO_NAME="Ubuntu")["findings"], [])

    def test_driven_gpus_consoles_and_other_cards_give_no_finding(self):
        self.plug_in("0x1002", "amdgpu")
        self.add_driver("amd-gpu")
        self.plug_in("0x1a03", "ast")
        self.plug_in("0x8086", "e1000", device_class="0x020000")
        self.assertEqual(self.report()["findings"], [])


class Report(Diagnosis):
    def setUp(self):
        super().setUp()
        self.add_driver("good")

    def test_text_has_each_part_and_no_colour_in_a_pipe(self):
        self.register("gone", "libgone.so")
        text = self.doctor(status=1).stdout
        parts = [
            "SDKs for x64",
            "chosen",
            "Loaders",
            "<- programs load this one",
            "Drivers",
            "0:0  libgood.so  CPU  works",
        ]
        self.assertRegex(text, "(?s)" + ".*".join([*parts, "problem: The driver libgone.so", "\n  fix: "]))
        self.assertNotIn("\x1b", text)

    def test_info_gives_the_same_kinds_and_the_same_choice(self):
        for traits in ("cannot-open-gpu", "integrated-gpu", "emulated-gpu", "no-compiler-gpu"):
            self.add_driver(traits)
        platforms = json.loads(self.openclkit("info", "--json").stdout)["platforms"]
        listed = {d["properties"]["CL_DEVICE_NAME"]: d for platform in platforms for d in platform["devices"]}
        expected = {
            "libcannot-open-gpu.so": ("GPU", False),
            "libintegrated-gpu.so": ("integrated GPU", True),
            "libemulated-gpu.so": ("simulator", False),
            "libno-compiler-gpu.so": ("GPU", False),
            "libgood.so": ("CPU", False),
        }
        self.assertEqual({name: (d["kind"], d["chosen"]) for name, d in listed.items()}, expected)
        self.assertEqual(
            {d["name"]: (d["kind"], d["chosen"]) for d in self.report(status=1)["devices"]}, expected
        )
        self.assertIn("cannot be opened", listed["libcannot-open-gpu.so"]["drawback"])
        self.assertRegex(self.openclkit("info").stdout, r"\n\d:0 comes last: it has no compiler.\n")

    def test_the_stable_keys_are_there(self):
        self.add_driver("empty")
        report = self.report()
        page = (harness.SOURCE / "docs/doctor.md").read_text()
        rows = re.findall(r"^\| `(\w+)\[\]` \| (.*) \|$", page, re.M)
        self.assertEqual([name for name, _ in rows], ["findings", "devices", "loaders", "drivers"])
        for name, keys in rows:
            self.assertLessEqual(set(re.findall(r"`(\w+)`", keys)), set(report[name][0]))

    def test_sdks_are_judged_for_the_architecture_asked_for(self):
        harness.write(self.folder, {"sdk/include/CL/cl.h": "#define CL_VERSION_1_2 1\n", "sdk/lib/.keep": ""})
        shutil.copy(system_loader(), self.folder / "sdk/lib/libOpenCL.so")
        for arch, fits in (("x64", True), ("arm64", False)):
            sdks = self.report("--arch", arch, CUDA_PATH=self.folder / "sdk")["sdks"]
            (candidate,) = (c for c in sdks["candidates"] if c["root"] == str(self.folder / "sdk"))
            self.assertEqual((sdks["arch"], candidate["fits"]), (arch, fits), candidate)
        self.assertIn("x64", candidate["reason"])
        self.doctor("--arch", "mips", status=2)

    def test_without_cmake_the_rest_is_still_examined(self):
        self.assert_only(
            self.report(PATH=self.lib), "warning", "sdks-unknown", "not on the PATH", "Install CMake"
        )

    def test_device_variable_that_matches_nothing(self):
        report = self.report(OPENCLKIT_DEVICE="gpu")
        self.assert_only(
            report, "warning", "device-choice-unmatched", "(?s)OPENCLKIT_DEVICE.*libgood.so", "unset it"
        )


# ctest class: LABELS device
class ThisMachine(harness.Scenario):
    def test_every_real_device_runs_the_kernel_and_no_file_is_left(self):
        places = {"HOME": self.folder, "TMPDIR": self.folder, "XDG_CACHE_HOME": None}
        report = json.loads(
            harness.run(harness.OPENCLKIT, "doctor", "--json", env=places, cwd=self.folder).stdout
        )
        listed = [
            line.split(": ", 1)[1]
            for line in harness.run("clinfo", "-l").stdout.splitlines()
            if "Device #" in line
        ]
        self.assertEqual(
            [device["name"] for device in report["devices"] if device["works"] and device["index"]], listed
        )
        self.assertEqual(os.listdir(self.folder), [])
