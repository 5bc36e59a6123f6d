import { useEffect, useState } from "preact/hooks";
import type { Headline } from "../../felt/words";
import { nameAt, ownSeat } from "../../felt/words";
import { gameOf } from "../../games";
import type { View } from "../../protocol";
import type { TableSession } from "../../session/TableSession";

/** The line that says whose turn it is or how the round ended, and any running clock. */
export function Status({ session, view }: { session: TableSession; view: View }) {
  const { text, detail, tone } = connectionHeadline(session) ?? gameOf(view).headline(view);
  return (
    <div class="status" data-tone={tone}>
      <p role="status">
        <strong>{text}</strong> {detail && <span>{detail}</span>}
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
  const detail = problem && problem.code !== "offline" ? problem.message : "Your seat is kept.";
  return { text: "Reconnecting…", detail };
}

function Countdown({ session, view }: { session: TableSession; view: View }) {
  const [, redraw] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => redraw(performance.now()), 250);
    return () => clearInterval(timer);
  }, []);
  const since = (performance.now() - session.shownConnection.value.receivedAt) / 1000;
  const left = Math.max(0, Math.ceil((session.view.value?.deadline ?? 0) - since));
  const stands =
    view.turn === ownSeat(view) ? "You stand" : `${nameAt(view, view.turn ?? 0)} stands`;
  const labels = { deal: "Next hand", bets: "Bets close", insurance: "Insurance closes" };
  const label = { ...labels, called: stands, away: stands }[view.clock ?? "deal"];
  return (
    <p class="countdown" role="timer">
      <span>{label} in</span> <strong>{left} s</strong>
    </p>
  );
}
