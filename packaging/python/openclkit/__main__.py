"""The `openclkit` that pip puts on the PATH. The real one finds the kit's files from its own place."""

import os
import signal
import subprocess
import sys
from pathlib import Path

PREFIX = Path(__file__).resolve().parent


def main() -> None:
    if sys.argv[1:] == ["--cmake-dir"]:
        # As bytes, since CMake reads UTF-8 whatever Windows's code page is.
        sys.stdout.buffer.write(os.fsencode((PREFIX / "share/OpenCLKit/cmake").as_posix()) + b"\n")
        return
    command = [str(PREFIX / "bin" / "openclkit"), *sys.argv[1:]]
    if sys.platform == "win32":
        # There exec does not wait. Ctrl+C reaches the command by itself.
        signal.signal(signal.SIGINT, lambda *_: None)
        sys.exit(subprocess.call([f"{command[0]}.exe", *command[1:]]))
    # Python ignores these, and the programs that the command watches would inherit that.
    for number in (signal.SIGPIPE, signal.SIGXFSZ):
        signal.signal(number, signal.SIG_DFL)
    os.execv(command[0], command)


if __name__ == "__main__":
    main()
