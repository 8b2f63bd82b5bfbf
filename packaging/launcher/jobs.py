"""The launcher's jobs: run the program, the tests or the linters, or make a build."""

import os
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from launcher.console import SetupError, say
from launcher.environment import Environment
from launcher.system import missing_libraries, missing_programs, provide

_ROOT = Path(__file__).resolve().parents[2]
_LINTERS = (
    ("ruff", "check", "."),
    ("ruff", "format", "--check", "."),
    ("mypy", "--strict", "app", "packaging"),
    ("lint-imports",),
)
_TEST_PROGRAMS = ("Xvfb", "xauth", "xdotool")
_IS_COMMAND = "import sys, misjump.cli.main as m; sys.exit(not m.is_command(sys.argv[1:]))"
_FAILED, _BAD_INPUT, _INTERRUPTED = 1, 2, 130


def main(arguments: Sequence[str]) -> int:
    environment = Environment(_ROOT)
    try:
        match arguments:
            case ["--test", *rest]:
                return run_tests(environment, rest)
            case ["--lint"]:
                return run_linters(environment)
            case ["--wheel"]:
                return build_wheel(environment)
            case ["--desktop"]:
                return build_desktop(environment)
            case ["--lint" | "--wheel" | "--desktop" as job, *_]:
                say(f"{job} takes no arguments")
                return _BAD_INPUT
            case _:
                return run_program(environment, arguments)
    except SetupError as error:
        say(str(error))
    except OSError as error:
        say(f"Set-up failed: {error}. Misjump's folder must be one that you can write to.")
    except KeyboardInterrupt:
        return _INTERRUPTED
    return _FAILED


def run_program(environment: Environment, arguments: Sequence[str]) -> int:
    environment.prepare(tools=False)
    provide(lambda: lacking_libraries(environment, arguments), "which Qt needs to draw")
    # -P keeps the user's own folder, and any yaml.py in it, off the import path.
    return _become([str(environment.python), "-P", "-m", "misjump", *arguments])


def run_tests(environment: Environment, arguments: Sequence[str]) -> int:
    environment.prepare(tools=True)
    plugins = environment.qt_plugin("offscreen") + environment.qt_plugin("xcb")
    provide(
        lambda: missing_libraries(plugins) + missing_programs(_TEST_PROGRAMS),
        "which the tests need",
    )
    os.chdir(environment.root)
    return _become([str(environment.python), "-P", "-m", "pytest", *arguments])


def run_linters(environment: Environment) -> int:
    """All of them, even after one has failed."""
    environment.prepare(tools=True)
    failed = []
    for name, *options in _LINTERS:
        title = " ".join([name, *options])
        say(f"== {title}")
        command = [str(environment.program(name)), *options]
        if subprocess.run(command, cwd=environment.root, check=False).returncode:
            failed.append(title)
    say(f"Failed: {'; '.join(failed)}" if failed else "Every linter passed.")
    return _FAILED if failed else 0


def build_wheel(environment: Environment) -> int:
    environment.prepare(tools=False)
    os.chdir(environment.root)
    return _become([str(environment.python), "-P", "-m", "hatchling", "build", "-t", "wheel"])


def build_desktop(environment: Environment) -> int:
    environment.prepare(tools=True)
    # PyInstaller only warns of a library that it cannot find, and leaves it out of the build.
    plugins = environment.qt_plugin("offscreen") + environment.qt_plugin("xcb")
    provide(
        lambda: missing_libraries(plugins) + missing_programs(["objdump"]), "which the build needs"
    )
    return _become([str(environment.python), str(environment.root / "packaging/make_desktop.py")])


def lacking_libraries(environment: Environment, arguments: Sequence[str]) -> list[str]:
    """What this run needs and the system lacks. A run that draws nothing needs nothing."""

    def lacking(platform: str) -> list[str]:
        return missing_libraries(environment.qt_plugin(platform))

    if any(argument.startswith("--image") for argument in arguments):
        return lacking("offscreen")
    if os.environ.get("WAYLAND_DISPLAY") and not lacking("wayland"):
        return []
    # With no display the program has something better to say than a list of libraries.
    has_display = os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")
    platform = os.environ.get("QT_QPA_PLATFORM") or ("xcb" if has_display else "")
    missing = lacking("offscreen" if platform == "offscreen" else "xcb") if platform else []
    return missing if missing and _opens_window(environment, arguments) else []


def _opens_window(environment: Environment, arguments: Sequence[str]) -> bool:
    if {"-h", "--help", "--version"}.intersection(arguments):
        return False
    question = [str(environment.python), "-P", "-c", _IS_COMMAND, *arguments]
    return subprocess.run(question, check=False).returncode != 0


def _become(command: list[str]) -> int:
    """Hand over, so that signals and the exit status are the command's own."""
    if sys.platform != "win32":
        os.execv(command[0], command)
    # Windows has no true exec: the console would take its prompt back at once.
    return subprocess.run(command, check=False).returncode
