# ctest: LABELS vendors FIXTURES windows_kit
"""The NuGet package and the project template. Microsoft's NuGet restores them and its MSBuild builds them,
with the package's own openclkit.exe under Wine. Only its C++ targets and compiler have stand-ins."""

import json
import os
import re
import shutil
import zipfile
from xml.etree import ElementTree

import ide
import manual
import sdks
import vendors
import wine
from harness import OPENCLKIT, SOURCE, Scenario, run, scratch_folder, write
from props_sheet import evaluate
from visual_studio import STAND_IN

# NuGet for Linux reads no packages.config, so this asks for the package as a C++ project's framework does.
RESTORE = """
    <Project>
      <Import Project="$(MSBuildToolsPath)/Current/Microsoft.Common.props" />
      <PropertyGroup>
        <TargetFrameworkMoniker>native,Version=v0.0</TargetFrameworkMoniker>
        <NuGetTargetMoniker>native,Version=v0.0</NuGetTargetMoniker>
        <NuGetAudit>false</NuGetAudit>
      </PropertyGroup>
      <ItemGroup><PackageReference Include="{id}" Version="[{version}]" /></ItemGroup>
      <Import Project="$(MSBuildToolsPath)/NuGet.targets" />
    </Project>
    """
# Linux starts no .exe by itself.
UNDER_WINE = '#!/bin/sh\nexec wine "$(dirname "$0")"/packages/*/tools/bin/openclkit.exe "$@"\n'
HAND_MADE = r"""
    <Project DefaultTargets="Build" xmlns="http://schemas.microsoft.com/developer/msbuild/2003">
      <Import Project="$(VCTargetsPath)\Microsoft.Cpp.Default.props" />
      <PropertyGroup Label="Configuration">
        <ConfigurationType>Application</ConfigurationType>
        <PlatformToolset>v143</PlatformToolset>
      </PropertyGroup>
      <Import Project="$(VCTargetsPath)\Microsoft.Cpp.props" />
      <Import Project="OpenCLKit.props" Condition="Exists('OpenCLKit.props')" />
      <ItemDefinitionGroup>
        <Link><AdditionalDependencies>opencl.lib;-lws2_32</AdditionalDependencies></Link>
      </ItemDefinitionGroup>
      <ItemGroup>
        <ClCompile Include="main.c" />
        <None Include="kernels\saxpy.cl" />
        <None Include="fragment.cl" />
      </ItemGroup>
      <Import Project="$(VCTargetsPath)\Microsoft.Cpp.targets" />
    </Project>
    """
NUGET_CONFIG, SDK_CHOICE = manual.blocks_tested_by(__file__)
APP, C_APP = (SOURCE / "templates" / name for name in ("app", "c"))


class Packages(Scenario):
    @classmethod
    def setUpClass(cls):
        made = scratch_folder(cls.addClassCleanup)
        env = {**vendors.dotnet_settings(), "PATH": f"{vendors.dotnet_folder()}:{os.environ['PATH']}"}
        cls.log = run(
            SOURCE / "packaging/repackage.py", "visual-studio", wine.KIT_ARCHIVE, made, env=env
        ).text
        (cls.package,) = made.glob("OpenCLKit.*.nupkg")
        (cls.template,) = made.glob("*.zip")
        cls.version = cls.package.stem.removeprefix("OpenCLKit.")

    def restore(self, project):
        """Fills the solution's packages folder from the sources in its nuget.config, and no others."""
        solution, work = project.parents[1], scratch_folder(self.addCleanup)
        wanted = ElementTree.parse(project.with_name("packages.config")).find("package").attrib
        write(work, {"restore.proj": RESTORE.format(**wanted)})
        places = [f"-p:RestoreConfigFile={solution}/nuget.config", f"-p:RestorePackagesPath={work}/all"]
        vendors.msbuild(work / "restore.proj", "-t:Restore", "-warnAsError", *places)
        (target,) = json.loads((work / "obj/project.assets.json").read_text())["targets"].values()
        (parts,) = target.values()
        self.assertEqual(list(parts["build"]), ["build/native/OpenCLKit.targets"])
        shutil.copytree(work / "all/openclkit" / self.version, solution / "packages" / self.package.stem)
        write(solution, {"openclkit": UNDER_WINE})
        (solution / "openclkit").chmod(0o755)

    def build(self, project, configuration, platform, env=None, status=0, **properties):
        """Returns what the program prints, or with another status what MSBuild does."""
        properties = {
            "Configuration": configuration,
            "Platform": platform,
            "SolutionDir": f"{project.parents[1]}/",
            "VCTargetsPath": STAND_IN / "vc_targets",
            "OpenCLKitCommand": project.parents[1] / "openclkit",
            **properties,
        }
        options = [f'-p:{name}="{value}"' for name, value in properties.items()]
        env = {**wine.environment(), **(env or {})}
        log = vendors.msbuild(project, "-warnAsError", *options, env=env, status=status).text
        self.program = project.parent / platform / configuration / f"{project.stem}.exe"
        if status != 0 or platform == "ARM64":
            return log
        return wine.run(self.program, arch="x86" if platform == "Win32" else "x64").stdout

    def hand_made_project(self):
        folder = self.folder / "R&D (1)" / "app"
        shutil.copytree(C_APP, folder)
        # It links only if the project's other libraries are kept.
        with open(folder / "main.c", "a") as main:
            main.write("extern char __stdcall WSACleanup(void);\nvoid* other = (void*)WSACleanup;\n")
        write(folder, {"app.vcxproj": HAND_MADE, "fragment.cl": '#include "made at run time.h"\n'})
        write(folder.parent, {"nuget.config": NUGET_CONFIG, self.package.name: self.package.read_bytes()})
        ide.add_package(folder / "app.vcxproj", "OpenCLKit", self.version)
        self.restore(folder / "app.vcxproj")
        return folder / "app.vcxproj"

    def items(self, project, kind, *options):
        settings = [f"-p:VCTargetsPath={STAND_IN}/vc_targets", "-p:Platform=x64", f"-getItem:{kind}"]
        return json.loads(vendors.msbuild(project, *settings, *options).stdout)["Items"][kind]

    def imports_opencl(self):
        return "Name: OpenCL.dll" in run("llvm-readobj", "--coff-imports", self.program).stdout

    def test_a_c_project_on_each_platform(self):
        project = self.hand_made_project()
        comment = re.search("// (.*)", (C_APP / "kernels/saxpy.cl").read_text())[1].encode()
        for configuration, platform in (("Debug", "x64"), ("Release", "Win32")):
            self.assertRegex(self.build(project, configuration, platform), "saxpy on .*: ok")
            self.assertFalse(self.imports_opencl())
            self.assertEqual(comment in self.program.read_bytes(), configuration == "Debug")

        self.build(project, "Release", "ARM64")
        formats = run("llvm-readobj", *self.program.parent.rglob("*.obj")).stdout
        self.assertEqual(re.findall("Format: (.*)", formats), ["COFF-ARM64"] * 4)

    def test_a_file_of_another_type_is_a_kernel_if_its_header_is_included(self):
        project = self.hand_made_project()
        sources = {
            "a.cpp": '// é\r\n  #  include "it\'s (1).cl.hpp"\r\n'.encode("utf-16"),
            "b.c": '// 中文 $(X);\r\n#include <B.cl.launchers.h>\r\n// #include "no.cl.h"\r\n'.encode("gbk"),
            "c.h": '#include "模糊 100%.cl.h"\n'.encode("utf-8-sig"),
        }
        items = """
            <ClCompile Include="a.cpp;b.c;generated later.c" /><ClInclude Include="c.h" />
            <None Include="it's (1).cl;no.cl;b.txt" /><Text Include="gpu\\b.cl" />
            <Intel_OpenCL_Build_Rules Include="模糊 100%25.cl" />
            """
        write(project.parent, sources)
        project.write_text(project.read_text().replace("<ClCompile", items + "<ClCompile"))
        kernels = self.items(project, "OpenCLKernel", "-t:OpenCLKitAddSources")
        self.assertCountEqual([item["Filename"] for item in kernels], ["it's (1)", "b", "模糊 100%", "saxpy"])

    def test_the_template_and_a_clone_of_it(self):
        project = ide.new_project(self.template, self.folder / "solution" / "My App 1")
        self.assertEqual(project.with_name("main.cpp").read_text(), (APP / "main.cpp").read_text())
        # The wizard installs from the template's own folder.
        with zipfile.ZipFile(self.template) as files:
            files.extractall(self.folder / "template")
        solution = project.parents[1]
        source = (self.folder / "template/nuget.config").read_text().replace('"."', '"../template"')
        write(solution, {"nuget.config": source})
        self.restore(project)
        (solution / "nuget.config").unlink()
        self.assertRegex(self.build(project, "Debug", "x64"), "saxpy on .*: ok")

        # As Visual Studio's own .gitignore does.
        write(solution, {".gitignore": "*.nupkg\n/packages/\n"})
        for step in (["init"], ["add", "."], ["checkout-index", "--all", f"--prefix={self.folder}/clone/"]):
            run("git", *step, cwd=solution)
        shutil.rmtree(solution)
        shutil.rmtree(self.folder / "template")
        clone = self.folder / "clone" / project.relative_to(solution)
        self.assertFalse(clone.with_name("x64").exists())
        self.restore(clone)
        self.assertRegex(self.build(clone, "Release", "x64"), "saxpy on .*: ok")

    def test_one_property_chooses_an_sdk(self):
        project = self.hand_made_project()
        # The sheet that Windows's command writes has paths that MSBuild for Linux cannot follow.
        how = {"OpenCLKitCommand": OPENCLKIT, "env": {"CUDA_PATH": sdks.cuda(self.folder)}}
        project.write_text(project.read_text().replace("  <ItemGroup>", SDK_CHOICE + "<ItemGroup>"))
        self.assertRegex(self.build(project, "Debug", "x64", **how), "saxpy on .*: ok")
        self.assertTrue(self.imports_opencl())
        how["env"] = {"CUDA_PATH": None}
        self.assertRegex(self.build(project, "Release", "x64", **how), "saxpy on .*: ok")
        self.assertFalse(self.imports_opencl())

        root = str(sdks.khronos(self.folder, "x64")) + "\\"
        log = self.build(project, "Debug", "Win32", OpenCLKitSdk=root + "/", status=1, **how)
        self.assertRegex(log, "OpenCLKitSdk is .* no x86 library")
        log = self.build(project, "Debug", "x64", OpenCLKitSdk="nvidia", status=1, **how)
        self.assertRegex(log, "OpenCLKitSdk is .* not one of auto, cuda")

    def test_it_agrees_with_a_sheet_and_refuses_to_meet_one(self):
        project = self.hand_made_project()
        for version in ("1.2", "3.0"):
            (main,) = self.items(project, "ClCompile", f"-p:OpenCLKitTargetVersion={version}")
            self.assertEqual(main["LanguageStandard"], "stdcpp17")
            run(OPENCLKIT, "props", "--sdk", "builtin", "--target-version", version, cwd=self.folder)
            macros = evaluate(self.folder / "OpenCLKit.props", "x64")["PreprocessorDefinitions"]
            self.assertEqual(
                set(main["PreprocessorDefinitions"].split(";")), {*macros, "OPENCLKIT_RUNTIME", ""}
            )
        self.assertIn(
            "not one of 1.2", self.build(project, "Debug", "x64", OpenCLKitTargetVersion=2, status=1)
        )
        for sheet in (self.folder, SOURCE / "tests/released/0.1.0/stored"):
            shutil.copy(sheet / "OpenCLKit.props", project.parent)
            self.assertIn("Remove the sheet", self.build(project, "Debug", "x64", status=1))

    def test_the_manifest_fits_nugets_schema(self):
        self.assertNotRegex(self.log, "(?i)warn")
        (library,) = vendors.dotnet_folder().glob("sdk/*/NuGet.Packaging.dll")
        schema = re.search(b"<xs:schema.*</xs:schema>", library.read_bytes(), re.DOTALL)[0]
        with zipfile.ZipFile(self.package) as files:
            manifest = files.read("OpenCLKit.nuspec")
        namespace = re.search(b'xmlns="(.*?)"', manifest)[1]
        write(self.folder, {"nuspec.xsd": schema.replace(b"{0}", namespace), "package.nuspec": manifest})
        run("xmllint", "--noout", "--schema", "nuspec.xsd", "package.nuspec", cwd=self.folder)

    def test_the_template_follows_microsofts_reference(self):
        def names(element):
            return [child.tag.split("}")[1] for child in element]

        with zipfile.ZipFile(self.template) as files:
            contents = set(files.namelist())
            root = ElementTree.fromstring(files.read("OpenCLKit.vstemplate"))
            project = ElementTree.fromstring(files.read("app.vcxproj"))

        # "Visual Studio template schema reference", and NuGet's "Packages in Visual Studio templates".
        self.assertEqual(names(root), ["TemplateData", "TemplateContent", "WizardExtension", "WizardData"])
        self.assertLessEqual({"Name", "Description", "Icon", "ProjectType"}, set(names(root[0])))
        named = {item.text for tag in ("Icon", "ProjectItem") for item in root.iterfind(f".//{{*}}{tag}")}
        self.assertEqual(named | {"OpenCLKit.vstemplate", "app.vcxproj"}, contents)
        self.assertEqual(root.find(".//{*}packages").attrib, {"repository": "template"})
        self.assertIn("{id}.{version}.nupkg".format(**root.find(".//{*}package").attrib), contents)

        # ".vcxproj and .props file structure": this order, a group for each configuration, and plain items.
        parts = [
            child.get("Label") or child.get("Project", name).rpartition("\\")[2]
            for child, name in zip(project, names(project), strict=True)
        ]
        order = """ProjectConfigurations Globals Microsoft.Cpp.Default.props Configuration Microsoft.Cpp.props
            ExtensionSettings PropertySheets UserMacros PropertyGroup ItemDefinitionGroup ItemGroup
            Microsoft.Cpp.targets ExtensionTargets Target""".split()
        self.assertEqual(sorted(parts, key=order.index), parts)
        conditions = [f"'$(Configuration)|$(Platform)'=='{item.get('Include')}'" for item in project[0]]
        self.assertEqual(len(set(conditions)), 6)
        for kind in ("Configuration", "PropertySheets", "PropertyGroup", "ItemDefinitionGroup"):
            groups = [child for child, part in zip(project, parts, strict=True) if part == kind]
            self.assertEqual([group.get("Condition") for group in groups], conditions)
        for item in project.iterfind("{*}ItemGroup/*"):
            self.assertEqual(list(item.attrib), ["Include"])
            self.assertNotRegex(item.get("Include"), r"[$*;]")
