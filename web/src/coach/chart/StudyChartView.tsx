import { useEffect, useRef, useState } from "preact/hooks";
import { gameOf } from "../../games";
import { HOTKEYS } from "../../games/MoveButton";
import type { Action, Place, StudyCell, StudyChart } from "../../protocol";
import { PlayValues } from "../Advice";
import type { Bet } from "../words";
import { ChartGrid, type GridCell } from "./ChartGrid";
import { type Found, findCell, playsText } from "./cells";
import "./print.css";

/** The bet that values are shown for, away from a hand. */
const EXAMPLE_BET = 100_00;

interface Props {
  chart: StudyChart;
  /** The hand that is being played. */
  present?: { place: Place; bet: Bet };
}

/** A whole chart, with its key, and the values of the cell that was last pressed. */
export function StudyChartView({ chart, present }: Props) {
  const { game, insurance } = chart;
  const [pressedPlace, press] = useState<Place>();
  const marked = present && findCell(chart, present.place);
  const pressed = pressedPlace ? findCell(chart, pressedPlace) : marked;
  const bet = gameOf(chart).hasChips ? (present?.bet ?? EXAMPLE_BET) : null;
  const charts = useRef<HTMLDivElement>(null);
  useEffect(() => {
    charts.current?.querySelector("[aria-current] button")?.scrollIntoView({ block: "nearest" });
  }, [marked?.cell]);
  const within = (title: string, found?: Found) => (found?.section === title ? found : undefined);
  return (
    <div class="study-chart" ref={charts}>
      <p>{chart.how_to_read}</p>
      <Legend chart={chart} />
      <div class="charts">
        {chart.sections.map((section) => (
          <ChartGrid
            key={section.title}
            section={section}
            cell={(row, column) => drawn(game, section.rows[row]?.cells[column])}
            marked={within(section.title, marked)}
            pressed={within(section.title, pressed)}
            onPress={(row, column) =>
              press({
                hand: section.rows[row]?.hands[0] ?? "",
                column: section.columns[column] ?? "",
              })
            }
          />
        ))}
      </div>
      {insurance && (
        <p class="chart-insurance" aria-current={marked?.cell === insurance || undefined}>
          <button
            type="button"
            class="link"
            onClick={() => press({ hand: "insurance", column: "" })}
          >
            Insurance: {playsText(game, insurance)}.
          </button>{" "}
          {insurance.why}
        </p>
      )}
      <p>{chart.long_run}</p>
      <div class="cell-values" role="status">
        {pressed ? (
          <CellValues game={game} found={pressed} bet={bet} isOwn={pressed.cell === marked?.cell} />
        ) : (
          <p class="muted">Press a cell for its reason, and what each play is worth.</p>
        )}
      </div>
    </div>
  );
}

function drawn(game: string, cell?: StudyCell): GridCell | null {
  const [first, second] = cell?.plays ?? [];
  if (!cell || !first) return null;
  const label = playsText(game, cell);
  if (cell.hit_chance) return { text: Math.round(cell.hit_chance * 100), label, play: "mix" };
  return { text: <Letters first={first} second={second} />, label, play: first };
}

function Letters({ first, second }: { first: Action; second?: Action }) {
  return (
    <>
      {HOTKEYS[first]}
      {second && <small>{HOTKEYS[second].toLowerCase()}</small>}
    </>
  );
}

function Legend({ chart }: { chart: StudyChart }) {
  const { plays } = gameOf(chart);
  const cells = chart.sections.flatMap(({ rows }) => rows.flatMap((row) => row.cells));
  const used = new Set(cells.flatMap((cell) => cell.plays));
  return (
    <ul class="legend">
      {[...used].map((play) => (
        <li key={play}>
          <span data-play={play} translate={false}>
            {HOTKEYS[play]}
          </span>{" "}
          {plays[play]}
        </li>
      ))}
      {used.has("double") && (
        <li>
          <span data-play="double" translate={false}>
            <Letters first="double" second="stand" />
          </span>{" "}
          Double, else stand: a small letter is for when the first play is not allowed
        </li>
      )}
      {cells.some((cell) => cell.hit_chance) && (
        <li>
          <span data-play="mix">%</span> How often to hit, at random
        </li>
      )}
    </ul>
  );
}

function CellValues(props: { game: string; found: Found; bet: Bet; isOwn: boolean }) {
  const { game, found, bet, isOwn } = props;
  const { cell, isRun } = found;
  return (
    <>
      <p>
        <strong>
          {cell.title}
          {isOwn && (isRun ? " (one of the hands in your cell)" : " (your cell)")}:{" "}
          {playsText(game, cell)}.
        </strong>{" "}
        {cell.why}
      </p>
      <PlayValues game={game} best={cell.plays[0] ?? "stand"} values={cell.values} bet={bet} />
    </>
  );
}
