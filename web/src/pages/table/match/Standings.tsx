import { gameOf } from "../../../games";
import type { MatchView, View } from "../../../protocol";
import { Name } from "../../../ui/Name";
import { pointsText } from "./words";
import "./match.css";

interface Props {
  match: MatchView;
  view: View;
  class: string;
}

/** A match's entrants, best first. The class lays them out as a line, a list or a podium. */
export function Standings({ match, view, class: style }: Props) {
  return (
    <ol class={`standings ${style}`} aria-label="Standings">
      {match.standings.map(({ seat, name, points, rank, gone }) => (
        <li key={seat} data-rank={rank} aria-current={!gone && seat === view.you?.seat}>
          <span class="standing-rank">{rank}</span>{" "}
          <span class="standing-name">
            <Name>{name}</Name>
            {gone && ` (${gone})`}
          </span>{" "}
          <strong>{pointsText(points, gameOf(view).hasChips)}</strong>
        </li>
      ))}
    </ol>
  );
}
