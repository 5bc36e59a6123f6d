"""The `--database` option that several commands share."""

from typing import Annotated

import typer
from platformdirs import user_data_path

from upcard.common.refusals import Unavailable

DatabaseOption = Annotated[
    str | None,
    typer.Option(
        envvar="UPCARD_DATABASE",
        metavar="URL",
        help="sqlite:///PATH or postgresql://...",
        show_default="a SQLite file in your data folder",
    ),
]


def database_url(chosen: str | None) -> str:
    if chosen is not None:
        return chosen
    folder = user_data_path("upcard", appauthor=False)
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise Unavailable(
            f"Cannot make the database's folder {folder}: {error.strerror}."
        ) from None
    return f"sqlite:///{folder / 'upcard.sqlite3'}"
