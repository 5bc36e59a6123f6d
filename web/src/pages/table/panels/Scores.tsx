import { STAKES, sumOf } from "../../../felt/amounts";
import { scoreText, seatName } from "../../../felt/words";
import { dollars } from "../../../helpers/money";
import type { View } from "../../../protocol";
import { Name } from "../../../ui/Name";

/** Everyone at the table, with the most chips or the best record first. */
export function Scores({ view }: { view: View }) {
  // What is still on the felt counts, so that betting changes nobody's place.
  const staked = (number: number) =>
    view.phase === "settled" ? 0 : sumOf(view.log, number, STAKES);
  const seated = view.seats
    .flatMap((seat, number) => {
      if (!seat || seat.left) return [];
      const { chips, score } = seat;
      return {
        seat,
        number,
        points: chips === null ? score.won - score.lost : chips + staked(number),
      };
    })
    .toSorted((a, b) => b.points - a.points);
  return (
    <ol class="scores">
      {seated.map(({ seat, number, points }) => (
        <li key={number}>
          <Name>{seatName(view, number)}</Name>{" "}
          {seat.chips !== null && <strong>{dollars(points)}</strong>}{" "}
          <span class="muted">{scoreText(seat.score)}</span>
        </li>
      ))}
    </ol>
  );
}
