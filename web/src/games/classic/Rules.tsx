import type { View } from "../../protocol";
import { optionTexts } from "../../protocol/declarations";

export function Rules({ view }: { view: View }) {
  return [
    "Get closer to 21 than the dealer without going over. Pictures count 10.",
    ...optionTexts(view, "rule"),
    "A dealer's Blackjack beats every hand, even a Blackjack.",
    "The dealer draws to 17 and stands on every 17.",
    "Equal totals push, even Blackjack against a drawn 21.",
    "One deck, shuffled before every hand.",
  ].map((rule) => <li key={rule}>{rule}</li>);
}
