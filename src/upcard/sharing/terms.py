"""What is settled in advance about sharing a resource."""

from dataclasses import dataclass

from upcard.sharing.allowance import Rate


@dataclass(frozen=True)
class Terms:
    """How one resource is shared. Allowances are in seconds of the processor's time."""

    busy: str
    """What an asker is told who is refused for want of room."""
    waiting: int
    """How many jobs may wait in each lane."""
    per_address: Rate
    per_person: Rate
    backlog: float = 1
    """An address with more seconds' work than this waiting is a heavy user already."""
    at_once: int = 1
    """How many jobs the front lane runs together. The back lane runs one."""
    rest: float = 0
    """After a job, the back lane idles for this many times what the job cost, unless nobody
    else is there.

    It is for work in the server's own process, which a low priority would not keep out of the way.
    """
