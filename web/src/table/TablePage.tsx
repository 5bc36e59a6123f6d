import { useEffect, useRef, useState } from "preact/hooks";
import { CoachPanel } from "../coach/CoachPanel";
import { Hint } from "../coach/Hint";
import type { Sitting } from "../connection/Sitting";
import { sitting as current, leave, visit } from "../connection/visits";
import { gameOf } from "../games";
import type { View } from "../protocol";
import { go, path, tableIn } from "../router";
import { Header, Message, useTitle } from "../ui/Page";
import { Controls, Extras } from "./Controls";
import { Invite, InviteDialog } from "./Invite";
import { Log } from "./Log";
import { SeatPanel } from "./SeatPanel";
import { Status } from "./Status";
import { nameAt } from "./words";

export function TablePage({ table }: { table: string }) {
  useEffect(() => void visit(table), [table]);
  const [isLeaving, setLeaving] = useState(false);
  const sitting = current.value?.table === table ? current.value : null;
  const view = sitting?.pacer.shown.value;
  const problem = sitting?.front.value.problem.value;
  const isHopeless = problem?.code === "not_found" || problem?.code === "invalid";
  useEffect(() => () => void (isHopeless && leave()), [isHopeless]);

  async function getUp() {
    setLeaving(true);
    await leave();
    if (tableIn(path.value) === table) go("/");
  }

  if (isLeaving) return <Message title="Leaving the table…" />;
  if (isHopeless) return <Message title="No such table">{problem.message}</Message>;
  if (!sitting || !view) return <Message title="Joining the table…">{problem?.message}</Message>;
  if (sitting.handOver.covers(view)) return <Cover sitting={sitting} view={view} />;
  return <Table sitting={sitting} view={view} onLeave={getUp} />;
}

/** The whole table, drawn from one view. */
function Table({ sitting, view, onLeave }: { sitting: Sitting; view: View; onLeave(): void }) {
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
        <Hint sitting={sitting} view={view} />
        <div class="status-row">
          <Status sitting={sitting} view={view} />
          <Extras sitting={sitting} />
        </div>
        <Controls sitting={sitting} view={view} />
      </main>
      <aside class="side" aria-label="About this table">
        <Log view={view} earlier={sitting.journal.before(view)} />
        <SeatPanel sitting={sitting} view={view} />
        <section class="panel" aria-labelledby="invite-title">
          <h2 id="invite-title">{view.seats.includes(null) ? "Invite" : "Invite to watch"}</h2>
          <Invite table={view.table} />
        </section>
        <CoachPanel sitting={sitting} view={view} />
        <section class="panel" aria-labelledby="rules-title">
          <h2 id="rules-title">Rules in force</h2>
          <ul class="rules">
            {view.practice && <li>Practice table: typed cards come first, then shuffled ones.</li>}
            {game.rules(view.options).map((rule) => (
              <li key={rule}>{rule}</li>
            ))}
          </ul>
        </section>
      </aside>
      <InviteDialog table={view.table} />
    </div>
  );
}

/** Shown between two players at one screen. It says nothing of how the first one did. */
function Cover({ sitting, view }: { sitting: Sitting; view: View }) {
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
        onClick={(event) => event.detail < 2 && sitting.handOver.reach(view, "passed")}
      >
        I am {name}
      </button>
    </main>
  );
}
