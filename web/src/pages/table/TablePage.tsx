import { useEffect, useState } from "preact/hooks";
import { Hint } from "../../coach/Hint";
import { SeatExtrasContext } from "../../felt/SeatExtras";
import { gameOf } from "../../games";
import { ProofMark } from "../../proof/ProofMark";
import type { View } from "../../protocol";
import { isHost } from "../../protocol";
import { tables } from "../../session/browser";
import type { TableSession } from "../../session/TableSession";
import { cameByHistory, currentPath, navigate, tableCodeIn } from "../../ui/router";
import { useTitle } from "../../ui/useTitle";
import { Header, MessagePage } from "../frame/Page";
import { Controls, SecondaryMoves } from "./Controls";
import { ChatButton, ChatDrawer } from "./chat";
import { reactionText } from "./chat/reactions";
import { openDialog, TableDialog } from "./dialogs";
import { HostMenu } from "./HostMenu";
import { Notes } from "./notes/Notes";
import { PassScreenPrompt } from "./PassScreenPrompt";
import { SidePanels } from "./SidePanels";
import { Status } from "./Status";

export function TablePage({ table }: { table: string }) {
  useEffect(() => void tables.open(table, cameByHistory()), [table]);
  const [isLeaving, setLeaving] = useState(false);
  const session = tables.session.value?.table === table ? tables.session.value : null;
  const view = session?.shownView.value;
  const problem = session?.shownConnection.value.problem.value;
  const isUnknownTable = problem?.code === "not_found" || problem?.code === "invalid";
  useEffect(() => () => void (isUnknownTable && tables.leave()), [isUnknownTable]);

  async function leaveTable() {
    if (!(await tables.mayLeave())) return;
    setLeaving(true);
    await tables.leave();
    if (tableCodeIn(currentPath.value) === table) navigate("/");
  }

  if (isLeaving) return <MessagePage title="Leaving the table…" />;
  if (isUnknownTable) return <MessagePage title="No such table">{problem.message}</MessagePage>;
  if (!session || !view)
    return <MessagePage title="Joining the table…">{problem?.message}</MessagePage>;
  if (session.sharedScreen.isCovered(view))
    return <PassScreenPrompt session={session} view={view} />;
  return <Table session={session} view={view} onLeave={leaveTable} />;
}

/** The whole table, drawn from one view. */
function Table({ session, view, onLeave }: { session: TableSession; view: View; onLeave(): void }) {
  const game = gameOf(view);
  const headline = game.headline(view);
  const extras = {
    reactionAt: (seat: number) => reactionText(session.chat.reactions.value[seat]),
    fillSeat: () => openDialog("fillSeat"),
  };
  useTitle(`${headline.tone === "act" ? "● " : ""}${game.title} ${view.table}`);
  return (
    <div class="table-page">
      <Header>
        <h1>
          {game.title}{" "}
          <span class="code" translate={false}>
            {view.table}
          </span>
        </h1>
        {view.practice && <span class="tag tag-practice">Practice</span>}
        <div class="table-menu">
          <ChatButton session={session} view={view} />
          {isHost(view) && <HostMenu session={session} view={view} />}
          <button type="button" class="quiet" onClick={onLeave}>
            Leave
          </button>
        </div>
      </Header>
      <main class="stage">
        <Notes session={session} view={view} />
        <div class="felt">
          <SeatExtrasContext.Provider value={extras}>
            <game.Felt view={view} />
          </SeatExtrasContext.Provider>
          <ProofMark witness={session.witness} view={view} />
          <ChatDrawer session={session} view={view} />
        </div>
        <Hint coach={session.coach} view={view} />
        <div class="status-row">
          <Status session={session} view={view} />
          <SecondaryMoves session={session} />
        </div>
        <Controls session={session} view={view} />
      </main>
      <SidePanels session={session} view={view} />
      <TableDialog session={session} view={view} />
    </div>
  );
}
