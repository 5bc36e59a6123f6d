"""Pins a release: what it stored and what it answered, as text in a folder named for its commit.

    python -m tests.released.record COMMIT PATH/TO/THAT/RELEASE/bin/upcard

A release is recorded once, and its folder is never edited.
"""

import json
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

from benchmarks.harness.servers import ENGINES, storage
from tests.released import dumps, scripts, stored_games
from tests.released.transcript import Conversation
from tests.support.servers import ProcessServer


def write_lines(file, lines):
    file.write_text("".join(json.dumps(line, separators=(",", ":")) + "\n" for line in lines))


def record_database(folder, engine, program):
    """Kills a server in the middle of its hands, then notes how the release finishes them."""
    with (
        storage(engine) as database,
        closing(ProcessServer(database.url, "--no-rate-limits", command=[program])) as server,
    ):
        secrets = stored_games.leave_unfinished(server)
        server.kill()
        (folder / f"{engine}.sql").write_text(dumps.dump(database.url))
        server.start()
        conversation = Conversation(server)
        stored_games.read_and_finish(conversation, secrets)
        write_lines(
            folder / f"{engine}.jsonl", [secrets | {"at": time.time()}, *conversation.steps]
        )


def record_answers(folder, program):
    def run_command(arguments):
        result = subprocess.run([program, *arguments], capture_output=True, text=True, check=False)
        return result.returncode, result.stderr if result.returncode == 1 else result.stdout

    for name, script in scripts.SCRIPTS.items():
        with (
            storage("sqlite") as database,
            closing(ProcessServer(database.url, "--no-rate-limits", command=[program])) as server,
        ):
            conversation = Conversation(server, run_command)
            script(conversation)
            write_lines(folder / "answers" / f"{name}.jsonl", conversation.steps)


if __name__ == "__main__":
    commit, upcard = sys.argv[1:]
    release = Path(__file__).with_name(commit)
    (release / "answers").mkdir(parents=True)
    record_answers(release, upcard)
    for each in ENGINES:
        record_database(release, each, upcard)
