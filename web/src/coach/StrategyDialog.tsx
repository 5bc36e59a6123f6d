import { gameOf } from "../games";
import { HOTKEYS } from "../games/MoveButton";
import type { Action, Chart, ChartSection, View } from "../protocol";
import { Dialog } from "../ui/Dialog";
import { LoadingStatus } from "../ui/LoadingStatus";
import { useJson } from "../ui/useJson";
import { percent } from "./words";

export function StrategyDialog({ view, onClose }: { view: View; onClose(): void }) {
  const options = encodeURIComponent(JSON.stringify(view.options));
  const loaded = useJson<Chart>(`/api/strategy/${view.game}?options=${options}`);
  const chart = loaded.data;
  const { plays, title } = gameOf(view);
  const used = new Set(chart?.sections.flatMap(({ rows }) => rows.flatMap((row) => row.plays)));
  const isMixed = chart?.sections.some(({ rows }) => rows.some((row) => row.hit_chances?.length));
  return (
    <Dialog title={`Best play at this ${title} table`} onClose={onClose} wide>
      {chart ? (
        <>
          <p>{chart.summary}</p>
          <ul class="legend">
            {[...used].flatMap((play) =>
              play ? (
                <li key={play}>
                  <span data-play={play} translate={false}>
                    {HOTKEYS[play]}
                  </span>{" "}
                  {plays[play]}
                </li>
              ) : (
                []
              ),
            )}
            {isMixed && (
              <li>
                <span data-play="mix">%</span> How often to hit, at random
              </li>
            )}
          </ul>
          <div class="charts">
            {chart.sections.map((section) => (
              <Section key={section.title} section={section} names={plays} />
            ))}
          </div>
          <p class="muted">{chart.note}</p>
        </>
      ) : (
        <LoadingStatus loaded={loaded}>Working it out for these rules…</LoadingStatus>
      )}
    </Dialog>
  );
}

interface SectionProps {
  section: ChartSection;
  names: Partial<Record<Action, string>>;
}

function Section({ section, names }: SectionProps) {
  return (
    <table class="chart">
      <caption>
        {section.title} <span class="muted">{section.column_heading} across</span>
      </caption>
      <thead>
        <tr>
          <th scope="col">
            <span class="visually-hidden">{section.row_heading}</span>
          </th>
          {section.columns.map((column) => (
            <th key={column} scope="col">
              {column}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {section.rows.map(({ label, plays, hit_chances }) => (
          <tr key={label}>
            <th scope="row">{label}</th>
            {plays.map((play, column) => (
              <Cell key={column} play={play} hitChance={hit_chances?.[column]} names={names} />
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

interface CellProps extends Pick<SectionProps, "names"> {
  play: Action | null;
  /** How often to hit, in a cell where hitting and standing are both right. */
  hitChance?: number | null;
}

function Cell({ play, hitChance, names }: CellProps) {
  if (hitChance) {
    const label = `${names.hit} ${percent(hitChance)} of the time, otherwise ${names.stand}`;
    return (
      <td data-play="mix" aria-label={label}>
        {Math.round(hitChance * 100)}
      </td>
    );
  }
  return (
    <td data-play={play} aria-label={play ? names[play] : undefined} translate={false}>
      {play && HOTKEYS[play]}
    </td>
  );
}
