/** What the whole-shoe drill says of a bet, a play and a count. */
import { signed } from "../../coach/words";
import { dollars } from "../../helpers/money";
import type { CheckedRound, WrongPlay } from "../../protocol";
import { positionName } from "../words";
import type { CountAnswer } from "./state";

const [RIGHT, WRONG] = ["✓\u00a0", "✗\u00a0"];

export function roundVerdicts({
  bet,
  right_bet,
  count_before,
  wrong_plays,
}: CheckedRound): string[] {
  const errors = wrong_plays.map((play) => WRONG + correction(play));
  if (bet !== right_bet) {
    errors.unshift(
      `${WRONG}The true count was ${signed(count_before.true)}, so the right bet was ${dollars(right_bet)}.`,
    );
  }
  return errors.length ? errors : [`${RIGHT}Bet and played right.`];
}

export function countVerdict({ given, running }: CountAnswer): string {
  const mark = given === null ? "" : given === running ? RIGHT : WRONG;
  return `${mark}The running count is ${signed(running)}.`;
}

export function correction({ flashcard, played }: WrongPlay): string {
  const count = signed(flashcard.true_count ?? 0);
  return `${positionName(flashcard)} at a true count of ${count}: ${flashcard.best}, not ${played}.`;
}
