import { useState } from "preact/hooks";
import { gameOf } from "../games";
import type { View } from "../protocol";
import { type Coach, isSharedInSecret } from "./Coach";
import { StrategyDialog } from "./StrategyDialog";
import { percent } from "./words";

export function CoachPanel({ coach, view }: { coach: Coach; view: View }) {
  const [showsChart, showChart] = useState(false);
  const [right, all] = coach.accuracy.value;
  const { finding } = gameOf(view);
  return (
    <section class="panel" aria-labelledby="coach-title">
      <h2 id="coach-title">Coach</h2>
      {view.coach ? (
        <div class="row spread">
          {view.you && (
            <label class="check">
              <input
                type="checkbox"
                checked={coach.isOn.value}
                onChange={(event) => coach.setOn(event.currentTarget.checked)}
              />
              Coach me
            </label>
          )}
          <button type="button" onClick={() => showChart(true)}>
            Strategy chart
          </button>
        </div>
      ) : (
        <p class="muted">The coach is off at this table.</p>
      )}
      {view.coach && finding && <p class="muted">{finding}</p>}
      {coach.hint.value && (
        <p class="muted">
          The hint's figures are average gains, where a win counts +1 and a loss −1.
        </p>
      )}
      {view.coach && coach.isOn.value && !isSharedInSecret(view) && all > 0 && (
        <p class="accuracy">
          Accuracy {percent(right / all)}: {right} of {all} plays were the best.
        </p>
      )}
      {showsChart && <StrategyDialog view={view} onClose={() => showChart(false)} />}
    </section>
  );
}
