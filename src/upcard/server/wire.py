"""JSON in and out, and the secrets that travel in it."""

import hashlib
import json
import secrets

import msgspec

from upcard.common.refusals import Invalid, Refusal

encode = msgspec.json.Encoder().encode
_decode = msgspec.json.Decoder().decode


def decode(text: str | bytes) -> object:
    try:
        try:
            return _decode(text)
        except ValueError:
            # NaN and lone surrogates get through here, to be refused with their field's name.
            return json.loads(text)
    except RecursionError:
        raise Invalid("The message is nested too deeply.") from None
    except ValueError:
        raise Invalid("The message is not valid JSON.") from None


def failure(refusal: Refusal) -> dict[str, object]:
    details = {"field": refusal.field, "reason": refusal.reason, "outcome": refusal.outcome}
    given = {name: detail for name, detail in details.items() if detail}
    return {"ok": False, "error": {"code": refusal.code, "message": refusal.message, **given}}


def new_secret() -> str:
    return secrets.token_urlsafe(32)


def digest(secret: str) -> str:
    """What is stored in a secret's place. 256 random bits need no salt or stretching."""
    return hashlib.sha256(secret.encode()).hexdigest()
