"""Gathers the licences of the software inside a build, from the very copies that go into it."""

import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib import metadata
from pathlib import Path

# Their wheels hold no licence; the LGPL is in resources/legal.
_QT = {"pyside6_essentials", "shiboken6"}


def write_notices(folder: Path, modules: Iterable[str], binaries: Iterable[Path]) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    texts = {"Python": _python_licence()}
    owners = metadata.packages_distributions()
    packages = {owner for module in modules for owner in owners.get(module.split(".")[0], [])}
    # PyInstaller's own start-up code is part of every build.
    for name in (packages | {"pyinstaller"}) - {"misjump"}:
        if name.lower().replace("-", "_") not in _QT:
            texts[name] = _package_licence(name)
    if sys.platform == "linux":
        texts["System-libraries"] = "\n\n".join(_system_licences(binaries))
    for name, text in texts.items():
        if text:
            (folder / f"{name}.txt").write_text(text, encoding="utf-8")


def _python_licence() -> str:
    # Windows keeps it at the top, with the notices of the libraries that Python brings there.
    for folder in (sys.base_prefix, sysconfig.get_path("stdlib")):
        if (path := Path(folder, "LICENSE.txt")).is_file():
            return _read(path)
    raise SystemExit("This Python has no LICENSE.txt, which the build must carry.")


def _package_licence(name: str) -> str:
    paths = [
        Path(file.locate())
        for file in metadata.files(name) or []
        if file.parts[0].endswith(".dist-info")
        and file.name.upper().startswith(("LICEN", "COPYING", "NOTICE"))
    ]
    if not paths:
        raise SystemExit(f"{name} is in the build, but has no licence file to go with it.")
    return "\n\n".join(map(_read, paths))


def _system_licences(binaries: Iterable[Path]) -> Iterator[str]:
    if not shutil.which("dpkg-query"):
        print(
            "Warning: without dpkg, the system libraries' licences are left out.", file=sys.stderr
        )
        return
    real = {path.resolve() for path in binaries}
    # dpkg may know a library by /lib or by /usr/lib, so the start of the path is left open.
    patterns = [f"*/{path.parent.name}/{path.name}" for path in real if path.is_relative_to("/usr")]
    search = ["dpkg-query", "--search", *patterns]
    found = subprocess.run(search, capture_output=True, encoding="utf-8", check=False).stdout
    for package in sorted({line.split(":")[0] for line in found.splitlines()}):
        if (path := Path("/usr/share/doc", package, "copyright")).is_file():
            yield f"==== {package} ====\n\n{_read(path)}"
    # Debian's notices refer to these by path instead of quoting them.
    for name in ("Apache-2.0", "GPL-2", "LGPL-2", "LGPL-2.1"):
        yield f"==== {name} ====\n\n{_read(Path('/usr/share/common-licenses', name))}"


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8", errors="replace")
