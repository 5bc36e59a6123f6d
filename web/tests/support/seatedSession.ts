import type { View } from "../../src/protocol";
import { TableSession } from "../../src/session/TableSession";
import { FakeBrowser } from "./FakeBrowser";
import { playing } from "./views";

/** Starts a session in a tab, and answers its join with this view. */
export function seatedSession(first: View = playing(), tab = new FakeBrowser().openTab()) {
  const session = new TableSession(tab, { table: first.table }, ["key"]);
  const [socket] = tab.sockets;
  socket.connect();
  socket.answer("join", { view: first, key: "key" });
  return { session, socket, tab };
}
