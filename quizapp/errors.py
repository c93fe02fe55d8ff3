"""The failure that is told to the user in words, with no traceback."""


class UserError(Exception):
    """Something the user can put right. The message gives the cause and the remedy."""
