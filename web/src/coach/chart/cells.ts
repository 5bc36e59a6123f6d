/** Finds and words the cells of a study chart. */
import { gameOf } from "../../games";
import type { Place, StudyCell, StudyChart } from "../../protocol";
import type { Options } from "../../protocol/declarations";
import { percent } from "../words";

export interface Found {
  /** The section's title and the row's label, which insurance has none of. */
  section?: string;
  row: string;
  column: string;
  cell: StudyCell;
  /** Whether the row is a run of totals, of which the cell speaks of only one. */
  isRun?: boolean;
}

export function studyPath(game: string, options: Options): string {
  return `/api/strategy/${game}/study?options=${encodeURIComponent(JSON.stringify(options))}`;
}

export function findCell(chart: StudyChart, { hand, column }: Place): Found | undefined {
  if (hand === "insurance" && chart.insurance) return { row: hand, column, cell: chart.insurance };
  for (const { title, rows, columns } of chart.sections) {
    const row = rows.find(({ hands }) => hands.includes(hand));
    const cell = row?.cells[columns.indexOf(column)];
    if (row && cell)
      return { section: title, row: row.label, column, cell, isRun: row.hands.length > 1 };
  }
  return undefined;
}

/** Says what a cell says to do, as in "Double, else Stand". */
export function playsText(game: string, { plays, hit_chance }: StudyCell): string {
  const names = gameOf({ game }).plays;
  if (hit_chance) return `${names.hit} ${percent(hit_chance)} of the time, else ${names.stand}`;
  return plays.map((play) => names[play]).join(", else ");
}
