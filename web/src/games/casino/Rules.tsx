import { dollars } from "../../helpers/money";
import type { View } from "../../protocol";
import { optionTexts } from "../../protocol/declarations";
import { LEAST_BET } from "./headline";

export function Rules({ view }: { view: View }) {
  return [
    `Bets are ${dollars(LEAST_BET)} to $500.`,
    ...optionTexts(view, "rule"),
    "Insurance costs half the bet and pays 2:1.",
  ].map((rule) => <li key={rule}>{rule}</li>);
}
