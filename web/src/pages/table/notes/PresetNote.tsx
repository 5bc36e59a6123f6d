import { isLive } from "../../../protocol";
import { notifyRefusal } from "../../../ui/Notice";
import { openDialog } from "../dialogs/opened";
import { mayChangeCards } from "../permissions";
import type { TableProps } from "../props";

/** A practice table's preset and its tip, with the ways to deal it again or pick another. */
export function PresetNote({ session, view }: TableProps) {
  const { preset } = view;
  if (!preset) return null;
  const isUsedUp = !preset.rounds_left && !isLive(view);
  const again = () => session.asHost("restack", { preset: preset.name }).catch(notifyRefusal);
  return (
    <section class="note" aria-label="Preset">
      <p>
        <strong>{preset.title}</strong> {preset.tip}{" "}
        {isUsedUp && <span class="muted">It has been dealt, so shuffled cards come next.</span>}
      </p>
      {mayChangeCards(view) && (
        <>
          <button type="button" disabled={!isUsedUp} onClick={again}>
            Again
          </button>
          <button type="button" disabled={isLive(view)} onClick={() => openDialog("changeCards")}>
            Change
          </button>
        </>
      )}
    </section>
  );
}
