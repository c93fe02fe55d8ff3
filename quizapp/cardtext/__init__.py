"""Card text (light Markdown and LaTeX) made fit for a terminal."""

import re

from quizapp.cardtext.controls import one_line, printable

__all__ = ["as_html", "as_plain", "images", "is_prose", "literal", "one_line", "printable"]


def is_prose(text: str, offset: int) -> bool:
    """Whether the offset lies outside code spans, fences and mathematics."""
    spans = re.finditer(
        r"(?s)(`+).+?\1|\$\$.+?\$\$|\$\S[^$]*(?<=\S)\$|\\\(.+?\\\)|\\\[.+?\\\]", text
    )
    return not any(span.start() <= offset < span.end() for span in spans)


def literal(text: str) -> str:
    """Card text that shows `text` exactly as typed."""
    return text


def images(text: str) -> list[str]:
    """The target of each ![alt](path)."""
    return re.findall(r"!\[[^\]]*\]\(([^)]+)\)", text)


def as_plain(text: str, width: int = 80) -> str:
    """The text rendered without styles."""
    return printable(text)


def as_html(text: str) -> str:
    """The text as HTML for Anki."""
    from html import escape

    return escape(printable(text)).replace("\n", "<br>")
