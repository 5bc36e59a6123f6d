import { useEffect, useState } from "preact/hooks";
import type { Headline } from "../../felt/words";
import { nameAt, namesIn, ownSeat } from "../../felt/words";
import { gameOf } from "../../games";
import { isolated } from "../../helpers/names";
import type { View } from "../../protocol";
import type { TableSession } from "../../session/TableSession";
import { TextWithNames } from "../../ui/Name";

/** The line that says whose turn it is or how the round ended, and any running clock. */
export function Status({ session, view }: { session: TableSession; view: View }) {
  const { text, detail, tone } = connectionHeadline(session) ?? gameOf(view).headline(view);
  const names = namesIn(view);
  return (
    <div class="status" data-tone={tone}>
      <p role="status">
        <strong>
          <TextWithNames text={text} names={names} />
        </strong>{" "}
        {detail && (
          <span>
            <TextWithNames text={detail} names={names} />
          </span>
        )}
      </p>
      {view.deadline !== null && session.isOnline.value && (
        <Countdown session={session} view={view} />
      )}
    </div>
  );
}

function connectionHeadline(session: TableSession): Headline | undefined {
  if (session.isSlow.value) return { text: "Sending…", detail: "The server is slow to answer." };
  if (session.isOnline.value) return undefined;
  const problem = session.shownConnection.value.problem.value;
  const kept = session.view.value?.you ? "Your seat is kept." : undefined;
  const detail = problem && problem.code !== "offline" ? problem.message : kept;
  return { text: "Reconnecting…", detail };
}

function Countdown({ session, view }: { session: TableSession; view: View }) {
  const [, redraw] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => redraw(performance.now()), 250);
    return () => clearInterval(timer);
  }, []);
  const stand = gameOf(view).plays.stand.toLowerCase();
  const stands =
    view.turn === ownSeat(view)
      ? `You ${stand}`
      : `${isolated(nameAt(view, view.turn ?? 0))} ${stand}s`;
  const labels = { deal: "Next hand", bets: "Bets close", insurance: "Insurance closes" };
  const label = { ...labels, called: stands, away: stands }[view.clock ?? "deal"];
  return (
    <p class="countdown" role="timer">
      <span>
        <TextWithNames text={`${label} in`} names={namesIn(view)} />
      </span>{" "}
      <strong>{`${session.secondsLeft} s`}</strong>
    </p>
  );
}
