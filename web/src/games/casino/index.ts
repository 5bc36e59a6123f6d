import { loggedReason } from "../../felt/words";
import { lazy } from "../../ui/lazy";
import type { Game } from "../game";
import { Felt } from "./Felt";
import { headline } from "./headline";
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
  headline,
  reason: loggedReason,
  Felt,
  Moves,
  Rules: lazy(async () => (await import("./Rules")).Rules),
};
