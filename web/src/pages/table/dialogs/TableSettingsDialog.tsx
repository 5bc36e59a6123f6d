import { useEffect } from "preact/hooks";
import { scoreText } from "../../../felt/words";
import { gameOf } from "../../../games";
import type { View } from "../../../protocol";
import { account } from "../../../session/browser";
import type { TableSession } from "../../../session/TableSession";
import { Field, Form } from "../../../ui/Form";
import { SettingsDialog } from "../../frame/SettingsDialog";
import { openSignIn } from "../../frame/signIn";
import type { DialogProps } from "../props";
import { openDialog } from "./opened";

export function TableSettingsDialog({ session, view, onClose }: DialogProps) {
  return (
    <SettingsDialog onClose={onClose}>
      <OwnSeats session={session} view={view} />
    </SettingsDialog>
  );
}

/** The names of this window's seats, and the account's record. */
function OwnSeats({ session, view }: { session: TableSession; view: View }) {
  const [previous] = session.finishedRounds.before(view);
  const lastFinished = view.phase === "settled" ? view.round : previous?.round;
  useEffect(() => {
    if (lastFinished) void account.refresh();
  }, [lastFinished]);
  if (!view.you) return null;
  const guests = view.seats.flatMap((seat, number) =>
    seat && !seat.account && session.connectionAt(number) ? { name: seat.name, number } : [],
  );
  return (
    <div class="setting">
      <h3>{view.one_screen ? "Players" : "You"}</h3>
      {guests.map(({ name, number }) => (
        <Form
          key={number}
          class="inline"
          submit="Rename"
          action={(typed) => session.rename(number, typed("name"))}
        >
          <Field
            name="name"
            label={view.one_screen ? `Name of player ${number + 1}` : "Your name"}
            defaultValue={name}
            autoComplete="nickname"
            hideLabel
          />
        </Form>
      ))}
      <AccountRecord session={session} view={view} isGuest={guests.length > 0} />
      {!view.one_screen && (
        <button type="button" class="link" onClick={() => openDialog("otherDevice")}>
          Continue on another device
        </button>
      )}
    </div>
  );
}

function AccountRecord({
  session,
  view,
  isGuest,
}: {
  session: TableSession;
  view: View;
  isGuest: boolean;
}) {
  const profile = account.profile.value;
  const record = profile?.stats[view.game];
  if (view.practice || view.one_screen) {
    return <p class="muted">Hands at this table count in no account's record.</p>;
  }
  if (gameOf(view).isHeadToHead && view.seats.some((seat) => seat?.bot)) {
    return <p class="muted">Rounds against the computer count in no account's record.</p>;
  }
  if (!profile || !record) {
    return (
      <p class="muted">
        {!isGuest && "This seat still counts for its account. "}
        <button type="button" class="link" onClick={openSignIn}>
          Use an account
        </button>{" "}
        to {isGuest ? "keep" : "see"} your record.
      </p>
    );
  }
  if (!isGuest) {
    return (
      <p class="record">
        <span class="muted">Your {gameOf(view).title} record</span> {scoreText(record)}
      </p>
    );
  }
  const isHere = view.seats.some((seat) => seat?.account && seat.name === profile.username);
  return (
    <p class="muted">
      This window plays as a guest.{" "}
      <button type="button" class="link" onClick={() => (isHere ? openSignIn() : session.sit())}>
        {isHere ? "Use another account" : `Play as ${profile.username}`}
      </button>
    </p>
  );
}
