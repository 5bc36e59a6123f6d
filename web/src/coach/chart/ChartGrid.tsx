import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import "./chart.css";

export interface GridSection {
  title: string;
  about?: string;
  row_heading: string;
  column_heading: string;
  columns: string[];
  rows: Array<{ label: string }>;
}

export interface GridCell {
  text: ComponentChildren;
  /** What a screen reader says for it. */
  label: string;
  /** The play that gives it its colour. */
  play?: string;
  tone?: string;
}

/** A cell, by the labels of its row and column. */
export interface GridPlace {
  row: string;
  column: string;
}

interface Props {
  section: GridSection;
  cell(row: number, column: number): GridCell | null;
  /** The cell of the hand that is being played. */
  marked?: GridPlace;
  pressed?: GridPlace;
  onPress?(row: number, column: number): void;
}

const STEPS: Record<string, [rows: number, columns: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** One section of a chart. With `onPress` it is one tab stop, and the arrow keys move within it. */
export function ChartGrid({ section, cell, marked, pressed, onPress }: Props) {
  const { rows, columns } = section;
  const [focused, setFocused] = useState<GridPlace>();
  const tabStop = [focused, marked].find((place) => rows.some(({ label }) => label === place?.row));

  function content(at: GridPlace, row: number, column: number, { text, label }: GridCell) {
    if (!onPress) return text;
    return (
      <button
        type="button"
        tabIndex={(tabStop ? isSame(at, tabStop) : row + column === 0) ? 0 : -1}
        aria-label={label}
        aria-pressed={pressed && isSame(at, pressed)}
        onFocus={() => setFocused(at)}
        onKeyDown={moveFocus}
        onClick={() => onPress(row, column)}
      >
        {text}
      </button>
    );
  }

  return (
    <table class="chart">
      <caption>
        {section.title} <span class="muted">{section.about}</span>
      </caption>
      <thead>
        <tr class="across">
          <td />
          <th scope="colgroup" colSpan={columns.length}>
            {section.column_heading}
          </th>
        </tr>
        <tr>
          <th scope="col">
            <span class="visually-hidden">{section.row_heading}</span>
          </th>
          {columns.map((column) => (
            <th key={column} scope="col">
              {column}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ label }, row) => (
          <tr key={label}>
            <th scope="row">{label}</th>
            {columns.map((name, column) => {
              const [shown, at] = [cell(row, column), { row: label, column: name }];
              return (
                <td
                  key={name}
                  data-play={shown?.play}
                  data-tone={shown?.tone}
                  aria-current={(marked && isSame(at, marked)) || undefined}
                  aria-label={onPress ? undefined : shown?.label}
                  translate={false}
                >
                  {shown && content(at, row, column, shown)}
                </td>
              );
            })}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function isSame(one: GridPlace, other: GridPlace): boolean {
  return one.row === other.row && one.column === other.column;
}

function moveFocus(event: KeyboardEvent): void {
  const step = STEPS[event.key];
  const cell = (event.currentTarget as Element).closest("td");
  const row = cell?.closest("tr");
  if (!step || !cell || !row) return;
  event.preventDefault();
  const next = row.closest("tbody")?.rows[row.sectionRowIndex + step[0]];
  next?.cells[cell.cellIndex + step[1]]?.querySelector("button")?.focus();
}
