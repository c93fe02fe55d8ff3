from contextlib import asynccontextmanager
from random import Random

import pytest

from quizapp.tui.app import QuizApp


class Terminal:
    def __init__(self, pilot):
        self.pilot = pilot
        self.app = pilot.app

    async def press(self, *keys):
        await self.pilot.press(*keys)

    async def type(self, text):
        await self.pilot.press(*text)

    @property
    def text(self):
        """What is on the screen."""
        return "\n".join(strip.text for strip in self.app.screen._compositor.render_strips())


@pytest.fixture
def terminal():
    """`async with terminal(library, screen) as term` runs the app on that screen."""

    @asynccontextmanager
    async def run(library, screen, size=(80, 24)):
        app = QuizApp(library, Random(1))
        app.start_on(screen)
        async with app.run_test(size=size) as pilot:
            await pilot.pause()
            yield Terminal(pilot)

    return run
