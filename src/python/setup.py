"""Has CMake build the extension, from the checkout or from a source distribution."""

import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.command.sdist import sdist

HERE = Path(__file__).resolve().parent
# A source distribution has this folder at its top, so it carries the tree above it as a copy.
COPIED_TREE = "native"
ROOT = HERE / COPIED_TREE if (HERE / COPIED_TREE).is_dir() else HERE.parents[1]
NATIVE_SOURCES = ["CMakeLists.txt", "grammar/*.hpp", "src/CMakeLists.txt", "src/*.cmake",
                  "src/core/**/*", "src/host/**/*", "src/languages/*.po",
                  "src/python/CMakeLists.txt", "src/python/*.?pp",
                  "src/python/kavade/*.*"]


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


class SdistWithNativeSources(sdist):  # type: ignore[misc]
    def make_release_tree(self, base_dir: str, files: list[str]) -> None:
        super().make_release_tree(base_dir, files)
        for pattern in NATIVE_SOURCES:
            for source in filter(Path.is_file, ROOT.glob(pattern)):
                target = Path(base_dir, COPIED_TREE, source.relative_to(ROOT))
                target.parent.mkdir(parents=True, exist_ok=True)
                shutil.copy(source, target)


VERSION = re.findall(r"project\(kavade VERSION (\S+)", (ROOT / "CMakeLists.txt").read_text())[0]

setup(version=VERSION, ext_modules=[Extension("kavade._core", sources=[])],
      cmdclass={"build_ext": BuildWithCMake, "sdist": SdistWithNativeSources})
