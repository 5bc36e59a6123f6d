import { useEffect } from "preact/hooks";
import { offerSignIn } from "../account/SignInDialog";
import { me, refreshAccount } from "../account/session";
import type { Sitting } from "../connection/Sitting";
import { gameOf } from "../games";
import type { View } from "../protocol";
import { Field, Form } from "../ui/Form";
import { scoreText } from "./words";

/** The names of this window's seats, and the account's record. */
export function SeatPanel({ sitting, view }: { sitting: Sitting; view: View }) {
  const settledRound = view.phase === "settled" && view.round;
  useEffect(() => {
    if (settledRound) void refreshAccount();
  }, [settledRound]);
  if (!view.you) return null;
  const guests = view.seats.flatMap((seat, number) =>
    seat && !seat.account && sitting.linkAt(number) ? { name: seat.name, number } : [],
  );
  return (
    <section class="panel" aria-labelledby="seat-title">
      <h2 id="seat-title">{view.one_screen ? "Players" : "You"}</h2>
      {guests.map(({ name, number }) => (
        <Form
          key={number}
          class="inline"
          submit="Rename"
          action={(typed) => sitting.rename(number, typed("name"))}
        >
          <Field
            name="name"
            label={view.one_screen ? `Name of player ${number + 1}` : "Your name"}
            defaultValue={name}
            autoComplete="nickname"
            bare
          />
        </Form>
      ))}
      <Record sitting={sitting} view={view} isGuest={guests.length > 0} />
    </section>
  );
}

function Record({ sitting, view, isGuest }: { sitting: Sitting; view: View; isGuest: boolean }) {
  const account = me.value;
  const record = account?.stats[view.game];
  if (view.practice || view.one_screen) {
    return <p class="muted">Hands at this table count in no account's record.</p>;
  }
  if (!account || !record) {
    return (
      <p class="muted">
        {!isGuest && "This seat still counts for its account. "}
        <button type="button" class="link" onClick={offerSignIn}>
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
  const isHere = view.seats.some((seat) => seat?.account && seat.name === account.username);
  return (
    <p class="muted">
      This window plays as a guest.{" "}
      <button type="button" class="link" onClick={() => (isHere ? offerSignIn() : sitting.sit())}>
        {isHere ? "Use another account" : `Play as ${account.username}`}
      </button>
    </p>
  );
}
