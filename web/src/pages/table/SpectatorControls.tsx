import { isAway } from "../../felt/words";
import type { View } from "../../protocol";
import { isMatchOn } from "../../protocol";
import type { TableSession } from "../../session/TableSession";
import { KeyButton } from "../../ui/KeyButton";

/** Why the viewer is watching, and the way to a seat if there may be one. */
export function SpectatorControls({ session }: { session: TableSession }) {
  const view = session.view.value;
  if (!view) return null;
  const loss = session.shownConnection.value.loss.value;
  const isElsewhere = loss?.reason === "elsewhere";
  const [why, maySit] = seating(view);
  return (
    <div class="moves watching">
      <p>You are watching. {loss?.message ?? why}</p>
      <a class="button" href={`/tv/${view.table}`}>
        TV view
      </a>
      {(isElsewhere || (maySit && loss?.reason !== "removed")) && (
        <KeyButton class="move" onPress={() => session.sit()}>
          {isElsewhere ? "Take it back" : "Take a seat"}
        </KeyButton>
      )}
    </div>
  );
}

function seating(view: View): [why: string, maySit: boolean] {
  if (isMatchOn(view)) return ["Newcomers can sit down when the match is over.", false];
  if (view.locked) return ["The host has locked the table.", false];
  if (view.seats.includes(null)) return ["A seat is free.", true];
  const isAnyAway = view.seats.some((seat) => isAway(seat) && !seat?.left);
  return isAnyAway
    ? ["The table is full, but you can have a seat whose player has been away for 5 minutes.", true]
    : ["The table is full.", false];
}
