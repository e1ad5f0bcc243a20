<?xml version="1.0" encoding="utf-8"?>
<!-- The project's property page "OpenCLKit". -->
<Rule Name="OpenCLKit" DisplayName="OpenCLKit" PageTemplate="generic" Order="190"
      xmlns="http://schemas.microsoft.com/build/2009/properties">
  <Rule.DataSource>
    <DataSource Persistence="ProjectFile" HasConfigurationCondition="true" />
  </Rule.DataSource>
  <Rule.Categories>
    <Category Name="General" DisplayName="General" />
  </Rule.Categories>
  <StringProperty Name="OpenCLKitSdk" Category="General" DisplayName="SDK"
    Description="builtin loads OpenCL at run time. Otherwise auto, names in order of preference such as cuda,builtin, or an SDK's folder." />
  <StringProperty Name="OpenCLKitTargetVersion" Category="General" DisplayName="Target Version"
    Description="The OpenCL version to compile for, from 1.2 to 3.0." />
</Rule>
