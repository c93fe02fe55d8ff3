"""Timing a program by what it writes to a pseudo-terminal."""

import os
import re
import signal
import sys
import time
from pathlib import Path
from typing import Self

import pexpect

QUIZAPP = [str(Path(sys.executable).with_name("quizapp"))]
BARE_APP = [sys.executable, str(Path(__file__).with_name("bare_app.py"))]


def environment(home: Path) -> dict[str, str]:
    """As for an installed program, whose bytecode is cached."""
    inherited = {k: v for k, v in os.environ.items() if k != "PYTHONDONTWRITEBYTECODE"}
    return {**inherited, "QUIZAPP_HOME": str(home), "TERM": "xterm-256color"}


class Program:
    def __init__(self, command: list[str], home: Path) -> None:
        self._since = time.perf_counter()
        self._child = pexpect.spawn(
            command[0], command[1:], env=environment(home), dimensions=(24, 80)
        )
        self._child.delaybeforesend = None
        self._child.ptyproc.delayafterclose = 0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._child.kill(signal.SIGKILL)
        self._child.wait()
        self._child.close()

    def wait_for(self, pattern: str) -> float:
        """Seconds from the start, or from the last key, until the pattern is written."""
        written = b""
        while not re.search(pattern.encode(), written):
            written += self._child.read_nonblocking(1 << 16, timeout=60)
        return time.perf_counter() - self._since

    def press(self, keys: str) -> None:
        """Once the screen has settled, as a person would."""
        time.sleep(0.05)
        try:
            while True:
                self._child.read_nonblocking(1 << 16, timeout=0.03)
        except pexpect.TIMEOUT:
            self._since = time.perf_counter()
            self._child.send(keys)

    def peak_megabytes(self) -> float:
        """Linux only."""
        status = Path(f"/proc/{self._child.pid}/status").read_text()
        return int(status.split("VmHWM:")[1].split()[0]) / 1024
