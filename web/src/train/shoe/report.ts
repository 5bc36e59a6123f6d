/** Adds the server's checks of a shoe's rounds up. Money is in cents. */
import type { WrongPlay } from "../../protocol";
import type { ShoeState } from "./ShoeDrill";

export interface Errors {
  kind: string;
  count: number;
  /** What they lose on average, or null if they cost only through other errors. */
  cost: number | null;
}

export interface Report {
  bets: number;
  plays: number;
  counts: number;
  errors: Errors[];
  wrongPlays: WrongPlay[];
  /** These three are whole cents that add up to `net`. */
  expected: number;
  skill: number;
  luck: number;
  net: number;
}

export function report({ checked, counts }: Pick<ShoeState, "checked" | "counts">): Report {
  const wrongPlays = checked.flatMap((round) => round.wrong_plays);
  const kindOf = ({ flashcard, is_departure }: WrongPlay) =>
    flashcard.plays.includes("insure")
      ? "Insurance"
      : is_departure
        ? "Missed indices"
        : "Basic strategy";
  const costs = (kind: string, each: number[]) => ({
    kind,
    count: each.length,
    cost: Math.round(sum(each)),
  });
  const bets = (sign: number) =>
    checked.filter((r) => Math.sign(r.bet - r.right_bet) === sign).map((r) => r.bet_cost);
  const priced = [
    costs("Bets too small", bets(-1)),
    costs("Bets too large", bets(1)),
    ...["Basic strategy", "Missed indices", "Insurance"].map((kind) =>
      costs(
        kind,
        wrongPlays.filter((play) => kindOf(play) === kind).map(({ cost }) => cost),
      ),
    ),
  ];
  const miscounts = counts.filter(({ given, running }) => given !== running).length;
  const expected = Math.round(sum(checked.map((round) => round.expected)));
  const skill = 0 - sum(priced.map(({ cost }) => cost));
  const net = sum(checked.map((round) => round.net));
  return {
    bets: checked.length,
    plays: sum(checked.map((round) => round.plays)),
    counts: counts.length,
    errors: [...priced, { kind: "Counts wrong or skipped", count: miscounts, cost: null }],
    wrongPlays,
    expected,
    skill,
    luck: net - expected - skill,
    net,
  };
}

function sum(numbers: number[]): number {
  return numbers.reduce((total, each) => total + each, 0);
}
