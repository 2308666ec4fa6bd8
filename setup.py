"""Has CMake build the package's module, with the C library inside it, and the command."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext

ROOT = Path(__file__).resolve().parent


class BuildWithCMake(build_ext):
    def build_extension(self, extension: Extension) -> None:
        if not shutil.which("cmake"):
            sys.exit("mondrian needs CMake to build; docs/install.md lists the dependencies")
        module = Path(self.get_ext_fullpath(extension.name))
        # An editable install runs from the checkout, to which setuptools copies only the module.
        editable = getattr(self, "editable_mode", False)
        programs = (ROOT / "python" / "mondrian" if editable else module.parent) / "bin"
        for folder in module.parent, programs:
            folder.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory() as build:
            subprocess.run(["cmake", "-S", str(ROOT), "-B", build, "-DMONDRIAN_PYTHON_PACKAGE=ON",
                            "-DMONDRIAN_TESTS=OFF", f"-DPython_EXECUTABLE={sys.executable}"],
                           check=True)
            subprocess.run(["cmake", "--build", build, "--target", "mondrian_python",
                            "--parallel", str(os.cpu_count() or 1)], check=True)
            [built] = Path(build, "python", "mondrian").glob("_native.*")
            shutil.copy(built, module)
            shutil.copy(Path(build, "mondrian"), programs)


[version] = re.findall(r"project\(mondrian VERSION (\S+)", (ROOT / "CMakeLists.txt").read_text())
setup(version=version, ext_modules=[Extension("mondrian._native", [])],
      cmdclass={"build_ext": BuildWithCMake}, options={"build": {"build_base": "build-python"}})
