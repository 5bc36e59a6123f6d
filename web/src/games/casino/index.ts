import type { Headline } from "../../felt/words";
import { loggedReason, ownSeat, resultHeadline, turnHeadline } from "../../felt/words";
import type { View } from "../../protocol";
import type { Game } from "../game";
import { Felt } from "./Felt";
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
  fitsOneScreen: false,
  dealOrder:
    "A card to each player, the upcard, a second card each, any hole card, then every card drawn.",
  rules,
  headline,
  reason: loggedReason,
  Felt,
  Moves,
};

function rules(ofOptions: string[]): string[] {
  return ["Bets are $5 to $500.", ...ofOptions, "Insurance costs half the bet and pays 2:1."];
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
