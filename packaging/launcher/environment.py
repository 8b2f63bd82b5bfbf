"""The checkout's virtual environment: made once, and made again when it cannot be trusted."""

import contextlib
import hashlib
import importlib
import importlib.util
import json
import os
import shutil
import sys
import tomllib
from collections.abc import Iterator
from pathlib import Path

from launcher.console import SetupError, say, succeeds
from launcher.system import provide

_SYSTEMS = (
    "Misjump runs on 64-bit systems: Windows 10, macOS 12 or Linux with glibc 2.28, or later. "
    "The older of those need an older Qt and so an older Python: 3.13 suits them all."
)


class Environment:
    def __init__(self, root: Path) -> None:
        self.root = root
        self.folder = root / ".venv"
        self._constraints = root / "packaging" / "constraints.txt"
        # Holds no lines while a set-up is under way, so an interrupted one is never taken for done.
        self._stamp = self.folder / "misjump-setup.txt"
        self._lock = self.folder / "misjump-setup.lock"

    @property
    def python(self) -> Path:
        return self.program("python")

    def program(self, name: str) -> Path:
        if sys.platform == "win32":
            return self.folder / "Scripts" / f"{name}.exe"
        return self.folder / "bin" / name

    def qt_plugin(self, platform: str) -> list[Path]:
        """On Linux, the file of a Qt platform plugin such as ``xcb``, if it is there."""
        folder = "lib/python*/site-packages/PySide6/Qt/plugins/platforms"
        return list(self.folder.glob(f"{folder}/libq{platform}.so"))

    def prepare(self, *, tools: bool) -> None:
        """Install the program, and with ``tools`` what tests and lints it, unless that is done."""
        wanted = [self._place(), self._requirements(), *["tools"] * tools]
        if self._has(wanted):
            return
        provide(_missing_ensurepip, "which Python needs to make a virtual environment")
        with self._locked():
            if not self._has(wanted):
                self._set_up(wanted, tools)

    def _has(self, wanted: list[str]) -> bool:
        return self._done()[: len(wanted)] == wanted and self.python.exists()

    def _done(self) -> list[str]:
        try:
            return self._stamp.read_text(encoding="ascii", errors="replace").split()
        except FileNotFoundError:
            return []

    def _place(self) -> str:
        """An environment holds its own path and its Python's, so it survives neither moving."""
        return _digest([str(self.root), sys.base_prefix, sys.version_info[:2]])

    def _requirements(self) -> str:
        settings = tomllib.loads((self.root / "pyproject.toml").read_text(encoding="utf-8"))
        return _digest([settings["project"], self._constraints.read_text(encoding="utf-8")])

    def _set_up(self, wanted: list[str], tools: bool) -> None:
        before = self._done()
        sound = before[:1] == wanted[:1] and self.python.exists()
        if not self._stamp.exists() and self._contents():
            raise SetupError(
                f"{self.folder} was not made by this launcher, which will not delete it. "
                "Move or delete it, then try again."
            )
        say(f"Setting up Misjump in {self.folder}. This needs the network, and is done once.")
        self._stamp.write_text("", encoding="ascii")
        if not sound:
            self._start_afresh()
        if not self._install(tools):
            if sound:
                # pip fetches everything before it changes anything, so what worked still does.
                self._stamp.write_text("\n".join(before), encoding="ascii")
            raise SetupError(
                "Misjump's packages could not be installed; pip's reason is above. Check the "
                f"network and try again. {_SYSTEMS}"
            )
        self._stamp.write_text("\n".join(wanted), encoding="ascii")

    def _contents(self) -> list[Path]:
        return [path for path in self.folder.iterdir() if path not in (self._stamp, self._lock)]

    def _start_afresh(self) -> None:
        # Resolved first: the launcher may be running from the environment that is about to go.
        base = os.path.realpath(sys.executable)
        for path in self._contents():
            if path.is_dir() and not path.is_symlink():
                shutil.rmtree(path)
            else:
                path.unlink()
        if not succeeds([base, "-m", "venv", self.folder]):
            raise SetupError(f"Python could not make a virtual environment in {self.folder}.")

    def _install(self, tools: bool) -> bool:
        pip: list[str | Path] = [self.python, "-I", "-m", "pip", "install", "--no-user"]
        pip += ["--disable-pip-version-check", "--constraint", self._constraints]
        project = f"{self.root}[dev]" if tools else self.root
        # Or a Qt that is under its ceiling would stay when the ceiling is raised.
        newest = ["--upgrade", "--upgrade-strategy", "eager"]
        # Constraints do not reach an isolated build, so the build's own tools go in first.
        return succeeds([*pip, "hatchling", "editables"]) and succeeds(
            [*pip, *newest, "--no-build-isolation", "--editable", project]
        )

    @contextlib.contextmanager
    def _locked(self) -> Iterator[None]:
        """Make a second launch wait for the first. The system frees the lock if its holder dies."""
        self.folder.mkdir(exist_ok=True)
        with self._lock.open("ab") as lock:
            if sys.platform == "win32":
                import msvcrt

                try:
                    msvcrt.locking(lock.fileno(), msvcrt.LK_LOCK, 1)
                except OSError as error:
                    raise SetupError("Another launch is setting up. Let it finish.") from error
            else:
                import fcntl

                fcntl.flock(lock, fcntl.LOCK_EX)
            yield


def _missing_ensurepip() -> list[str]:
    importlib.invalidate_caches()
    return [] if importlib.util.find_spec("ensurepip") else ["ensurepip"]


def _digest(facts: object) -> str:
    return hashlib.sha256(json.dumps(facts).encode()).hexdigest()
