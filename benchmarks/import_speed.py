"""Importing an Anki package, beside Anki's own library: python -m benchmarks.import_speed FILE"""

import os
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

_ANKI = """
import sys
from anki.collection import Collection, ImportAnkiPackageOptions, ImportAnkiPackageRequest
collection = Collection(sys.argv[2] + "/collection.anki2")
options = ImportAnkiPackageOptions(with_scheduling=True)
collection.import_anki_package(ImportAnkiPackageRequest(package_path=sys.argv[1], options=options))
collection.close()
"""


class Cost(NamedTuple):
    seconds: float
    cpu_seconds: float
    megabytes: int


def _cost(words: list[str], home: str) -> Cost:
    start = time.perf_counter()
    quiet = [(os.POSIX_SPAWN_OPEN, 1, os.devnull, os.O_WRONLY, 0)]
    environment = {**os.environ, "QUIZAPP_HOME": home}
    child = os.posix_spawn(
        sys.executable, [sys.executable, *words], environment, file_actions=quiet
    )
    _, status, used = os.wait4(child, 0)
    if status:
        raise SystemExit("The import failed.")
    return Cost(time.perf_counter() - start, used.ru_utime + used.ru_stime, used.ru_maxrss // 1024)


def import_costs(package: Path) -> tuple[Cost, Cost]:
    """Ours and Anki's, each a whole process that starts from nothing."""
    with TemporaryDirectory() as ours, TemporaryDirectory() as theirs:
        return (
            _cost(["-m", "quizapp", "import", str(package)], ours),
            _cost(["-c", _ANKI, str(package), theirs], theirs),
        )


if __name__ == "__main__":
    for name, own, peer in zip(Cost._fields, *import_costs(Path(sys.argv[1])), strict=True):
        print(f"{name:12} quizapp {own:7.1f}  Anki {peer:7.1f}  {own / peer:.2f}x")
