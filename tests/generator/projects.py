"""Small projects whose program prints what was embedded in it."""

import time

from harness import Scenario, run

PRINT_MAIN = """
    #include <stdio.h>
    #include "a.cl.h"
    int main(void) { return fwrite(kernels_a_source, 1, kernels_a_size, stdout) != kernels_a_size; }
    """


def cmake_lists(body, languages="C"):
    head = (
        f"cmake_minimum_required(VERSION 3.21)\nproject(app {languages})\nfind_package(OpenCLKit REQUIRED)\n"
    )
    return head + body


def printing_app(arguments="SOURCES a.cl CHECK OFF", before=""):
    body = f"{before}\nadd_executable(app main.c)\nopenclkit_add_kernels(app {arguments})\n"
    return {"CMakeLists.txt": cmake_lists(body), "main.c": PRINT_MAIN}


def output_of(project, configuration="Debug"):
    folder = project.binary / configuration if "Multi" in project.generator else project.binary
    return run(folder / "app", cwd="/").stdout


def edit(project, files):
    # File times are as coarse as the kernel's clock tick.
    time.sleep(0.02)
    project.write(files)


class ProjectScenario(Scenario):
    def built(self, files, *options, **settings):
        project = self.project(files, **settings)
        project.configure(*options)
        project.build()
        return project

    def assert_idle(self, project, *options):
        log = project.build(*options).text
        for work in ("Embedding", "Building", "Linking"):
            self.assertNotIn(work, log)
