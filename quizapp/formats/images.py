"""The images that cards refer to."""

import re
from collections.abc import Callable
from hashlib import blake2b
from pathlib import Path, PurePosixPath
from urllib.parse import unquote

from msgspec.structs import replace

from quizapp.decks.card import Card
from quizapp.formats.file_names import file_name
from quizapp.render.cardtext import blocks

MAX_BYTES = 100_000_000
# Only these are copied, exported or handed to the system to open.
SUFFIXES = (".avif", ".bmp", ".gif", ".jpeg", ".jpg", ".png", ".svg", ".tif", ".tiff", ".webp")

_URL = re.compile(r"(?i)https?://")
_TITLE = re.compile(r' +"[^"\n]*"\)$')
_RENDERED = re.compile(
    r"https?://(?:latex\.codecogs\.com/\w+\.\w+\?|render\.githubusercontent\.com/render/math\?math="
    r"|(?P<plus>www\.zhihu\.com/equation\?tex=))(.+)"
)
_RENDERING = re.compile(r"\\(?:inline|dpi\{\d+\}|bg_\w+|bg\{\w+\}|fn_\w+)|&mode=\w+$")


def markup(target: str, alt: str = "") -> str:
    target = re.sub(r'[<>"\n]', lambda found: f"%{ord(found[0]):02X}", target)
    alt = " ".join(re.sub(r"[\[\]]", " ", alt).split())
    return f"![{alt}](<{target}>)" if re.search(r"[()\s]", target) else f"![{alt}]({target})"


def with_formulas(text: str) -> str:
    """The text with the LaTeX itself in place of each picture that a web service makes of it."""
    parts, position = [], 0
    for piece in blocks.pieces(text) if "](http" in text or "](<http" in text else ():
        if piece.kind == "image" and (found := _RENDERED.fullmatch(piece.text)):
            query = found[2].replace("+", " ") if found["plus"] else found[2]
            query = unquote(query).replace("&space;", " ").replace("&plus;", "+")
            formula = _RENDERING.sub("", query)
            parts += [text[position : piece.start], f"\\({formula.strip()}\\)"]
            position = piece.end
    return "".join(parts) + text[position:]


def is_image(target: str) -> bool:
    return target.lower().endswith(SUFFIXES)


def image_name(target: str, content: bytes | None = None) -> str:
    """A safe file name. With `content`, one that other images of that name do not have."""
    path = PurePosixPath(unquote(target).replace("\\", "/"))
    mark = "" if content is None else f"-{blake2b(content, digest_size=4).hexdigest()}"
    return file_name(path.stem) + mark + (path.suffix if is_image(target) else "")


def find_image(folder: Path, target: str, within: Path) -> Path | None:
    """The image that `target` means from `folder`, if there is one that lies `within`."""
    for spelling in (target, unquote(target)):
        try:
            path = (folder / spelling).resolve()
            is_allowed = is_image(path.name) and path.is_relative_to(within.resolve())
            if is_allowed and path.is_file() and path.stat().st_size <= MAX_BYTES:
                return path
        except (OSError, ValueError, RuntimeError):
            continue
    return None


def read_image(folder: Path, target: str, within: Path) -> bytes | None:
    path = find_image(folder, target, within)
    try:
        return path.read_bytes() if path else None
    except OSError:
        return None


def retargeted(card: Card, move: Callable[[str], str]) -> Card:
    """The card with `move(target)` as the target of each image that is not on the web.

    What is to be typed is text, whatever it looks like.
    """
    if "![" not in "".join(card.texts):
        return card
    moved = card.rewritten(lambda text: retargeted_text(text, move))
    return replace(moved, answer=card.answer, accept=card.accept) if card.typed else moved


def retargeted_text(text: str, move: Callable[[str], str]) -> str:
    if "![" not in text:
        return text
    parts, position = [], 0
    for piece in blocks.pieces(text):
        if piece.kind == "image" and not _URL.match(piece.text):
            title = _TITLE.search(text, piece.start, piece.end)
            moved = markup(move(piece.text), piece.alt)[:-1] + (title[0] if title else ")")
            parts += [text[position : piece.start], moved]
            position = piece.end
    return "".join(parts) + text[position:]
