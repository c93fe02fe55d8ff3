"""What the screens and the commands share: the library of decks and study sessions."""
