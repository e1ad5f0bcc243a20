"""An install of OpenCLKit: this folder is its prefix, with bin, libexec and share."""
