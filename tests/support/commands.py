"""Runs `upcard` in the test's own process, which saves a second of imports each time."""

import io
import sys
from contextlib import redirect_stdout
from unittest.mock import patch

from upcard.cli import main


def printed(*arguments, typed=""):
    """Returns what a command prints, and fails the test unless it succeeds."""
    status, output = outcome(*arguments, typed=typed)
    assert not status, status
    return output


def complaint(*arguments, typed=""):
    """Returns the one line with which a command fails."""
    status, output = outcome(*arguments, typed=typed)
    assert isinstance(status, str), output
    assert (output, status.count("\n")) == ("", 0)
    return status


def outcome(*arguments, typed=""):
    """Returns a command's exit status, which for a refusal is its line, and what it prints."""
    stdin, stdout = (io.TextIOWrapper(io.BytesIO(text), "utf-8") for text in (typed.encode(), b""))
    argv = ["upcard", *map(str, arguments)]
    with patch.multiple(sys, argv=argv, stdin=stdin), redirect_stdout(stdout):
        try:
            main()
        except SystemExit as stop:
            stdout.seek(0)
            return stop.code, stdout.read()
