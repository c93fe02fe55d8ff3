"""Where the user's files are."""

import os
from pathlib import Path
from typing import Self

from msgspec import Struct


class Places(Struct, frozen=True):
    data: Path
    config: Path
    cache: Path

    @classmethod
    def under(cls, home: Path) -> Self:
        return cls(home, home, home)

    @classmethod
    def of_user(cls) -> Self:
        if home := os.environ.get("QUIZAPP_HOME"):
            return cls.under(Path(home).expanduser().resolve())
        from platformdirs import PlatformDirs

        usual = PlatformDirs("quizapp", appauthor=False)
        return cls(usual.user_data_path, usual.user_config_path, usual.user_cache_path)

    @property
    def decks(self) -> Path:
        return self.data / "decks"

    @property
    def history(self) -> Path:
        return self.data / "history.db"

    @property
    def index(self) -> Path:
        return self.cache / "index.db"

    @property
    def settings(self) -> Path:
        return self.config / "settings.toml"
