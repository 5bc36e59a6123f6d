import { untracked, useSignalEffect } from "@preact/signals";
import { useEffect, useMemo, useState } from "preact/hooks";
import { signed } from "../../coach/words";
import { dollars } from "../../helpers/money";
import type { View } from "../../protocol";
import { browserStorage } from "../../session/browser";
import type { TableSession } from "../../session/TableSession";
import { progress } from "../browser";
import { Score } from "../progress/Score";
import { CountDialog } from "./CountDialog";
import { ReportDialog } from "./ReportDialog";
import { ShoeDrill } from "./ShoeDrill";
import { isDrilled, type ShoeState } from "./state";
import { shoeDrillName } from "./storedName";
import { countVerdict, roundVerdicts } from "./verdicts";
import "./shoe.css";

const DECK = 52;

interface Props {
  session: TableSession;
  view: View;
}

/** The whole-shoe drill at its table: a line above the felt, the count's question and the report. */
export function ShoeNote(props: Props) {
  const kept = browserStorage.get<ShoeState>(shoeDrillName(props.view.table));
  return kept && isDrilled(kept, props.view) ? <Drill {...props} /> : null;
}

function Drill({ session, view }: Props) {
  const drill = useMemo(
    () => new ShoeDrill(view.table, browserStorage, new Score("shoe", progress)),
    [session],
  );
  useEffect(() => () => drill.stop(), [drill]);
  useSignalEffect(() => {
    const latest = session.view.value;
    if (latest) untracked(() => drill.follow(latest));
  });
  const [showsReport, showReport] = useState(false);
  /** The round after which the count was last asked for. */
  const [countedAt, setCountedAt] = useState(0);

  const state = drill.state.value;
  const isShown = !session.isCatchingUp.value && view.round === state.round;
  const isChecked = isShown && !state.unchecked.length;
  const asksCount = isChecked && drill.wantsCount(view);
  const isFinished = isChecked && state.isOver && !asksCount;
  useEffect(() => showReport(isFinished), [isFinished]);

  function answerCount(count: number | null) {
    drill.answerCount(count);
    setCountedAt(state.round);
  }

  const [round, count] = [state.checked.at(-1), state.counts.at(-1)];
  const verdicts = [
    ...(isChecked && round && !asksCount ? roundVerdicts(round) : []),
    ...(isChecked && count && countedAt === state.round ? [countVerdict(count)] : []),
  ];
  return (
    <div class="note shoe-note">
      <div>
        <p>
          <strong>Ramp</strong>
          {state.ramp.map((bet, count) => (
            <span key={count}>
              <span class="muted">{rampLabel(count, state.ramp.length)}</span> {dollars(bet)}{" "}
            </span>
          ))}
          <span class="muted">{decksLeft(view)}</span>
        </p>
        <p aria-live="polite">{drill.problem.value || verdicts.join(" ")}</p>
      </div>
      <button type="button" onClick={() => showReport(true)}>
        Report
      </button>
      {asksCount && <CountDialog view={view} onAnswer={answerCount} />}
      {showsReport && !asksCount && (
        <ReportDialog state={state} onClose={() => showReport(false)} />
      )}
    </div>
  );
}

/** A phone's felt has no room to say how far the shoe has gone, and a true count needs that. */
function decksLeft({ shoe }: View): string {
  if (!shoe) return "";
  const cards = shoe.dealt < shoe.cut ? shoe.size - shoe.dealt : shoe.size;
  return `${(cards / DECK).toFixed(1)}\u00a0decks\u00a0left`;
}

function rampLabel(count: number, steps: number): string {
  return count === 0 ? "≤0" : count === steps - 1 ? `≥${count}` : signed(count);
}
