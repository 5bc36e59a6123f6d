"""What a host may need to do to a database, whether or not its server is running.

The store is slow to import, so each command imports it when it runs.
"""

from upcard.cli.admin import accounts, tables
from upcard.cli.admin.accounts import reset_password
from upcard.cli.admin.backups import backup, restore

__all__ = ["accounts", "backup", "reset_password", "restore", "tables"]
