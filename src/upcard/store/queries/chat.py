"""The latest messages at each table. They are deleted with it."""

from msgspec.structs import asdict
from sqlalchemy import Connection, delete, insert, select

from upcard.store.schema import chat
from upcard.table.games_night.chat import MESSAGES_KEPT, ChatMessage


def add(connection: Connection, code: str, message: ChatMessage) -> None:
    connection.execute(insert(chat), {"table_code": code, **asdict(message)})
    too_old = chat.c.number <= message.number - MESSAGES_KEPT
    connection.execute(delete(chat).where(chat.c.table_code == code, too_old))


def since(connection: Connection, code: str, number: int) -> list[ChatMessage]:
    """Reads the kept messages that came after the one with this number, in order."""
    columns = (chat.c[name] for name in ChatMessage.__struct_fields__)
    query = select(*columns).where(chat.c.table_code == code, chat.c.number > number)
    return [ChatMessage(*row) for row in connection.execute(query.order_by(chat.c.number))]
