import type { Headline } from "../../felt/words";
import { loggedReason, ownSeat, resultHeadline, turnHeadline } from "../../felt/words";
import type { Options, View } from "../../protocol";
import type { Game, OptionField } from "../game";
import { Felt } from "./Felt";
import { Moves, PLAYS } from "./Moves";

const numbers = (...values: number[]): OptionField["choices"] => values.map((n) => [n, `${n}`]);

export const casino: Game = {
  name: "casino",
  title: "Casino",
  players: "1 to 7 players",
  description: "The full game from a shoe: bet, double, split, insure and surrender.",
  lobbyCards: ["8H", "8S"],
  roundNoun: "Round",
  plays: { ...PLAYS, insure: "Insure", decline: "Decline" },
  hasChips: true,
  fitsOneScreen: false,
  options: [
    { name: "decks", label: "Decks", initial: 6, choices: numbers(1, 2, 4, 6, 8) },
    {
      name: "blackjack_pays",
      label: "Blackjack pays",
      initial: "3:2",
      choices: [
        ["3:2", "3:2"],
        ["6:5", "6:5"],
      ],
    },
    { name: "max_hands", label: "Split up to", initial: 4, choices: numbers(2, 3, 4) },
    { name: "hit_soft_17", label: "Dealer hits soft 17", initial: false },
    { name: "double_after_split", label: "Double after a split", initial: true },
    { name: "surrender", label: "Late surrender", initial: true },
  ],
  dealOrder:
    "A card to each player, the upcard, a second card each, the hole card, then every card drawn. The presets are for one player.",
  presets: [
    {
      name: "Splitting",
      stacks: ["8S 6D 8H 10C 8D 3C 10S 10H 9C 7S"],
      tip: "Split the 8s, split again, then double on 11.",
    },
    { name: "Split Aces", stacks: ["AS 9D AH 10C KS 7H"], tip: "One card each, and 21 pays 1:1." },
    { name: "Doubling", stacks: ["6S 5D 5H 10C 10S 4H"], tip: "Double on 11." },
    {
      name: "Insurance",
      stacks: ["10S AD 9H KC 10H AC 10D 7S"],
      tip: "The dealer has Blackjack in the first round, and not in the second.",
    },
    { name: "Surrender", stacks: ["10S 10D 6H QC"], tip: "Give up half on 16 against a 10." },
  ],
  rules,
  headline,
  reason: loggedReason,
  Felt,
  Moves,
};

function rules(options: Options): string[] {
  return [
    `Bets are $5 to $500. Wins pay 1:1, and Blackjack pays ${options.blackjack_pays}.`,
    `The dealer ${options.hit_soft_17 ? "hits" : "stands on"} soft 17, and checks for Blackjack under an Ace or a ten.`,
    `Double on any first two cards, ${options.double_after_split ? "even" : "but not"} after a split.`,
    `Split equal values into up to ${options.max_hands} hands. Split Aces get one card each.`,
    options.surrender ? "Surrender your first two cards for half the bet." : "No surrender.",
    "Insurance costs half the bet and pays 2:1.",
    `${options.decks}-deck shoe, reshuffled once three quarters is dealt.`,
  ];
}

function headline(view: View): Headline {
  if (view.phase === "playing") return turnHeadline(view);
  if (view.phase === "settled" && view.seats[ownSeat(view) ?? -1]?.hands.length) {
    return resultHeadline(view);
  }
  const actions = view.you?.actions ?? [];
  if (view.phase === "insurance") {
    return actions.includes("insure")
      ? { text: "Insurance?", detail: "Half your bet, at 2:1", tone: "act" }
      : { text: "Waiting for insurance" };
  }
  if (actions.includes("rebuy")) return { text: "Out of chips", detail: "Rebuy to play on." };
  if (actions.includes("bet")) return { text: "Place your bet", tone: "act" };
  const slow = view.seats.filter((seat) => seat?.connected && !seat.hands.length);
  const whom = slow.length === 1 ? `${slow[0]?.name} to bet` : "bets";
  return view.phase === "settled" ? resultHeadline(view) : { text: `Waiting for ${whom}` };
}
