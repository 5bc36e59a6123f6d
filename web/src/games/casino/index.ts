import { loggedReason } from "../../felt/words";
import { dollars } from "../../helpers/money";
import type { Game } from "../game";
import { Felt } from "./Felt";
import { headline, LEAST_BET } from "./headline";
import { Moves, PLAYS } from "./Moves";

export const casino: Game = {
  name: "casino",
  title: "Casino",
  players: "1 to 7 players",
  description: "The full game from a shoe: bet, double, split, insure and surrender.",
  lobbyCards: ["8H", "8S"],
  roundNoun: "Round",
  plays: { ...PLAYS, insure: "Insure", decline: "Decline" },
  hasChips: true,
  isHeadToHead: false,
  dealOrder:
    "A card to each player, the upcard, a second card each, any hole card, then every card drawn.",
  rules,
  headline,
  reason: loggedReason,
  Felt,
  Moves,
};

function rules(ofOptions: string[]): string[] {
  return [
    `Bets are ${dollars(LEAST_BET)} to $500.`,
    ...ofOptions,
    "Insurance costs half the bet and pays 2:1.",
  ];
}
