import { useState } from "preact/hooks";
import { clearName, seatName } from "../../../felt/words";
import { gameOf } from "../../../games";
import type { MatchView, View } from "../../../protocol";
import { isHost } from "../../../protocol";
import { Dialog } from "../../../ui/Dialog";
import { Form } from "../../../ui/Form";
import { Name, TextWithNames } from "../../../ui/Name";
import type { DialogProps, TableProps } from "../props";
import { Standings } from "./Standings";
import { explanations, roundText, winnerText } from "./words";

/** The bar with the round and the standings, and the podium when the match ends. */
export function Match({ session, view }: TableProps) {
  const { shown } = session.podium;
  const [match, podium] = [view.match, shown.value].map(
    (each) => each && withClearNames(each, view),
  );
  const [isListOpen, setListOpen] = useState(false);

  function showStandings() {
    if (view.match?.finished) shown.value = view.match;
    else setListOpen(true);
  }

  return (
    <>
      {match && (
        <section class="note match-bar" aria-label="Match">
          <strong>{match.finished ? "Match over" : roundText(match, view.phase)}</strong>
          <Standings match={match} view={view} class="standings-line" />
          <button type="button" onClick={showStandings}>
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
        <Podium session={session} view={view} match={podium} onClose={() => (shown.value = null)} />
      )}
    </>
  );
}

function withClearNames(match: MatchView, view: View): MatchView {
  const { standings } = match;
  return {
    ...match,
    standings: standings.map((each) => ({ ...each, name: clearName(view, each, standings) })),
  };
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
