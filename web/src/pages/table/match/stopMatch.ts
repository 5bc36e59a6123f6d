import type { TableSession } from "../../../session/TableSession";
import { confirm } from "../../../ui/Confirm";
import { notifyRefusal } from "../../../ui/Notice";

/** Abandons the match, if the host says so when asked. */
export async function stopMatch(session: TableSession): Promise<void> {
  const lines = ["It ends with no winner. Everyone keeps their seat."];
  if (await confirm({ title: "Stop the match?", lines, yes: "Stop it", no: "Play on" })) {
    await session.asHost("stop").catch(notifyRefusal);
  }
}
