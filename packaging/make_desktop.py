"""Builds the desktop program for this system. Run it as ``launch.py --desktop``."""

import platform
import shutil
import subprocess
import sys
from pathlib import Path

from desktop.icons import write_icons

from misjump import __version__

ROOT = Path(__file__).resolve().parents[1]
_PARTS = ROOT / "packaging" / "desktop"
_WORK = ROOT / "build" / "desktop"
_DIST = ROOT / "dist"


def main() -> int:
    write_icons(_WORK / "misjump")
    command: list[str | Path] = [sys.executable, "-P", "-m", "PyInstaller", "--noconfirm"]
    command += ["--clean", "--log-level", "WARN", "--workpath", _WORK / "work", "--distpath", _DIST]
    print("Building the desktop program.", file=sys.stderr)
    if status := subprocess.run([*command, _PARTS / "misjump.spec"], check=False).returncode:
        return status
    print(_archive())
    return 0


def _archive() -> str:
    system = {"darwin": "macos", "win32": "windows"}.get(sys.platform, sys.platform)
    name = str(_DIST / f"misjump-{__version__}-{system}-{platform.machine().lower()}")
    if system == "macos":
        # Python's zip would replace the bundle's symbolic links with copies.
        pack = ["ditto", "-c", "-k", "--keepParent", str(_DIST / "Misjump.app"), f"{name}.zip"]
        subprocess.run(pack, check=True)
        return f"{name}.zip"
    if system == "windows":
        return shutil.make_archive(name, "zip", _DIST, "Misjump")
    for path in (_WORK / "misjump.png", _PARTS / "misjump.desktop", _PARTS / "add-to-menu.sh"):
        shutil.copy(path, _DIST / "Misjump")
    return shutil.make_archive(name, "gztar", _DIST, "Misjump", owner="root", group="root")


if __name__ == "__main__":
    sys.exit(main())
