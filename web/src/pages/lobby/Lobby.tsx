import { useState } from "preact/hooks";
import { fetchJson } from "../../connection/http";
import { linkKeyIn } from "../../connection/seats";
import { GAMES } from "../../games";
import type { TableSummary } from "../../protocol";
import { tickets } from "../../session/browser";
import { Field, Form } from "../../ui/Form";
import { lazy } from "../../ui/lazy";
import { notifyRefusal } from "../../ui/Notice";
import { PageLink } from "../../ui/PageLink";
import { navigate } from "../../ui/router";
import { Page } from "../frame/Page";
import { GuideOffer } from "../guide/GuideOffer";
import { GameCard } from "./GameCard";
import { KeptSeats } from "./KeptSeats";
import type { TableKind } from "./NewTableDialog";
import { OpenTables } from "./OpenTables";

const NewTableDialog = lazy(async () => (await import("./NewTableDialog")).NewTableDialog);

export function Lobby() {
  const [kind, setKind] = useState<TableKind | null>(null);
  const [isBusy, setBusy] = useState(false);

  async function start(goToTable: () => Promise<unknown>) {
    if (isBusy) return;
    setBusy(true);
    await goToTable().catch(notifyRefusal);
    setBusy(false);
  }

  return (
    <Page title="">
      <div class="welcome">
        <h1>Pull up a chair</h1>
        <p>
          Blackjack for play money. Press Play in two windows, or on two phones, to share a table.
        </p>
        <GuideOffer />
      </div>
      <KeptSeats />
      <div class="games">
        {GAMES.map((game) => (
          <GameCard key={game.name} game={game} start={start} isBusy={isBusy} />
        ))}
      </div>
      <div class="lobby-panels">
        <section class="panel train-offer" aria-labelledby="train-title">
          <div>
            <h2 id="train-title">Learn to play well</h2>
            <p class="muted">Drills from basic strategy to counting cards. No account is needed.</p>
          </div>
          <PageLink to="/train" class="button">
            Start training
          </PageLink>
        </section>
        <section class="panel" aria-labelledby="own-title">
          <h2 id="own-title">A table of your own</h2>
          <p class="muted">
            Invite friends, add bots and play a match by your own rules, or type the cards to try a
            rule.
          </p>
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

async function joinByCode(typed: string): Promise<void> {
  const { table } = await fetchJson<TableSummary>("/api/find-table", { body: { table: typed } });
  const key = linkKeyIn(typed);
  if (key) tickets.prefer(table, [key]);
  navigate(`/t/${table}`);
}
