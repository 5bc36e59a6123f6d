"""Flags in, Markdown tables out."""

from argparse import ArgumentDefaultsHelpFormatter, ArgumentParser, RawDescriptionHelpFormatter
from collections.abc import Sequence
from math import ceil


class _Help(RawDescriptionHelpFormatter, ArgumentDefaultsHelpFormatter):
    pass


def flags(description: str | None) -> ArgumentParser:
    return ArgumentParser(description=description, formatter_class=_Help)


def heading(*titles: str) -> None:
    print()
    row(*titles)
    row(*["---"] * len(titles))


def row(*cells: object) -> None:
    shown = (f"{cell:,}" if isinstance(cell, int) else cell for cell in cells)
    print("|", " | ".join(map(str, shown)), "|", flush=True)


def percentile(values: Sequence[float], percent: float) -> float:
    return sorted(values)[ceil(len(values) * percent / 100) - 1]


def ms(seconds: float) -> str:
    return f"{seconds * 1e3:,.1f} ms"


def us(seconds: float) -> str:
    return f"{seconds * 1e6:,.0f} µs"


def mib(size: float) -> str:
    return f"{size / 2**20:,.1f} MiB"
