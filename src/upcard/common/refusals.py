"""The reasons a request is turned down. A refusal changes nothing."""

from typing import ClassVar


class Refusal(Exception):
    """Carries a protocol error code and a sentence for the person who asked."""

    code: ClassVar[str]
    outcome: ClassVar[str | None] = None
    """It is "unknown" for the one kind of refusal that may have changed something after all."""

    def __init__(self, message: str, field: str | None = None, reason: str | None = None) -> None:
        super().__init__(message)
        self.message = message
        self.field = field
        self.reason = reason
        """One word for programs, where the code alone says too little."""


class Invalid(Refusal):
    code = "invalid"


class Taken(Invalid):
    """The username belongs to someone else."""


class TooLarge(Invalid):
    """The request is over a size limit."""


class NotFound(Refusal):
    code = "not_found"


class Unauthorized(Refusal):
    code = "unauthorized"


class Forbidden(Unauthorized):
    """No sign-in would help: this server does not allow it."""


class NotSeated(Refusal):
    code = "not_seated"


class Stale(Refusal):
    code = "stale"


class Illegal(Refusal):
    code = "illegal"


class RateLimited(Refusal):
    code = "rate_limited"


class Unavailable(Refusal):
    code = "unavailable"


class Busy(Unavailable):
    """A queue, a table or the server is at its limit. Nothing is broken."""


def quoted(text: object, limit: int = 40) -> str:
    """Someone's input, made short and printable enough to repeat in a message or a log."""
    shown = repr(text)
    return shown if len(shown) <= limit else shown[:limit] + "…"
