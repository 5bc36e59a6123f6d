import type { Headline } from "../../felt/words";
import { loggedReason, resultHeadline, sentences, turnHeadline } from "../../felt/words";
import { isolated } from "../../helpers/names";
import type { View } from "../../protocol";
import { lazy } from "../../ui/lazy";
import type { Game, MovesProps } from "../game";
import { MoveButton } from "../MoveButton";
import { Felt } from "./Felt";
import { houseRulesApplied } from "./houseRules";

export const classic: Game = {
  name: "classic",
  title: "Classic",
  players: "1 or 2 players",
  description: "You and a friend against the dealer. No betting: just hit or stand.",
  lobbyCards: ["AS", "KH"],
  roundNoun: "Hand",
  plays: { hit: "Hit", stand: "Stand" },
  hasChips: false,
  isHeadToHead: false,
  dealOrder: "Two cards to each player in turn, two to the dealer, then every card drawn.",
  headline,
  reason: loggedReason,
  Felt,
  Moves,
  Rules: lazy(async () => (await import("./Rules")).Rules),
};

function headline(view: View): Headline {
  if (view.phase === "settled" || view.phase === "playing") {
    const plain = view.phase === "settled" ? resultHeadline(view) : turnHeadline(view);
    const rules = houseRulesApplied(view);
    return rules.length ? { ...plain, detail: sentences(plain.detail, ...rules) } : plain;
  }
  if (!view.you) return { text: "Waiting for the deal" };
  return { text: "Ready to deal", detail: whoMayDeal(view) };
}

function whoMayDeal(view: View): string {
  const other = view.seats.find((_, number) => number !== view.you?.seat);
  if (!other) return "Play alone, or wait for a friend.";
  if (other.bot) return "Deal when you like.";
  return other.connected
    ? "Either of you may deal."
    : `${isolated(other.name)} is away, and would sit this hand out.`;
}

function Moves({ session }: MovesProps) {
  return (
    <div class="moves">
      <MoveButton session={session} action="deal">
        Deal
      </MoveButton>
      <MoveButton session={session} action="hit">
        Hit
      </MoveButton>
      <MoveButton session={session} action="stand">
        Stand
      </MoveButton>
    </div>
  );
}
