# What a distribution, a sysroot or macOS provides. Every other SDK is searched for this layout too.

set(unix_folders /usr/local /usr)
set(apple_folders /opt/homebrew /opt/local)
set(include_folders include)
set(
  library_folders
  lib/<triplet>/<version>
  lib/<triplet>
  lib64
  lib
  lib32
  lib/*-linux-*
)
set(frameworks /System/Library/Frameworks/OpenCL.framework)
