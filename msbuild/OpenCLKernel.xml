<?xml version="1.0" encoding="utf-8"?>
<!-- Tells Visual Studio that a .cl file is an OpenCLKernel item, and lays out its property page. -->
<ProjectSchemaDefinitions xmlns="http://schemas.microsoft.com/build/2009/properties">
  <ItemType Name="OpenCLKernel" DisplayName="OpenCL Kernel" />
  <ContentType Name="OpenCLKernel" DisplayName="OpenCL Kernel" ItemType="OpenCLKernel" />
  <FileExtension Name=".cl" ContentType="OpenCLKernel" />
  <FileExtension Name=".clcpp" ContentType="OpenCLKernel" />

  <Rule Name="OpenCLKernel" DisplayName="OpenCL Kernel" PageTemplate="tool" Order="200">
    <Rule.DataSource>
      <DataSource Persistence="ProjectFile" ItemType="OpenCLKernel" HasConfigurationCondition="true" />
    </Rule.DataSource>
    <Rule.Categories>
      <Category Name="General" DisplayName="General" />
    </Rule.Categories>
    <StringListProperty Name="IncludeDirectories" Category="General" DisplayName="Include Directories" Subtype="folder"
      Description="Where the files that a kernel includes are looked for." />
    <StringListProperty Name="Definitions" Category="General" DisplayName="Definitions"
      Description="NAME or NAME=value, written into the embedded text." />
    <StringListProperty Name="RuntimeDefinitions" Category="General" DisplayName="Run-Time Definitions"
      Description="NAME=default, for macros that the program sets when it runs." />
    <StringListProperty Name="TypeVariants" Category="General" DisplayName="Type Variants"
      Description="NAME=type,type, for macros that name a type." />
    <StringListProperty Name="ValueVariants" Category="General" DisplayName="Value Variants"
      Description="NAME=value,value, for macros whose value chooses a signature." />
    <StringListProperty Name="HostConstants" Category="General" DisplayName="Host Constants"
      Description="The kernel's macros that the host code gets as constants." />
    <StringListProperty Name="AssumeDefinitions" Category="General" DisplayName="Assumed Definitions"
      Description="Stand-ins for macros that come from the driver or an options string." />
    <StringProperty Name="Options" Category="General" DisplayName="Driver Options"
      Description="The default options for the driver, such as -cl-std=CL2.0." />
    <EnumProperty Name="Check" Category="General" DisplayName="Check With Clang"
      Description="Whether clang compiles the kernel at build time.">
      <EnumValue Name="auto" DisplayName="Auto: warn of errors, if clang is found" />
      <EnumValue Name="on" DisplayName="On: errors fail the build" />
      <EnumValue Name="off" DisplayName="Off" />
    </EnumProperty>
    <BoolProperty Name="StrictKernels" Category="General" DisplayName="Strict Kernels"
      Description="Makes clang's errors fail the build, and gives the driver the language version that was checked." />
    <StringListProperty Name="EmbedAs" Category="General" DisplayName="Embed As"
      Description="Any of source, stripped and spirv. A device gets the first that it takes. By default, source in Debug and otherwise stripped." />
    <StringProperty Name="Namespace" Category="General" DisplayName="Namespace"
      Description="The namespace of the generated code: kernels, by default." />
    <StringProperty Name="BaseDirectory" Category="General" DisplayName="Base Directory" Subtype="folder"
      Description="The folders below this one become part of headers' paths and of names." />
    <BoolProperty Name="Public" Category="General" DisplayName="Public"
      Description="Lets the users of a DLL include its kernels' headers." />
    <StringListProperty Name="Depends" Category="General" DisplayName="Additional Dependencies" Subtype="file"
      Description="More files whose change embeds the kernel again." />
  </Rule>
</ProjectSchemaDefinitions>
