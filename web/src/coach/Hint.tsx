import { nameAt } from "../felt/words";
import { gameOf } from "../games";
import type { Action, Advice, View } from "../protocol";
import type { Coach } from "./Coach";
import { gain, mistakeText, percent } from "./words";

/** The hint that was asked for, or else the latest mistake of this round. */
export function Hint({ coach, view }: { coach: Coach; view: View }) {
  const [hint, mistake] = [coach.hint.value, coach.mistake.value];
  return (
    <div class="coaching" aria-live="polite">
      {hint && <PlayValues advice={hint} view={view} />}
      {!hint && mistake?.at.round === view.round && (
        <p class="mistake">
          {view.one_screen && `${nameAt(view, mistake.at.you?.seat ?? 0)}: `}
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
  const chances = [
    advice.bust !== null && `Next card busts you: ${percent(advice.bust)}`,
    advice.rival_bust !== null &&
      `${view.dealer ? "Dealer" : "Opponent"} busts: ${percent(advice.rival_bust)}`,
  ];
  return (
    <section class="hint" aria-label="Hint">
      <ul aria-label="Average gain of each play, in bets">
        {values.map(([play, value]) => (
          <li key={play} data-best={play === advice.best}>
            <span>{gameOf(view).plays[play]}</span>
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
