"""Has CMake build the extension, from the source tree that this folder is in."""

import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext

ROOT = Path(__file__).resolve().parents[2]


class BuildWithCMake(build_ext):  # type: ignore[misc]
    def build_extension(self, extension: Extension) -> None:
        folder = Path(self.build_temp).resolve()
        subprocess.run(["cmake", "-S", ROOT, "-B", folder, "-DKAVADE_PROGRAM=OFF",
                        "-DCMAKE_UNITY_BUILD=ON", f"-DPython_EXECUTABLE={sys.executable}",
                        *shlex.split(os.environ.get("CMAKE_ARGS", ""))], check=True)
        subprocess.run(["cmake", "--build", folder, "--target", "python", "--parallel",
                        str(os.cpu_count() or 1)], check=True)
        (built,) = folder.glob("python/kavade/_core.*.so")
        target = Path(self.get_ext_fullpath(extension.name))
        target.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(built, target)


VERSION = re.findall(r"project\(kavade VERSION (\S+)", (ROOT / "CMakeLists.txt").read_text())[0]

setup(version=VERSION,
      ext_modules=[Extension("kavade._core", sources=[])], cmdclass={"build_ext": BuildWithCMake})
