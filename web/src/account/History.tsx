import { useRef, useState } from "preact/hooks";
import { request, useJson } from "../connection/http";
import { GAMES, gameOf } from "../games";
import { signedDollars } from "../money";
import { type HistoryPage, Refusal, type Round } from "../protocol";
import { netOf } from "../table/amounts";
import { CardText } from "../table/Card";
import { OUTCOMES } from "../table/words";
import { Choice } from "../ui/Choice";
import { notify } from "../ui/Notice";
import { Pending } from "../ui/Page";
import { ReplayDialog } from "./ReplayDialog";
import { token } from "./session";
import { when } from "./when";

export function History({ revision }: { revision: string }) {
  const [game, setGame] = useState("");
  /** Where each page after the first starts, up to the one shown. */
  const [cursors, setCursors] = useState<number[]>([]);
  const [replayed, replay] = useState<Round | null>(null);
  const title = useRef<HTMLHeadingElement>(null);
  const filter = new URLSearchParams(game ? { game } : {});
  const before = cursors.length ? `&before=${cursors.at(-1)}` : "";
  const loaded = useJson<HistoryPage>(`/api/me/hands?${filter}${before}`, token.value, revision);
  const { hands, next } = loaded.data ?? {};

  function choose(name: string) {
    setGame(name);
    setCursors([]);
  }

  function turnTo(page: number[]) {
    setCursors(page);
    title.current?.focus();
  }

  return (
    <section class="panel history" aria-labelledby="history-title">
      <div class="row spread">
        <h2 id="history-title" tabIndex={-1} ref={title}>
          Past hands
        </h2>
        <Choice
          label="Game to list"
          choices={[
            ["", "All"],
            ...GAMES.map(({ name, title }): [string, string] => [name, title]),
          ]}
          value={game}
          onChoose={choose}
        />
      </div>
      {!hands && <Pending loaded={loaded} />}
      {hands?.length === 0 && <p class="muted">No hands yet.</p>}
      <ul>
        {hands?.map((round) => (
          <Row key={round.id} round={round} onReplay={() => replay(round)} />
        ))}
      </ul>
      <div class="row spread">
        <div class="row">
          <button type="button" disabled={!before} onClick={() => turnTo(cursors.slice(0, -1))}>
            Newer
          </button>
          <button type="button" disabled={!next} onClick={() => turnTo([...cursors, next ?? 0])}>
            Older
          </button>
        </div>
        <button type="button" onClick={() => download(`/api/me/hands.csv?${filter}`)}>
          Download CSV
        </button>
      </div>
      {replayed && <ReplayDialog round={replayed} onClose={() => replay(null)} />}
    </section>
  );
}

function Row({ round: { view, finished_at }, onReplay }: { round: Round; onReplay(): void }) {
  const game = gameOf(view);
  const own = view.seats[view.you?.seat ?? 0];
  const rival = view.dealer ?? view.seats.find((seat) => seat && seat !== own)?.hands[0];
  return (
    <li>
      <span class="history-when">
        <strong>{game.title}</strong> <span class="muted">{when(finished_at)}</span>
      </span>
      <span class="history-hands">
        {own?.hands.map((hand, index) => (
          <span key={index}>
            <strong class="outcome" data-tone={hand.outcome}>
              {hand.outcome && OUTCOMES[hand.outcome]}
            </strong>
            {hand.cards.map(({ card }, place) => (
              <CardText key={place} card={card} />
            ))}
            <span class="muted">
              {hand.total} v {rival?.total}
            </span>
          </span>
        ))}
      </span>
      <span class="history-net">{game.hasChips && signedDollars(netOf(view))}</span>
      <button type="button" onClick={onReplay}>
        Replay
      </button>
    </li>
  );
}

/** Fetched with the token in a header, since a link would have to carry it in the URL. */
async function download(path: string): Promise<void> {
  try {
    const file = await (await request(path, { token: token.value })).blob();
    const link = document.createElement("a");
    link.href = URL.createObjectURL(file);
    link.download = "upcard-hands.csv";
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  } catch (error) {
    notify(Refusal.from(error).message);
  }
}
