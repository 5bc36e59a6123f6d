import { useJson } from "../connection/http";
import type { Game } from "../games/game";
import { signedDollars } from "../money";
import type { Point } from "../protocol";
import { Pending } from "../ui/Page";
import { token } from "./session";
import { when } from "./when";

/** A line of net chips, or of hands won less hands lost, round by round. */
export function Progress({ game, revision }: { game: Game; revision: string }) {
  const loaded = useJson<{ points: Point[] }>(
    `/api/me/progress/${game.name}`,
    token.value,
    revision,
  );
  if (!loaded.data) return <Pending loaded={loaded} />;
  const { points } = loaded.data;
  const [first, last] = [points[0], points.at(-1)];
  if (!first || !last) return <p class="muted">Finish a {game.title} hand to start the chart.</p>;

  const heightOf = (point: Point) => (game.hasChips ? point.net : point.lead);
  const spell = game.hasChips ? signedDollars : (n: number) => (n > 0 ? `+${n}` : `${n}`);
  const heights = points.map(heightOf);
  const [low, high] = [Math.min(0, ...heights), Math.max(0, ...heights)];
  const y = (height: number) => (high === low ? 50 : (100 * (high - height)) / (high - low));
  const line = points.map((point) => `${(100 * point.number) / last.number},${y(heightOf(point))}`);
  const measure = game.hasChips ? "Net chips" : "Hands won less hands lost";
  const rounds = `${last.number.toLocaleString()} ${last.number === 1 ? "round" : "rounds"}`;
  const summary = `${measure}: ${spell(heightOf(last))} after ${rounds}`;
  return (
    <figure class="progress">
      <div class="progress-scale" aria-hidden="true">
        <span>{spell(high)}</span>
        <span>{spell(low)}</span>
      </div>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" role="img" aria-label={summary}>
        <polygon points={`0,${y(0)} ${line.join(" ")} 100,${y(0)}`} />
        <line x1="0" x2="100" y1={y(0)} y2={y(0)} />
        <polyline points={`0,${y(0)} ${line.join(" ")}`} />
      </svg>
      <p class="row spread muted">
        <span>{when(first.finished_at)}</span>
        <span>{when(last.finished_at)}</span>
      </p>
      <figcaption>{summary}</figcaption>
    </figure>
  );
}
