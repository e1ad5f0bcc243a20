"""An install holds what users' builds read, and nothing that only builds the kit."""

import json

import harness

KIT = harness.PREFIX / "share" / "OpenCLKit"
APP = {
    "CMakeLists.txt": """
        cmake_minimum_required(VERSION 3.21)
        project(app C)
        {find_kit}
        add_executable(app main.c)
        openclkit_add_kernels(app SOURCES idle.cl)
        target_link_libraries(app PRIVATE OpenCLKit::Dynamic)
        enable_testing()
        openclkit_add_test(NAME app COMMAND app NO_LEAKS)
        """,
    "idle.cl": "kernel void idle(void) {{}}",
    "main.c": "int main(void) {{ return 0; }}",
}


def files_in(folder):
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()}


class Install(harness.Scenario):
    def test_the_only_sources_are_those_that_users_builds_compile(self):
        sources = {
            f"{folder}/{name}"
            for folder in ("loader", "runtime")
            for name in files_in(harness.SOURCE / "src" / folder)
        }
        self.assertEqual(files_in(KIT / "src"), sources | {"test_runner/probe.c", "test_runner/probe.cpp"})

    def test_what_builds_the_kit_is_left_out(self):
        modules = files_in(harness.SOURCE / "cmake")
        for_users = {name for name in modules if not name.startswith("self_build/")}
        self.assertLess(for_users, modules)
        self.assertEqual(files_in(KIT / "cmake"), for_users | {"OpenCLKitConfigVersion.cmake"})
        self.assertEqual(list(KIT.glob("src/**/CMakeLists.txt")), [])


class IdeFolder(harness.Scenario):
    def folders_of_targets(self, name, find_kit):
        project = self.project(
            {file: text.format(find_kit=find_kit) for file, text in APP.items()}, name=name
        )
        api = project.binary / ".cmake" / "api" / "v1"
        harness.write(api, {"query/codemodel-v2": ""})
        project.configure()
        targets = [json.loads(path.read_text()) for path in api.glob("reply/target-*.json")]
        return {target["name"]: target.get("folder", {}).get("name") for target in targets}

    def test_every_helper_target_is_in_it(self):
        ways = {
            "installed": "find_package(OpenCLKit REQUIRED)",
            "from-source": f'add_subdirectory("{harness.SOURCE}" kit)',
        }
        for name, find_kit in ways.items():
            with self.subTest(name):
                folders = self.folders_of_targets(name, find_kit)
                self.assertIsNone(folders.pop("app"))
                self.assertEqual(set(folders.values()), {"OpenCLKit"}, folders)
