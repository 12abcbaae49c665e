class Refusal(ValueError):
    """A game's name, its rules, a position or a record that cannot be accepted."""

    def __init__(self, message: str, code: str) -> None:
        super().__init__(message, code)
        self.message = message
        self.code = code
        """A finding's code, such as "bad-position"."""

    def __str__(self) -> str:
        return f"{self.message} [{self.code}]"


class IllegalAction(Refusal):
    """An action that the rules refuse, or that cannot be read."""
