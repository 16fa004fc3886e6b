# Turns the modules that Pyodide imports as it starts into bytecode. It runs in Pyodide, so that the bytecode suits it.
# The rest of the standard library stays as source, which is smaller.
import sys

IMPORTED = {getattr(module, "__file__", None) for module in sys.modules.values()}
LIBRARY = next(path for path in sys.path if path.endswith(".zip"))

import py_compile, zipfile
from pathlib import Path


def bytecode_of(source, path):
    Path("module.py").write_bytes(source)
    unchecked = py_compile.PycInvalidationMode.UNCHECKED_HASH
    py_compile.compile("module.py", "module.pyc", path, doraise=True, invalidation_mode=unchecked)
    return Path("module.pyc").read_bytes()


# Nothing is deflated, since the build gzips the whole.
with zipfile.ZipFile(LIBRARY) as sources, zipfile.ZipFile("compiled.zip", "w") as compiled:
    for name in sources.namelist():
        path = f"{LIBRARY}/{name}"
        source = sources.read(name)
        if path in IMPORTED:
            compiled.writestr(zipfile.ZipInfo(name + "c"), bytecode_of(source, path))
        else:
            compiled.writestr(zipfile.ZipInfo(name), source)
