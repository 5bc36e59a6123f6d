import { nameAt } from "../felt/words";
import { gameOf } from "../games";
import type { Action, Advice, View } from "../protocol";
import { Name } from "../ui/Name";
import { type Coach, costOf } from "./Coach";
import { gain, mistakeText, percent } from "./words";

/** The hint that was asked for, or else the latest mistake of this round. */
export function Hint({ coach, view }: { coach: Coach; view: View }) {
  const [hint, mistake] = [coach.hint.value, coach.mistakeToShow(view)];
  return (
    <div class="coaching" aria-live="polite">
      {hint && <PlayValues advice={hint} view={view} />}
      {!hint && mistake && (
        <p class="mistake">
          {view.one_screen && (
            <>
              <Name>{nameAt(view, mistake.at.you?.seat ?? 0)}</Name>
              {": "}
            </>
          )}
          {mistakeText(view, mistake)}
        </p>
      )}
    </div>
  );
}

function PlayValues({ advice, view }: { advice: Advice; view: View }) {
  const values = (Object.entries(advice.values) as Array<[Action, number]>).sort(
    (a, b) => b[1] - a[1],
  );
  const widest = Math.max(0.25, ...values.map(([, value]) => Math.abs(value)));
  const isMixed = Object.values(advice.mix ?? {}).filter(Boolean).length > 1;
  const chances = [
    advice.bust !== null && `Next card busts you: ${percent(advice.bust)}`,
    advice.rival_bust !== null &&
      `${view.dealer ? "Dealer" : "Opponent"} busts: ${percent(advice.rival_bust)}`,
  ];
  return (
    <section class="hint" aria-label="Hint">
      <ul aria-label="Average gain of each play, in bets">
        {values.map(([play, value]) => (
          <li key={play} data-best={!costOf(play, advice)}>
            <span>
              {gameOf(view).plays[play]}
              {isMixed && ` ${percent(advice.mix?.[play] ?? 0)}`}
            </span>
            <span class="bar" data-negative={value < 0}>
              <span style={{ width: `${(Math.abs(value) / widest) * 50}%` }} />
            </span>
            <span>{gain(value)}</span>
          </li>
        ))}
      </ul>
      <div>
        <p>{advice.why}</p>
        <p class="muted">{chances.filter(Boolean).join(" · ")}</p>
      </div>
    </section>
  );
}
