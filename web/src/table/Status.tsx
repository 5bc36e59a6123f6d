import { useEffect, useState } from "preact/hooks";
import type { Sitting } from "../connection/Sitting";
import { gameOf } from "../games";
import type { View } from "../protocol";
import { type Headline, nameAt, ownSeat } from "./words";

/** Whose turn it is or how the round ended, in words, and any clock that is running. */
export function Status({ sitting, view }: { sitting: Sitting; view: View }) {
  const { text, detail, tone } = connectionHeadline(sitting) ?? gameOf(view).headline(view);
  return (
    <div class="status" data-tone={tone}>
      <p role="status">
        <strong>{text}</strong> {detail && <span>{detail}</span>}
      </p>
      {view.deadline !== null && sitting.isOnline.value && (
        <Countdown sitting={sitting} view={view} />
      )}
    </div>
  );
}

function connectionHeadline(sitting: Sitting): Headline | undefined {
  if (sitting.isSlow.value) return { text: "Sending…", detail: "The server is slow to answer." };
  if (sitting.isOnline.value) return undefined;
  const problem = sitting.front.value.problem.value;
  const detail = problem && problem.code !== "offline" ? problem.message : "Your seat is kept.";
  return { text: "Reconnecting…", detail };
}

function Countdown({ sitting, view }: { sitting: Sitting; view: View }) {
  const [, redraw] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => redraw(performance.now()), 250);
    return () => clearInterval(timer);
  }, []);
  const since = (performance.now() - sitting.front.value.receivedAt) / 1000;
  const left = Math.max(0, Math.ceil((sitting.view.value?.deadline ?? 0) - since));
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
