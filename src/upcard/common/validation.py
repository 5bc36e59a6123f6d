"""Turns outside data into typed structs, or refuses it by naming the field at fault."""

import re
from typing import Literal, TypeVar, Union, get_args, get_origin, get_type_hints

import msgspec
from msgspec import Struct

from upcard.common.refusals import Invalid, quoted

S = TypeVar("S", bound=Struct)


def read(data: object, shape: type[S], noun: str = "field") -> S:
    """Converts `data` to a `shape`. `noun` is what its keys are called in a refusal."""
    if not isinstance(data, dict):
        raise Invalid(f"Expected one JSON object of {noun}s.")
    for name, value in data.items():
        if name not in shape.__struct_fields__:
            known = ", ".join(shape.__struct_fields__) or "none"
            raise Invalid(f"Unknown {noun} {quoted(name)}. Known {noun}s: {known}.")
        if isinstance(value, str) and not _is_unicode(value):
            raise Invalid(f"The {noun} '{name}' is not valid Unicode text.", name)
    try:
        return msgspec.convert(data, shape)
    except msgspec.ValidationError as error:
        printable = "".join(letter if letter.isprintable() else "?" for letter in str(error))
        raise _refusal_for(printable, shape, noun) from None
    except UnicodeError:
        raise Invalid("The message holds text that is not valid Unicode.") from None


def _is_unicode(text: str) -> bool:
    """False for text with a lone surrogate, which JSON can spell but UTF-8 cannot."""
    return text.isascii() or not re.search("[\ud800-\udfff]", text)


def _refusal_for(problem: str, shape: type[Struct], noun: str) -> Invalid:
    types = get_type_hints(shape)
    for name in shape.__struct_fields__:
        if problem == f"Object missing required field `{name}`":
            return Invalid(f"The {noun} '{name}' is missing.", name)
        if re.search(rf" - at `\$\.{name}\b", problem):
            if allowed := ", ".join(map(str, _literal_values(types[name]))):
                return Invalid(f"The {noun} '{name}' must be one of: {allowed}.", name)
            if noun == "option" and (bounds := _bounds(shape, name)):
                return Invalid(f"The option '{name}' must be a whole number from {bounds}.", name)
            detail = problem.rpartition(" - at ")[0].replace("`", "")[:80]
            return Invalid(f"The {noun} '{name}' is wrong. {detail}.", name)
    return Invalid(problem[:200])


def _bounds(shape: type[Struct], name: str) -> str:
    """Words the range of a field that has one, as in "50 to 90"."""
    extras = get_args(get_type_hints(shape, include_extras=True)[name])
    return "".join(f"{each.ge} to {each.le}" for each in extras if isinstance(each, msgspec.Meta))


def _literal_values(kind: object) -> list[object]:
    """Lists the values that a `Literal` allows, also if it is optional."""
    if get_origin(kind) is Literal:
        return list(get_args(kind))
    members = get_args(kind) if get_origin(kind) is Union else ()
    return [value for member in members for value in _literal_values(member)]
