# PyInstaller's recipe, run by make_desktop.py, which draws the icons first.
import sys
import tomllib
from pathlib import Path

from PyInstaller.depend.bindepend import get_imports
from PyInstaller.utils.hooks import collect_submodules

from misjump import __version__

HERE = Path(SPECPATH)
ROOT = HERE.parents[1]
WORK = ROOT / "build" / "desktop"
sys.path.append(str(HERE.parent))

from desktop.notices import write_notices


def shipped_files():
    """The same as the wheel's."""
    settings = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    wheel = settings["tool"]["hatch"]["build"]["targets"]["wheel"]
    folders = [(ROOT / name, place) for name, place in wheel["sources"].items() if place]
    files = [(ROOT / name, Path(place).parent) for name, place in wheel["force-include"].items()]
    return [(str(source), str(place)) for source, place in folders + files]


def without_desktop_libraries(binaries):
    """A Linux desktop's own GTK and C++ runtime suit its themes and drivers; ours would not."""
    unwanted = ("libqgtk3", "libstdc++", "libgcc_s")
    kept = [entry for entry in binaries if not Path(entry[0]).name.startswith(unwanted)]
    # Libraries land at the top, and stay only if an extension or a part of Qt still needs them.
    needed = {name for place, path, _ in kept if "/" in place for name, _ in get_imports(path)}
    return [e for e in kept if "/" in e[0] or e[0] in needed or e[0].startswith("libpython")]


found = Analysis(
    [str(HERE / "entry.py")],
    pathex=[str(ROOT / "app")],
    # The command line imports its commands by name.
    hiddenimports=collect_submodules("misjump"),
    datas=shipped_files(),
    # What networkx would use if it could, and GNU Readline, which is under the GPL.
    excludes=["matplotlib", "numpy", "pandas", "pytest", "readline", "scipy", "setuptools", "tkinter"],
)
if sys.platform == "linux":
    found.binaries = without_desktop_libraries(found.binaries)
write_notices(
    WORK / "legal",
    modules=[name for name, _, _ in found.pure],
    binaries=[Path(path) for _, path, _ in found.binaries],
)
notices = Tree(str(WORK / "legal"), prefix="misjump/resources/legal")
modules = PYZ(found.pure)


def program(name, console):
    icon = str(WORK / "misjump.ico") if sys.platform == "win32" else None
    return EXE(modules, found.scripts, exclude_binaries=True, name=name, console=console, icon=icon)


# A Windows program either always has a console or never has one, so there it takes two.
programs = [program("misjump", console=sys.platform != "darwin")]
if sys.platform == "win32":
    programs.append(program("misjump-window", console=False))
folder = COLLECT(*programs, found.binaries, found.datas, notices, name="Misjump")
if sys.platform == "darwin":
    BUNDLE(folder, name="Misjump.app", icon=str(WORK / "misjump.icns"), version=__version__)
