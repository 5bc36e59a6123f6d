import { useEffect, useRef, useState } from "preact/hooks";
import { CoachPanel } from "../../coach/CoachPanel";
import { Hint } from "../../coach/Hint";
import { nameAt } from "../../felt/words";
import { gameOf } from "../../games";
import type { View } from "../../protocol";
import { optionTexts } from "../../protocol/declarations";
import { tables } from "../../session/browser";
import type { TableSession } from "../../session/TableSession";
import { currentPath, navigate, tableCodeIn } from "../../ui/router";
import { useTitle } from "../../ui/useTitle";
import { Header, MessagePage } from "../frame/Page";
import { Controls, SecondaryMoves } from "./Controls";
import { Invite, InviteDialog } from "./Invite";
import { Log } from "./Log";
import { SeatPanel } from "./SeatPanel";
import { Status } from "./Status";

export function TablePage({ table }: { table: string }) {
  useEffect(() => void tables.open(table), [table]);
  const [isLeaving, setLeaving] = useState(false);
  const session = tables.session.value?.table === table ? tables.session.value : null;
  const view = session?.shownView.value;
  const problem = session?.shownConnection.value.problem.value;
  const isUnknownTable = problem?.code === "not_found" || problem?.code === "invalid";
  useEffect(() => () => void (isUnknownTable && tables.leave()), [isUnknownTable]);

  async function leaveTable() {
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
  useTitle(`${headline.tone === "act" ? "● " : ""}${game.title} ${view.table}`);
  return (
    <div class="table-page">
      <Header>
        <h1>
          {game.title} <span class="code">{view.table}</span>
        </h1>
        {view.practice && <span class="tag tag-practice">Practice</span>}
        <button type="button" class="quiet leave" onClick={onLeave}>
          Leave
        </button>
      </Header>
      <main class="stage">
        <div class="felt">
          <game.Felt view={view} />
        </div>
        <Hint coach={session.coach} view={view} />
        <div class="status-row">
          <Status session={session} view={view} />
          <SecondaryMoves session={session} />
        </div>
        <Controls session={session} view={view} />
      </main>
      <aside class="side" aria-label="About this table">
        <Log view={view} earlier={session.finishedRounds.before(view)} />
        <SeatPanel session={session} view={view} />
        <section class="panel" aria-labelledby="invite-title">
          <h2 id="invite-title">{view.seats.includes(null) ? "Invite" : "Invite to watch"}</h2>
          <Invite table={view.table} />
        </section>
        <CoachPanel coach={session.coach} view={view} />
        <section class="panel" aria-labelledby="rules-title">
          <h2 id="rules-title">Rules in force</h2>
          <ul class="rules">
            {view.practice && <li>Practice table: typed cards come first, then shuffled ones.</li>}
            {game.rules(optionTexts(view, "rule")).map((rule) => (
              <li key={rule}>{rule}</li>
            ))}
          </ul>
        </section>
      </aside>
      <InviteDialog table={view.table} />
    </div>
  );
}

/** The page between the two turns at one screen. It says nothing of how the first went. */
function PassScreenPrompt({ session, view }: { session: TableSession; view: View }) {
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => button.current?.focus(), []);
  useTitle("Hand over");
  const name = nameAt(view, 1);
  return (
    <main class="cover">
      <h1>
        Pass the screen to <bdi>{name}</bdi>
      </h1>
      <p>The first turn is over. How it went stays hidden until the round ends.</p>
      <button
        type="button"
        class="move"
        ref={button}
        onClick={(event) => event.detail < 2 && session.sharedScreen.setStage(view, "passed")}
      >
        I am {name}
      </button>
    </main>
  );
}
