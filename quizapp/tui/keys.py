"""Key bindings that take effect in the order in which they were pressed."""

from textual.binding import Binding


def bind(keys: str, action: str, does: str = "", *, shown: str | None = None) -> Binding:
    """With priority, a key is acted on before the next is read, however fast they come.

    A field that has the focus still keeps the printable keys for itself. `?` lists what each
    binding `does`, under its keys or as `shown`.
    """
    return Binding(keys, action, does, key_display=shown, priority=True)
