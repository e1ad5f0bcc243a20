# ctest: LABELS vendors
"""Kernels in a hand-made .vcxproj, built by Microsoft's MSBuild. Its C++ targets run only on Windows, so the
project has small ones that hand the ClCompile items to this machine's compiler."""

import re
import shutil
from xml.etree import ElementTree

import manual
import sdks
import vendors
from harness import OPENCLKIT, PREFIX, Scenario, run, tool, write

PROJECT = """
    <Project DefaultTargets="Build" xmlns="http://schemas.microsoft.com/developer/msbuild/2003">
      {early}
      <PropertyGroup>
        <IntDir>x64\\Debug\\</IntDir>
        <TLogLocation>$(IntDir)app.tlog\\</TLogLocation>
      </PropertyGroup>
      <ItemDefinitionGroup>
        <OpenCLKernel><IncludeDirectories>my 头文件</IncludeDirectories></OpenCLKernel>
      </ItemDefinitionGroup>
      <ItemGroup>
        <ClCompile Include="{main}" />
        {kernels}
      </ItemGroup>
      <Target Name="PrepareForBuild" />
      <Target Name="BuildGenerateSources" />
      <Target Name="CudaBuild"><CallTarget Targets="Scan" /></Target>
      <Target Name="Scan">
        <Error Condition="!Exists('$(IntDir)app.kernels/put.cl.hpp')" Text="C1083" />
      </Target>
      <Target Name="ClCompile">
        <ItemGroup>
          <Line
           Include="@(ClCompile->'%(FullPath)|%(AdditionalIncludeDirectories)|%(PreprocessorDefinitions)')" />
        </ItemGroup>
        <WriteLinesToFile File="sources.txt" Overwrite="true" Lines="@(Line->Replace(';', ','))" />
      </Target>
      <Target Name="Link" />
      <Target Name="Build" DependsOnTargets="PrepareForBuild;ClCompile;Link" />
      <Target Name="Clean" />
      {late}
    </Project>
    """
IMPORT = '<Import Project="OpenCLKit.props" />'
FILES = {
    "my 头文件/value.h": "#define VALUE 5\n",
    "put.cl": '#include "value.h"\nkernel void put(global int* x) { x[0] = VALUE + EXTRA; }\n',
    "main.c": """
        #include <openclkit/device.h>
        #include <stdio.h>
        #include "put.cl.h"
        int main(void) {
          char message[512];
          cl_device_id device;
          if (openclkit_choose_device(&device, message, sizeof message)) return 1;
          cl_context context = clCreateContext(0, 1, &device, 0, 0, 0);
          cl_command_queue queue = clCreateCommandQueue(context, device, 0, 0);
          const char* text = kernels_put_source;
          cl_program program = clCreateProgramWithSource(context, 1, &text, 0, 0);
          if (clBuildProgram(program, 1, &device, kernels_put_options, 0, 0)) return 2;
          cl_kernel kernel = clCreateKernel(program, "put", 0);
          cl_mem x = clCreateBuffer(context, 0, sizeof(int), 0, 0);
          int value = 0;
          const size_t one = 1;
          clSetKernelArg(kernel, 0, sizeof x, &x);
          clEnqueueNDRangeKernel(queue, kernel, 1, 0, &one, 0, 0, 0, 0);
          clEnqueueReadBuffer(queue, x, CL_TRUE, 0, sizeof value, &value, 0, 0, 0);
          return printf("%d", value) < 0;
        }
        """,
}
PUT = '<OpenCLKernel Include="put.cl" Definitions="EXTRA=2*3" />'


class HandMadeProject(Scenario):
    def setUp(self):
        super().setUp()
        self.folder /= "R&D (100%) it's"
        write(self.folder, FILES)
        run(OPENCLKIT, "props", "--sdk", "builtin", cwd=self.folder)
        self.generated = self.folder / "x64/Debug/app.kernels"

    def set_project(self, kernels, main="main.c", imports="early"):
        places = {"early": "", "late": "", imports: IMPORT}
        write(self.folder, {"app.vcxproj": PROJECT.format(kernels=kernels, main=main, **places)})

    def msbuild(self, *options, **how):
        return vendors.msbuild("app.vcxproj", "-p:Platform=x64", *options, cwd=self.folder, **how).stdout

    def program_output(self, linker="cc"):
        objects = []
        for line in (self.folder / "sources.txt").read_text().splitlines():
            source, folders, macros = line.split("|")
            flags = [f"-I{folder}" for folder in folders.split(",") if folder]
            flags += [f"-D{macro}" for macro in macros.split(",") if macro]
            objects.append(self.folder / f"{len(objects)}.o")
            run("cc", "-c", *flags, source, "-o", objects[-1])
        run(linker, *objects, "-o", self.folder / "app")
        return run(self.folder / "app").stdout

    def stamps(self):
        return {path: path.stat().st_mtime_ns for path in (self.folder / "x64").rglob("*") if path.is_file()}

    def test_a_c_program_follows_edits_and_nothing_else(self):
        self.set_project(PUT)
        self.assertIn("put.cl", self.msbuild())
        self.assertEqual(self.program_output(), "11")
        tracked = (
            (self.folder / "x64/Debug/app.tlog/OpenCLKernel.read.1u.tlog").read_text("utf-16").splitlines()
        )
        self.assertEqual(tracked[0], f"^{self.folder}/put.cl")
        self.assertIn(f"{self.folder}/my 头文件/value.h", tracked)

        before = self.stamps()
        self.assertEqual(self.msbuild().strip(), "")
        self.assertEqual(self.stamps(), before)

        write(self.folder, {"my 头文件/value.h": "#define VALUE 50\n"})
        self.msbuild()
        self.assertEqual(self.program_output(), "56")
        header = self.generated / "put.cl.h"
        self.assertEqual(self.stamps()[header], before[header])

        self.set_project(PUT.replace("2*3", "7"))
        self.msbuild()
        self.assertEqual(self.program_output(), "57")

        header.unlink()
        self.msbuild()
        self.assertTrue(header.exists())

        self.set_project('<OpenCLKernel Include="put.cl" ExcludedFromBuild="true" />')
        self.msbuild()
        self.assertFalse(header.exists())
        before = self.stamps()
        self.msbuild()
        self.assertEqual(self.stamps(), before)

    def test_the_runtime_is_compiled_once_into_each_project_with_code(self):
        def sources():
            self.msbuild()
            lines = (self.folder / "sources.txt").read_text().splitlines()
            return [line.split("|") for line in lines]

        self.set_project('<ClCompile Include="own.c" PreprocessorDefinitions="OWN=a%3Bb" />')
        compiled = sources()
        runtime = str(PREFIX / "share/OpenCLKit/src/runtime/runtime.c")
        self.assertEqual([source for source, _, _ in compiled].count(runtime), 1)
        self.assertIn("OWN=a,b,OPENCLKIT_RUNTIME", [macros for _, _, macros in compiled])
        for _, _, macros in compiled:
            self.assertIn("OPENCLKIT_RUNTIME", macros.split(","))

        self.set_project('<ClCompile Remove="@(ClCompile)" />')
        self.assertEqual(sources(), [])

    def test_headers_are_there_for_the_module_scan_for_cuda_and_for_one_files_compile(self):
        self.set_project(PUT)
        self.assertIn("C1083", self.msbuild("-t:Scan", status=1))
        for steps in ("BuildGenerateSources;Scan", "ClCompile;Scan"):
            self.msbuild(f"-t:Clean;{steps}")
        self.msbuild("-t:Clean;CudaBuild")

    def test_only_debug_configurations_keep_comments_unless_they_are_asked_for(self):
        write(self.folder, {"put.cl": "// secret\n" + FILES["put.cl"]})
        for debug, form, kept in (("false", "", False), ("true", "", True), ("false", "source", True)):
            self.set_project(PUT.replace("/>", f'EmbedAs="{form}" />'))
            self.msbuild(f"-p:UseDebugLibraries={debug}")
            self.assertEqual(self.program_output(), "11")
            self.assertEqual(b"secret" in (self.folder / "app").read_bytes(), kept)

    def test_the_kits_cl_hpp_comes_before_an_sdks(self):
        cuda = sdks.cuda(self.folder.parent)
        write(cuda, {"include/CL/cl.hpp": "stdext::checked_array_iterator<char*> removed;\n"})
        run(OPENCLKIT, "props", "--sdk-root", cuda, cwd=self.folder)
        self.set_project("")
        self.msbuild()
        folders = (self.folder / "sources.txt").read_text().split("|")[1].split(",")
        flags = [f"-I{folder}" for folder in folders if folder]
        text = run("c++", *flags, "-E", "-xc++", "-", stdin="#include <CL/cl.hpp>").stdout
        self.assertIn("class Buffer", text)
        self.assertNotIn("stdext", text)

    def test_the_manuals_project(self):
        shared_import, items = manual.blocks_tested_by(__file__)
        kernels = {
            "saxpy.cl": "kernel void saxpy(global int* x) {}",
            "gemm.cl": "kernel void gemm(global REAL* x) { x[0] = TILE; }",
        }
        write(self.folder, {"Directory.Build.targets": shared_import, **kernels})
        # As Microsoft's targets import it.
        late = items + '<Import Project="Directory.Build.targets" />'
        write(self.folder, {"app.vcxproj": PROJECT.format(kernels="", main="main.c", early="", late=late)})
        self.msbuild()
        self.assertIn("TILE", (self.generated / "gemm.cl.hpp").read_text())
        self.assertTrue((self.generated / "saxpy.cl.launchers.h").exists())

    def test_clean_and_rebuild(self):
        self.set_project(PUT + '<OpenCLKernel Include="my 头文件\\value.h" />', imports="late")
        self.msbuild("-t:Clean;Build")
        self.assertEqual(self.program_output(), "11")
        self.msbuild("-t:Clean")
        self.assertFalse(self.generated.exists())

    def test_only_what_is_embedded_must_be_below_its_base_directory(self):
        write(self.folder, {"gpu/a/k.cl": "kernel void k(global int* x) {}"})
        items = """
            <OpenCLKernel Include="put.cl" BaseDirectory="gpu" ExcludedFromBuild="{}" />
            <OpenCLKernel Include="my 头文件\\value.h;gpu\\a\\k.cl" BaseDirectory="gpu" />
            """
        self.set_project(items.format("true"))
        self.msbuild()
        self.assertEqual(list(self.generated.rglob("*.hpp")), [self.generated / "a/k.cl.hpp"])
        self.set_project(items.format("false"))
        self.assertRegex(self.msbuild(status=1), r"put\.cl : error : .*not below its BaseDirectory")

    def test_each_keyword_is_an_items_metadata(self):
        kernels = """
            <OpenCLKernel Include="gpu\\a\\k.cl;gpu\\b\\k.cl" BaseDirectory="gpu" Namespace="my::gpu"
              Check="ON"
              StrictKernels="true" TypeVariants="REAL=float,int" HostConstants="VALUE" EmbedAs="stripped"
              ValueVariants="SIGN=-1,1"
              AssumeDefinitions="LATE=0" Options="-DLATE=1 -cl-mad-enable" Depends="main.cpp" Public="true">
              <RuntimeDefinitions>TILE=4; SPARE=1;%(RuntimeDefinitions)</RuntimeDefinitions>
              <Definitions>
                PICK(x)=(x ? 10 : 20);
                END=%3B
              </Definitions>
            </OpenCLKernel>
            """
        kernel = '#include "value.h"\n// secret\n'
        kernel += "kernel void k(global REAL* x) { *x = PICK(LATE) + SIGN * TILE END }\n"
        main = """
            #include <iostream>
            #include "a/k.cl.hpp"
            #include "b/k.cl.hpp"
            int main() {
              openclkit::Context context;
              my::gpu::b_k::Definitions definitions;
              definitions.TILE = 100;
              openclkit::Buffer<int> x{context, 1};
              my::gpu::b_k::Program<int, 1>{context, definitions}.k({1}, x);
              std::cout << x.read()[0] + my::gpu::a_k::VALUE;
            }
            """
        write(self.folder, {"gpu/a/k.cl": kernel, "gpu/b/k.cl": kernel, "main.cpp": main})
        self.set_project(kernels, main="main.cpp")
        self.msbuild()
        self.assertEqual(self.program_output("c++"), "115")
        self.assertNotIn(b"secret", (self.folder / "app").read_bytes())

    def test_mistakes_are_errors_with_their_place_until_they_are_mended(self):
        self.set_project('<OpenCLKernel Include="put.cl" Check="on" />')
        for _ in range(2):
            errors = self.msbuild("-clp:ErrorsOnly", status=1)
            self.assertRegex(errors, re.escape(f"{self.folder}/put.cl(2,") + r"\d+\): error.*'EXTRA'")

        self.set_project('<OpenCLKernel Include="put.cl" IncludeDirectories="" />')
        self.assertIn("add its folder to IncludeDirectories", self.msbuild(status=1))

        self.set_project(PUT + '<OpenCLKernel Include="other\\put.cl" />')
        self.assertIn("would have the same header", self.msbuild(status=1))

    def test_visual_studios_own_clang_checks_outside_its_prompt(self):
        studio = self.folder / "Visual Studio"
        for link, program in {
            studio / "VC/Tools/Llvm/x64/bin/clang": "clang",
            self.folder / "bin/sh": "sh",
        }.items():
            link.parent.mkdir(parents=True)
            link.symlink_to(tool(program))
        self.set_project('<OpenCLKernel Include="put.cl" Check="on" />')
        how = {"env": {"PATH": self.folder / "bin"}, "status": 1}
        self.assertRegex(self.msbuild(**how), "clang was not found.* OpenCLKitClang")
        self.assertIn("undeclared identifier 'EXTRA'", self.msbuild("-p:VSInstallDir=Visual Studio/", **how))

    def test_a_kit_that_has_been_moved_says_so(self):
        kit = self.folder / "kit"
        shutil.copytree(PREFIX, kit)
        run(kit / "bin/openclkit", "props", "--sdk", "builtin", cwd=self.folder)
        self.set_project(PUT)
        self.msbuild()
        self.assertEqual(self.program_output(), "11")
        kit.rename(self.folder / "elsewhere")
        self.assertIn("Run `openclkit props` again", self.msbuild(status=1))

    def test_the_property_page_offers_what_the_targets_read(self):
        folder = PREFIX / "share/OpenCLKit/msbuild"
        rule = ElementTree.parse(folder / "OpenCLKernel.xml").find("{*}Rule")
        offered = {element.get("Name") for element in rule if element.tag.endswith("Property")}
        targets = (folder / "OpenCLKernel.targets").read_text()
        read = set(re.findall(r"(?:%\(\w*Kernel\.|WithMetadataValue\(')(\w+)", targets))
        built_in = {"Identity", "FullPath", "Filename", "Extension", "ExcludedFromBuild", "Stem", "Inputs"}
        self.assertEqual(offered, read - built_in)
