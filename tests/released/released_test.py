"""What users wrote and stored with a release still works. Each folder here is frozen as that release made or
took it: never edit one to make this pass."""

import json
import re
import shutil
from pathlib import Path

from harness import BUILD, CMAKE, OPENCLKIT, PREFIX, SOURCE, Project, Scenario, run
from props_sheet import evaluate

HERE = Path(__file__).parent
RELEASES = [HERE / "0.1.0", HERE / "0.2.0"]

# The steps of CHANGELOG.md that a project needs. No scaffolded one may need any.
UPGRADE_STEPS = {
    "0.1.0-interface": [
        ("in_cpp.cpp", "5, CL_MEM_READ_WRITE}", "5, MemoryFlags{CL_MEM_READ_WRITE}}"),
        ("in_cpp.cpp", "Float3{1, 2, 3}, 2.0)", "Float3{1, 2, 3}, static_cast<int>(2.0))"),
        ("in_cpp.cpp", "x, 4.0)", "x, static_cast<int>(4.0))"),
    ]
}

FLAGS = {
    "new": "--list --name --template -t",
    "info": "--json --verbose -v",
    "doctor": "--arch --json --timeout",
    "check": "--define --device --include --options -D -I",
    "run": """--atol --config --define --device --expect --global --include --integer-pixels --local --offset
        --options --print --repeat --rtol --save --seed -D -I""",
    "trace": "--calls --chrome --exact --output -o",
    "props": "--link --output --sdk --sdk-root --target-version -o",
}
CANDIDATE = """bindings c_definitions chosen cpp_definitions debug_dll debug_library dll dynamic fits include
    library origin reason root sdk system_libraries version"""
JSON_KEYS = {
    "info": {
        "": "error platforms",
        "platforms": "devices properties",
        "platforms.properties": "CL_PLATFORM_NAME CL_PLATFORM_VERSION",
        "platforms.devices": "chosen index kind properties",
        "platforms.devices.properties": "CL_DEVICE_NAME CL_DEVICE_TYPE CL_DRIVER_VERSION",
    },
    "doctor": {
        "": "devices drivers findings healthy loaders sdks",
        "devices": "error index kind name platform works",
        "drivers": "architecture fault file library origin platforms",
        "loaders": "description error path platforms used",
        "loaders.platforms": "devices name version",
        "sdks": "arch candidates chosen found input_problem report summary",
        "sdks.candidates": CANDIDATE,
        "sdks.chosen": CANDIDATE,
    },
}


class Released(Scenario):
    def thaw(self, release, name):
        folder = shutil.copytree(release / name, self.folder / release.name / name)
        for file in (*folder.glob("*.json"), *folder.glob("*.props")):
            file.write_text(file.read_text().replace("@KIT@", str(PREFIX)))
        return folder

    def upgraded(self, source, folder, steps):
        shutil.copytree(source, folder)
        for name, old, new in steps:
            text = (folder / name).read_text()
            self.assertIn(old, text)
            (folder / name).write_text(text.replace(old, new))
        return folder

    def test_projects_build_and_pass(self):
        for folder in ("released", "upgraded"):
            shutil.rmtree(BUILD / folder, ignore_errors=True)
        sources = [file.parent for release in RELEASES for file in release.glob("*/CMakeLists.txt")]
        self.assertEqual(len(sources), 7)
        for source in sources:
            name = f"{source.parent.name}-{source.name}"
            with self.subTest(name):
                if name in UPGRADE_STEPS:
                    source = self.upgraded(source, BUILD / "upgraded" / name, UPGRADE_STEPS[name])
                project = Project(source, BUILD / "released" / name)
                project.configure("-DCMAKE_EXPORT_COMPILE_COMMANDS=ON")
                project.build()
                self.assertNotRegex(project.ctest().text, "Skipped|Not Run")

    def test_a_scaffolds_presets_find_the_kit(self):
        for release in RELEASES:
            with self.subTest(release.name):
                configured = run(CMAKE, "--preset", "debug", cwd=self.thaw(release, "app"))
                self.assertIn("OpenCLKit: using", configured.text)

    def test_a_property_sheet_builds_a_program_on_the_runtime(self):
        main = """
            #include <openclkit/openclkit.hpp>
            int main() { return openclkit::Buffer<int>{openclkit::Context{}, std::vector<int>{7}}.read()[0]; }
            """
        for release in RELEASES:
            with self.subTest(release.name):
                folder = self.thaw(release, "stored")
                sheet = evaluate(folder / "OpenCLKit.props", "x64")
                flags = [f"-I{include}" for include in sheet["AdditionalIncludeDirectories"]]
                flags += [f"-D{macro}" for macro in sheet["PreprocessorDefinitions"]]
                if release.name == "0.1.0":
                    refused = run("c++", "-E", *flags, "-xc++", "-", stdin=main, status="fail")
                    self.assertIn("run 'openclkit props' again", refused.stderr)
                    continue
                # What the targets that it imports add, as tests/cli/props/msbuild_test.py shows.
                flags += ["-DOPENCLKIT_RUNTIME"]
                run("cc", *flags, "-c", PREFIX / "share/OpenCLKit/src/runtime/runtime.c", cwd=folder)
                run("cc", *flags, "-c", *sheet["ClCompile"], "-o", "loader.o", cwd=folder)
                run(
                    "c++", "-std=c++17", *flags, "loader.o", "runtime.o", "-xc++", "-", stdin=main, cwd=folder
                )
                run(folder / "a.out", status=7)

    def run_stored(self, release, words):
        return run(OPENCLKIT, "run", *words.split(), cwd=HERE / release / "stored")

    def test_files_of_the_first_run_command(self):
        self.assertIn("21 23 25 27 y: ok", self.run_stored("0.1.0", "--config scale.toml").text)
        copy = "scale.cl copy -I ../interface/lib -DMORE=1 in=saved.png out=like:in --expect out=saved.png"
        self.assertIn("out: ok, all 24 values", self.run_stored("0.1.0", copy).text)

    def test_files_of_the_second_run_command(self):
        self.assertIn("1 3 5 7 y: ok", self.run_stored("0.2.0", "--config scale.toml").text)
        sweep = json.loads(self.run_stored("0.2.0", "--config sweep.toml").stdout)
        self.assertEqual(sweep["best"]["settings"], {"MORE": "1", "local": "2"})
        copy = "stored.cl copy -DMORE=1 in=saved.png out=like:in --print out"
        pixels = "0 0 51 255 51 0 51 255 102 0 51 255 0 255 51 255 51 255 51 255 102 255 51 255"
        self.assertIn(pixels, self.run_stored("0.2.0", copy).text)
        # `--save` wrote the first as bare bytes; the second is NumPy's view of it as records.
        for file in ("structs.npy", "records.npy"):
            total = f"stored.cl total -DMORE=1 items={file} sums=zeros:3 --global 3"
            self.assertIn("107 108.5 110", self.run_stored("0.2.0", total).text)

    def test_flags(self):
        for command, flags in FLAGS.items():
            offered = re.findall(r"--?\w[\w-]*", run(OPENCLKIT, command, "--help").stdout)
            self.assertEqual(set(flags.split()) - set(offered), set(), command)

    def test_json_keys(self):
        for command, objects in JSON_KEYS.items():
            report = json.loads(run(OPENCLKIT, command, "--json", status="any").stdout)
            for path, keys in objects.items():
                value = report
                for key in filter(None, path.split(".")):
                    value = value[key]
                    if isinstance(value, list):
                        value = max(value, key=lambda item: len(str(item)))
                self.assertEqual(set(keys.split()) - set(value), set(), f"{command}: {path}")

    def test_paths_that_projects_name(self):
        self.assertTrue((PREFIX / "share/OpenCLKit/cmake/ReplaceFindOpenCL.cmake").is_file())
        for path in ("mingw-x64.cmake", "mingw-x86.cmake"):
            self.assertTrue((SOURCE / "packaging/toolchains" / path).is_file())
        self.assertTrue((SOURCE / ".github/actions/setup/action.yml").is_file())
