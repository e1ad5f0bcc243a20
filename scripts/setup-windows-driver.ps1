# Installs Intel's CPU driver on one of GitHub's x64 Windows runners, which have no OpenCL. Running it accepts Intel's End
# User License Agreement for Developer Tools.
$ErrorActionPreference = 'Stop'
$PSNativeCommandUseErrorActionPreference = $true

pip install --no-deps --prefix "$env:RUNNER_TEMP\intel" intel-opencl-rt==2026.2.1 tbb==2023.2.0
$folder = "$env:RUNNER_TEMP\intel\Library\bin"
reg add HKLM\SOFTWARE\Khronos\OpenCL\Vendors /v "$folder\intelocl64.dll" /t REG_DWORD /d 0 /f
if (!(Test-Path "$env:SystemRoot\System32\OpenCL.dll")) { Copy-Item "$folder\OpenCL.dll" "$env:SystemRoot\System32" }
Add-Content $env:GITHUB_PATH $folder
