import { useState } from "preact/hooks";
import { fetchJson } from "../../connection/http";
import { Cards } from "../../felt/cards/Card";
import { GAMES } from "../../games";
import type { Game } from "../../games/game";
import type { TableSummary } from "../../protocol";
import { Refusal } from "../../protocol/Refusal";
import { account, tables, tickets } from "../../session/browser";
import { Field, Form } from "../../ui/Form";
import { notify } from "../../ui/Notice";
import { PageLink } from "../../ui/PageLink";
import { navigate } from "../../ui/router";
import { Page } from "../frame/Page";
import type { TableKind } from "./NewTableDialog";
import { NewTableDialog } from "./NewTableDialog";
import { OpenTables } from "./OpenTables";

export function Lobby() {
  const [kind, setKind] = useState<TableKind | null>(null);
  const [isBusy, setBusy] = useState(false);

  async function start(goToTable: () => Promise<void>) {
    if (isBusy) return;
    setBusy(true);
    await goToTable().catch((error) => notify(Refusal.from(error).message));
    setBusy(false);
  }

  return (
    <Page title="">
      <div class="welcome">
        <h1>Pull up a chair</h1>
        <p>
          Blackjack for play money. Press Play in two windows, or on two phones, to share a table.
        </p>
      </div>
      <KeptSeats />
      <div class="games">
        {GAMES.map((game) => (
          <GameCard key={game.name} game={game} start={start} isBusy={isBusy} />
        ))}
      </div>
      <div class="lobby-panels">
        <section class="panel" aria-labelledby="own-title">
          <h2 id="own-title">A table of your own</h2>
          <p class="muted">Choose the rules and invite friends, or type the cards to try a rule.</p>
          <div class="row">
            <button type="button" onClick={() => setKind("private")}>
              Private table
            </button>
            <button type="button" onClick={() => setKind("practice")}>
              Practice table
            </button>
          </div>
        </section>
        <section class="panel" aria-labelledby="code-title">
          <h2 id="code-title">Have a code?</h2>
          <p class="muted">Type the table's six characters, or paste its link.</p>
          <Form class="inline" submit="Join" action={(typed) => joinByCode(typed("table"))}>
            <Field
              name="table"
              label="Table code or link"
              placeholder="K7QF2M"
              autoComplete="off"
              hideLabel
            />
          </Form>
        </section>
        <OpenTables />
      </div>
      {kind && <NewTableDialog kind={kind} onClose={() => setKind(null)} />}
    </Page>
  );
}

interface GameCardProps {
  game: Game;
  start(goToTable: () => Promise<void>): void;
  isBusy: boolean;
}

function GameCard({ game, start, isBusy }: GameCardProps) {
  const lobbyCards = game.lobbyCards.map((card) => ({ card, value: 11 }));
  return (
    <section class="game" aria-labelledby={`${game.name}-title`}>
      <div class="emblem" aria-hidden="true">
        <Cards cards={lobbyCards} />
      </div>
      <h2 id={`${game.name}-title`}>
        {game.title} <span>{game.players}</span>
      </h2>
      <p>{game.description}</p>
      <div class="row">
        <button
          type="button"
          class={game === GAMES[0] ? "primary" : ""}
          aria-disabled={isBusy}
          onClick={() => start(() => tables.playAnywhere(game.name))}
        >
          {game === GAMES[0] ? "Play" : `Play ${game.title}`}
        </button>
        {game.fitsOneScreen && (
          <button
            type="button"
            aria-disabled={isBusy}
            onClick={() =>
              start(() => tables.playAtNewTable({ game: game.name, one_screen: true }))
            }
          >
            On one screen
          </button>
        )}
      </div>
    </section>
  );
}

/** Links back to the seats that this window, a closed tab or the account still has. */
function KeptSeats() {
  const profile = account.profile.value;
  const ofAccount = (profile?.tables ?? [])
    .map(({ table }) => table)
    .filter((table) => !tickets.isPlayingElsewhere(profile?.username ?? "", table));
  const here = tables.session.value?.view.value;
  const codes = new Set([
    ...(here?.you ? [here.table] : []),
    ...tickets.tablesWithKeptSeats(),
    ...ofAccount,
  ]);
  return (
    <>
      {[...codes].map((table) => (
        <p class="kept-seat" key={table}>
          <span>
            You have a seat at table <strong class="code">{table}</strong>.{" "}
            {table === here?.table &&
              "Going to another table gives it up, with its hand and chips."}
          </span>
          <PageLink to={`/t/${table}`}>Go back to it</PageLink>
        </p>
      ))}
    </>
  );
}

async function joinByCode(typed: string): Promise<void> {
  const text = typed.normalize("NFKC");
  const code = /\/t\/([a-z0-9]+)/i.exec(text)?.[1] ?? text.replace(/[\s"'.-]/g, "");
  if (!/^[a-z0-9]{6}$/i.test(code)) {
    const message = "A code has six letters and digits, like K7QF2M.";
    throw new Refusal({ code: "invalid", field: "table", message });
  }
  // Going there gives up any seat that this window has, so first see that it exists.
  const { table } = await fetchJson<TableSummary>(`/api/tables/${code}`);
  navigate(`/t/${table}`);
}
