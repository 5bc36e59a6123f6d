import type { Action } from "../../protocol";
import type { MovesProps } from "../game";
import { MoveButton } from "../MoveButton";
import { Betting } from "./Betting";

export const PLAYS = {
  hit: "Hit",
  stand: "Stand",
  double: "Double",
  split: "Split",
  surrender: "Surrender",
};

export function Moves({ session, view }: MovesProps) {
  const range = view.you?.bet_range;
  if (range && !session.isCatchingUp.value) return <Betting session={session} range={range} />;
  let moves = Object.entries(PLAYS).filter(([play]) => play !== "surrender" || view.options[play]);
  if (session.canAct("rebuy")) moves = Object.entries({ rebuy: "Rebuy" });
  if (view.phase === "insurance") moves = Object.entries({ insure: "Insure", decline: "Decline" });
  return (
    <div class="moves plays">
      {moves.map(([action, label]) => (
        <MoveButton key={action} session={session} action={action as Action}>
          {label}
        </MoveButton>
      ))}
    </div>
  );
}
