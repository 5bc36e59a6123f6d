import type { Box, Point } from "../layout/box";
import { centreOf, styleOf, variablesOf } from "../layout/box";
import { ChipStack } from "./ChipStack";

interface WagerProps {
  circle: Box;
  /** The cents staked, or 0 for an empty circle. */
  bet: number;
  /** The cents won or lost, once the hand is settled. */
  net?: number | null;
  /** The cents of a next bet that is being built. */
  draft?: number;
  /** Where the player's chips come from and go back to. */
  home: Point;
  /** Where lost chips go and winnings come from. */
  bank: Point;
}

/** A betting circle. Its chips arrive from the player, and leave for whoever won them. */
export function Wager({ circle, bet, net = null, draft = 0, home, bank }: WagerProps) {
  const { x, y } = centreOf(circle);
  const way = (name: string, to: Point) => variablesOf(name, { x: to.x - x, y: to.y - y });
  const [won, lost] = [Math.max(0, net ?? 0), Math.max(0, -(net ?? 0))];
  return (
    <span
      class="wager"
      data-ring={circle.width >= 36}
      style={{ ...styleOf(circle), ...way("home", home), ...way("bank", bank) }}
    >
      {net === null ? (
        <ChipStack key={bet} cents={bet} class="stack-staked" />
      ) : (
        <>
          <ChipStack cents={bet - lost} class="stack-kept" />
          <ChipStack cents={lost} class="stack-lost" />
          <ChipStack cents={won} class="stack-won" />
        </>
      )}
      <ChipStack key={`draft ${draft}`} cents={draft} class="stack-draft" />
    </span>
  );
}
