"""The bundled decks. This is a package only so that they ship in the wheel."""
