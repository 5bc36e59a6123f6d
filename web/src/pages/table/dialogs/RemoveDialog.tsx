import { seatName } from "../../../felt/words";
import { isolated } from "../../../helpers/names";
import { isLive } from "../../../protocol";
import { confirm } from "../../../ui/Confirm";
import { Dialog } from "../../../ui/Dialog";
import { Name } from "../../../ui/Name";
import { notify, notifyRefusal } from "../../../ui/Notice";
import { removableSeats } from "../permissions";
import type { DialogProps } from "../props";

/** The list of players, from which the host picks one to remove and is then asked to confirm. */
export function RemoveDialog({ session, view, onClose }: DialogProps) {
  async function remove(number: number) {
    const seat = view.seats[number];
    const lines = [
      isLive(view) && seat?.hands.length ? "This hand is played out first." : "",
      seat?.bot ? "Its seat becomes free." : "They lose their seat and chips, and can only watch.",
    ];
    const title = `Remove ${isolated(seatName(view, number))}?`;
    onClose();
    if (!(await confirm({ title, lines: lines.filter(Boolean), yes: "Remove", no: "Cancel" })))
      return;
    // Someone else may have taken the seat while the question was open.
    if (session.view.value?.seats[number]?.name !== seat?.name) notify("That player has gone.");
    else await session.asHost("remove", { seat: number }).catch(notifyRefusal);
  }

  return (
    <Dialog title="Remove a player" onClose={onClose}>
      {removableSeats(view).map((number) => (
        <button key={number} type="button" onClick={() => remove(number)}>
          <Name>{seatName(view, number)}</Name>
        </button>
      ))}
    </Dialog>
  );
}
