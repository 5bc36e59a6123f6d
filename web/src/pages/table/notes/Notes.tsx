import { ProofWarning } from "../../../proof/ProofMark";
import { seatOfViewer } from "../../../protocol";
import { tables } from "../../../session/browser";
import { Name } from "../../../ui/Name";
import { notifyRefusal } from "../../../ui/Notice";
import { Match } from "../match/Match";
import type { TableProps } from "../props";
import { missedText } from "./missedText";
import { NameNudge } from "./NameNudge";
import { PresetNote } from "./PresetNote";
import { WaitingNote } from "./WaitingNote";

/** The lines above the felt. They take room from the felt alone, so no button moves for them. */
export function Notes(props: TableProps) {
  return (
    <div class="notes">
      <ProofWarning witness={props.session.witness} view={props.view} />
      <Match {...props} />
      <PresetNote {...props} />
      <WhileAway {...props} />
      <InheritedSeat {...props} />
      <WaitingNote {...props} />
      <NameNudge {...props} />
    </div>
  );
}

/** What happened to the player's hand, rounds or seat without them. */
function WhileAway({ session, view }: TableProps) {
  const { loss } = session.shownConnection.value;
  const missed = view.you?.missed;
  const text =
    view.you && loss.value
      ? `${loss.value.message} This is a new one.`
      : missed && missedText(missed);
  return (
    <div class={text ? "note" : "visually-hidden"}>
      <p aria-live="polite">{text}</p>
      {view.you && loss.value && (
        <button type="button" onClick={() => (loss.value = null)}>
          OK
        </button>
      )}
    </div>
  );
}

function InheritedSeat({ session, view }: TableProps) {
  const seat = seatOfViewer(view);
  if (!session.isSeatInherited.value || !seat) return null;
  const disown = () => tables.disownSeat(view.game, view.options).catch(notifyRefusal);
  return (
    <div class="note">
      <p>
        You are back as <Name>{seat.name}</Name>, in the seat that a closed window left.{" "}
        <button type="button" class="link" onClick={disown}>
          Not you?
        </button>
      </p>
    </div>
  );
}
