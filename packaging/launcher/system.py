"""On Linux, finds the system libraries and programs that are lacking, and sees to them."""

import os
import re
import shlex
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

from launcher.console import SetupError, say, succeeds

# The package that holds each thing, on Debian and on Arch.
_PACKAGES = {
    "libEGL.so.1": ("libegl1", "libglvnd"),
    "libGL.so.1": ("libgl1", "libglvnd"),
    "libX11-xcb.so.1": ("libx11-xcb1", "libx11"),
    "libX11.so.6": ("libx11-6", "libx11"),
    "libdbus-1.so.3": ("libdbus-1-3", "dbus"),
    "libfontconfig.so.1": ("libfontconfig1", "fontconfig"),
    "libfreetype.so.6": ("libfreetype6", "freetype2"),
    "libglib-2.0.so.0": ("libglib2.0-0", "glib2"),
    "libgthread-2.0.so.0": ("libglib2.0-0", "glib2"),
    "libxcb-cursor.so.0": ("libxcb-cursor0", "xcb-util-cursor"),
    "libxcb-icccm.so.4": ("libxcb-icccm4", "xcb-util-wm"),
    "libxcb-image.so.0": ("libxcb-image0", "xcb-util-image"),
    "libxcb-keysyms.so.1": ("libxcb-keysyms1", "xcb-util-keysyms"),
    "libxcb-randr.so.0": ("libxcb-randr0", "libxcb"),
    "libxcb-render-util.so.0": ("libxcb-render-util0", "xcb-util-renderutil"),
    "libxcb-render.so.0": ("libxcb-render0", "libxcb"),
    "libxcb-shape.so.0": ("libxcb-shape0", "libxcb"),
    "libxcb-shm.so.0": ("libxcb-shm0", "libxcb"),
    "libxcb-sync.so.1": ("libxcb-sync1", "libxcb"),
    "libxcb-util.so.1": ("libxcb-util1", "xcb-util"),
    "libxcb-xfixes.so.0": ("libxcb-xfixes0", "libxcb"),
    "libxcb-xkb.so.1": ("libxcb-xkb1", "libxcb"),
    "libxcb.so.1": ("libxcb1", "libxcb"),
    "libxkbcommon-x11.so.0": ("libxkbcommon-x11-0", "libxkbcommon-x11"),
    "libxkbcommon.so.0": ("libxkbcommon0", "libxkbcommon"),
    "libz.so.1": ("zlib1g", "zlib"),
    "libzstd.so.1": ("libzstd1", "zstd"),
    "Xvfb": ("xvfb", "xorg-server-xvfb"),
    "objdump": ("binutils", "binutils"),
    "xauth": ("xauth", "xorg-xauth"),
    "xdotool": ("xdotool", "xdotool"),
    # Debian ships Python without the part that puts pip in a virtual environment.
    "ensurepip": (f"python3.{sys.version_info.minor}-venv", "python"),
}


def missing_libraries(binaries: Iterable[Path]) -> list[str]:
    """Those that the binaries need and the system lacks."""
    paths = list(binaries)
    if sys.platform != "linux" or not paths or not shutil.which("ldd"):
        return []
    plain = {**os.environ, "LC_ALL": "C"}
    report = subprocess.run(["ldd", *paths], capture_output=True, env=plain, check=False).stdout
    return sorted(set(re.findall(r"(\S+) => not found", report.decode(errors="replace"))))


def missing_programs(names: Iterable[str]) -> list[str]:
    return [name for name in names if sys.platform == "linux" and not shutil.which(name)]


def install_commands(missing: Sequence[str]) -> list[list[str]]:
    """What root would run on this system; nothing if its packages' names are not known."""
    known = [_PACKAGES[name] for name in missing if name in _PACKAGES]
    if shutil.which("apt-get") and known:
        names = sorted({debian for debian, _ in known})
        install = ["apt-get", "install", "-y", "--no-install-recommends", *names]
        return [["apt-get", "update"], install]
    if shutil.which("pacman") and known:
        return [["pacman", "-S", "--needed", "--noconfirm", *sorted({arch for _, arch in known})]]
    if shutil.which("dnf") and "ensurepip" not in missing:
        # dnf finds a package by what it provides.
        wanted = [f"{name}()(64bit)" if ".so" in name else f"/usr/bin/{name}" for name in missing]
        return [["dnf", "install", "-y", *wanted]]
    return []


def provide(find_missing: Callable[[], list[str]], purpose: str) -> None:
    """As root, install what is missing. Whatever then remains is an error that says what to run."""
    missing = find_missing()
    if missing and sys.platform == "linux" and os.geteuid() == 0:
        for command in install_commands(missing):
            say(f"Running: {shlex.join(command)}")
            # One broken source fails `apt-get update`, so the test is what is there afterwards.
            succeeds(command, {**os.environ, "DEBIAN_FRONTEND": "noninteractive"})
        missing = find_missing()
    if missing:
        raise SetupError(f"This system lacks {', '.join(missing)}, {purpose}.\n{_advice(missing)}")


def _advice(missing: Sequence[str]) -> str:
    commands = install_commands(missing)
    if not commands:
        return "Install what is missing with the system's package manager, then try again."
    sudo = "" if sys.platform == "linux" and os.geteuid() == 0 else "sudo "
    line = "; ".join(sudo + shlex.join(command) for command in commands)
    return f"Run this, then try again:\n\n    {line}\n"
