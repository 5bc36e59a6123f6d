"""Upgrades a snapshot in table format 1, which kept a seat's occupant in the seat itself."""

from typing import Any


def upgraded(table: dict[str, Any]) -> dict[str, Any]:
    """Rewrites decoded JSON as format 2. It uses no struct, so no rename can affect it."""
    # It did not say how a table was made. Play made only listed ones that have the coach.
    created = table["practice"] or not (table["listed"] and table["coach"])
    return table | {"created": created, "seats": [seat and _seat(seat) for seat in table["seats"]]}


def _seat(old: dict[str, Any]) -> dict[str, Any]:
    seat = dict(old)
    seat["occupant"] = {name: seat.pop(name) for name in ("keys", "guest_name") if name in seat}
    if holder := seat.pop("holder", None):
        seat["connection"] = {"node": holder["node"], "id": holder["connection"]}
    return seat
