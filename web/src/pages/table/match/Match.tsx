import { useEffect, useState } from "preact/hooks";
import { seatName } from "../../../felt/words";
import { gameOf } from "../../../games";
import type { MatchView, View } from "../../../protocol";
import { isHost, isMatchOn } from "../../../protocol";
import type { TableSession } from "../../../session/TableSession";
import { Dialog } from "../../../ui/Dialog";
import { Form } from "../../../ui/Form";
import { Name, TextWithNames } from "../../../ui/Name";
import type { DialogProps, TableProps } from "../props";
import { Standings } from "./Standings";
import { explanations, roundText, winnerText } from "./words";

/** How long the last round's result is left in view before the podium covers it. */
const PODIUM_DELAY_MS = 2000;

/** The bar with the round and the standings, and the podium when the match ends. */
export function Match({ session, view }: TableProps) {
  const { match } = view;
  const [isListOpen, setListOpen] = useState(false);
  const [podium, setPodium] = usePodium(session, view);
  return (
    <>
      {match && (
        <section class="note match-bar" aria-label="Match">
          <strong>{match.finished ? "Match over" : roundText(match, view.phase)}</strong>
          <Standings match={match} view={view} class="standings-line" />
          <button
            type="button"
            onClick={() => (match.finished ? setPodium(match) : setListOpen(true))}
          >
            {match.finished ? "Result" : "Standings"}
          </button>
        </section>
      )}
      {isListOpen && match && !podium && (
        <Dialog title={roundText(match, view.phase)} onClose={() => setListOpen(false)}>
          <Standings match={match} view={view} class="standings-list" />
        </Dialog>
      )}
      {podium && (
        <Podium session={session} view={view} match={podium} onClose={() => setPodium(null)} />
      )}
    </>
  );
}

/**
 * Returns the finished match to show. It comes up once, and stays until it is closed or another
 * match starts, although the view drops it as soon as someone deals.
 */
function usePodium(session: TableSession, view: View) {
  const [podium, setPodium] = useState<MatchView | null>(null);
  const finished = view.match?.finished && !session.isCatchingUp.value ? view.match : null;
  const isOn = isMatchOn(view);
  useEffect(() => {
    if (isOn) {
      setPodium(null);
      session.storage.remove("podium");
    }
  }, [isOn]);
  useEffect(() => {
    if (!finished || session.storage.get("podium") === view.table) return;
    session.storage.set("podium", view.table);
    setTimeout(() => {
      if (session.view.value && !isMatchOn(session.view.value)) setPodium(finished);
    }, PODIUM_DELAY_MS);
  }, [!!finished]);
  return [podium, setPodium] as const;
}

function Podium({ session, view, match, onClose }: DialogProps & { match: MatchView }) {
  const names = match.standings.map(({ name }) => name);
  const playAgain = () => session.asHost("start", { rounds: match.rounds });
  return (
    <Dialog title="Match over" onClose={onClose}>
      <p class="podium-winner">
        <TextWithNames text={winnerText(match)} names={names} />
      </p>
      <Standings match={match} view={view} class="standings-podium" />
      {explanations(match, gameOf(view).hasChips).map((line) => (
        <p class="muted" key={line}>
          <TextWithNames text={line} names={names} />
        </p>
      ))}
      {isHost(view) ? (
        <Form submit="Play again" action={playAgain}>
          {null}
        </Form>
      ) : (
        typeof view.host === "number" && (
          <p>
            <Name>{seatName(view, view.host)}</Name> is the host, and can start another.
          </p>
        )
      )}
    </Dialog>
  );
}
