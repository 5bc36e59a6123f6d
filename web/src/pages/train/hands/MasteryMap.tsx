/** Maps of what is mastered. A cell shows its answer only once it is, and asks its hand when pressed. */
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { ChartGrid } from "../../../coach/chart/ChartGrid";
import { signed } from "../../../coach/words";
import { HOTKEYS } from "../../../games/MoveButton";
import type { Cell } from "../../../protocol";
import { progress } from "../../../train/browser";
import type { Quiz } from "../../../train/Quiz";
import { type Standing, standingOf } from "../../../train/schedule";
import { playName } from "../../../train/words";
import { TimedCheckbox } from "./Flashcards";

const MARKS: Record<Standing, string> = { new: "·", missed: "✗", learning: "○", mastered: "✓" };

/** The strategy chart itself, filling in as it is learned. */
export function ChartMap({ quiz }: { quiz: Quiz }) {
  const sections = useMemo(() => laidOut(quiz.cells), [quiz]);
  return (
    <MapPanel cells={quiz.cells}>
      <div class="charts">
        {sections.map((section) => (
          <SectionMap key={section.title} quiz={quiz} section={section} />
        ))}
      </div>
    </MapPanel>
  );
}

/** It is drawn again only if one of its cells has changed, so that the next hand is not kept waiting. */
function SectionMap({
  quiz,
  section,
}: {
  quiz: Quiz;
  section: ReturnType<typeof laidOut>[number];
}) {
  const { grid } = section;
  const standings = grid.flat().map(standingFor).join();
  return useMemo(
    () => (
      <ChartGrid
        section={section}
        cell={(row, column) => chartCell(grid[row]?.[column])}
        onPress={(row, column) => practise(quiz, grid[row]?.[column])}
      />
    ),
    [section, standings],
  );
}

export function ListMap({ quiz, cells }: { quiz: Quiz; cells: Cell[] }) {
  return (
    <MapPanel cells={cells}>
      <ul class="list-map">
        {cells.map((cell) => {
          const standing = standingFor(cell);
          return (
            <li key={cell.key}>
              <button type="button" data-tone={standing} onClick={() => practise(quiz, cell)}>
                {cell.row === "insurance" ? "Insurance" : `${cell.row} v ${cell.column}`}
                {cell.index !== null && <small>{cell.plays.toSorted().join(" or ")}</small>}
                <small>{standing === "mastered" ? answerTo(cell) : standing}</small>
              </button>
            </li>
          );
        })}
      </ul>
    </MapPanel>
  );
}

function MapPanel({ cells, children }: { cells: Cell[]; children: ComponentChildren }) {
  const mastered = cells.filter((cell) => standingFor(cell) === "mastered").length;
  return (
    <section class="panel mastery" aria-labelledby="mastery-title">
      <h2 id="mastery-title">
        {mastered} of {cells.length} mastered
      </h2>
      <p class="muted">
        Quick right answers master a cell, and it then shows its play. Press one to be asked it.
      </p>
      <ul class="legend">
        {Object.entries(MARKS).map(([standing, mark]) => (
          <li key={standing}>
            <span data-tone={standing} aria-hidden="true">
              {mark}
            </span>{" "}
            {standing}
          </li>
        ))}
      </ul>
      {children}
      <TimedCheckbox />
    </section>
  );
}

function standingFor(cell: Cell): Standing {
  return standingOf(progress.cells.value.get(cell.key));
}

function practise(quiz: Quiz, cell: Cell | undefined): void {
  quiz.ask(cell);
  document.querySelector(".drill")?.scrollIntoView({ block: "nearest" });
}

function answerTo({ plays, index }: Cell): string {
  const names = plays.map(playName);
  return index === null ? names.join() : `${names[1]} from ${signed(index)}`;
}

function chartCell(cell: Cell | undefined) {
  if (!cell) return null;
  // Peeking keeps the grid from being drawn again for every answer.
  const standing = standingOf(progress.cells.peek().get(cell.key));
  const [play = "hit"] = cell.plays;
  const isMastered = standing === "mastered";
  return {
    text: isMastered ? HOTKEYS[play] : MARKS[standing],
    label: isMastered ? `mastered: ${play}` : standing,
    tone: standing,
  };
}

/** Arranges cells, which come in the chart's order, in its sections and rows. */
function laidOut(cells: Cell[]) {
  const distinct = (among: Cell[], field: "section" | "row" | "column") => [
    ...new Set(among.map((cell) => cell[field])),
  ];
  return distinct(cells, "section").map((title) => {
    const own = cells.filter(({ section }) => section === title);
    const labels = distinct(own, "row");
    return {
      title,
      row_heading: "Your hand",
      column_heading: "Dealer's upcard",
      columns: distinct(own, "column"),
      rows: labels.map((label) => ({ label })),
      grid: labels.map((label) => own.filter(({ row }) => row === label)),
    };
  });
}
