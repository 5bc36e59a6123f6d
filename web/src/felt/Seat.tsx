/** The parts that every game's felt is laid out from. */
import type { ComponentChildren } from "preact";
import { useContext } from "preact/hooks";
import { dollars } from "../helpers/money";
import type { Hand, SeatView, View } from "../protocol";
import { isHost, isMatchOn } from "../protocol";
import { Name } from "../ui/Name";
import { Cards } from "./cards/Card";
import { SeatExtrasContext } from "./SeatExtras";
import { isAway, isDealersTurn, OUTCOMES, ownSeat, scoreText, seatName, totalText } from "./words";

const STATUSES: Partial<Record<Hand["status"], string>> = {
  bust: "Bust",
  blackjack: "Blackjack",
  surrendered: "Surrendered",
};

export function Dealer({ view }: { view: View }) {
  if (!view.dealer) return null;
  const { cards, total } = view.dealer;
  const ending = view.log.findLast(({ seat, kind }) => seat === undefined && kind in STATUSES);
  return (
    <section class="dealer" aria-label="Dealer" data-turn={isDealersTurn(view)}>
      <div class="plate">
        <h2>Dealer</h2>
        <Total>{total}</Total>
        {ending && <span class="tag">{STATUSES[ending.kind as Hand["status"]]}</span>}
      </div>
      <Cards cards={cards} />
    </section>
  );
}

interface SeatProps {
  view: View;
  number: number;
  /** The total to show beside the name, in a game with one hand a seat. */
  total?: ComponentChildren;
  place?: string;
  children?: ComponentChildren;
}

export function Seat({ view, number, total, place, children }: SeatProps) {
  const seat = view.seats[number];
  const isOwn = number === ownSeat(view);
  const extras = useContext(SeatExtrasContext);
  const reaction = extras?.reactionAt(number);
  if (!seat) {
    return (
      <div class="seat seat-empty" data-place={place}>
        {extras && !isMatchOn(view) && (
          <button type="button" class="quiet" onClick={extras.fillSeat}>
            Empty seat <span>{isHost(view) ? "Invite or add a bot" : "Invite"}</span>
          </button>
        )}
        {total && <span hidden>{total}</span>}
      </div>
    );
  }
  return (
    <section
      class="seat"
      aria-label={`Seat ${number + 1}, ${seat.name}`}
      data-own={isOwn}
      data-turn={view.turn === number}
      data-away={isAway(seat)}
      data-place={place}
    >
      <div class="seat-hands">{children}</div>
      <div class="seat-label">
        {reaction && <span class="reaction">{reaction}</span>}
        <div class="plate">
          <Nameplate view={view} seat={seat} number={number} />
          {total}
        </div>
        <p class="seat-score">
          {seat.chips !== null && <strong class="seat-chips">{dollars(seat.chips)}</strong>}
          {!seat.left && <span>{scoreText(seat.score)}</span>}
        </p>
      </div>
    </section>
  );
}

function Nameplate({ view, seat, number }: { view: View; seat: SeatView; number: number }) {
  const isOwn = number === ownSeat(view);
  const isNamedGuest = !seat.account && !view.one_screen && !/^Player \d$/.test(seat.name);
  const isLeaving = seat.left ? "left" : seat.removed && "removed";
  const kind = seat.bot ? `${seat.bot} bot` : isNamedGuest && !isOwn && "guest";
  const tag = isLeaving || (isAway(seat) ? "away" : kind);
  return (
    <>
      {seat.account && (
        <svg class="verified" viewBox="0 0 16 16" role="img" aria-label="Signed in">
          <circle cx="8" cy="8" r="8" />
          <path d="m4.5 8.3 2.4 2.4 4.6-5" />
        </svg>
      )}
      {view.host === number && view.seats.filter(Boolean).length > 1 && (
        <svg class="seat-mark" viewBox="0 0 16 16" role="img" aria-label="Host">
          <title>Host</title>
          <path d="M2 13 1 4l4 3 3-5 3 5 4-3-1 9Z" />
        </svg>
      )}
      {seat.bot && (
        <svg class="seat-mark" viewBox="0 0 16 16" role="img" aria-label="Computer player">
          <path d="M7 1h2v3h5v10H2V4h5ZM4 7v2h3V7Zm5 0v2h3V7Zm-4 4v1h6v-1Z" />
        </svg>
      )}
      <h2>
        <Name>{seatName(view, number)}</Name>
      </h2>
      {isOwn && <span class="tag tag-own">you</span>}
      {tag && <span class={seat.bot ? "tag tag-bot" : "tag"}>{tag}</span>}
    </>
  );
}

export function Total({ id, children }: { id?: string; children: ComponentChildren }) {
  return (
    <span class="total">
      <span class="visually-hidden">Total </span>
      <span id={id} translate={false}>
        {children}
      </span>
    </span>
  );
}

export function HandTotal({ hand }: { hand?: Hand }) {
  return <Total>{hand?.status === "playing" ? totalText(hand) : (hand?.total ?? 0)}</Total>;
}

/** A hand's result, or its state until it has one. It goes beside the cards, never over them. */
export function HandResult({ hand, children }: { hand?: Hand; children?: ComponentChildren }) {
  const state = hand && STATUSES[hand.status];
  return (
    <p class="verdict">
      {hand?.outcome ? (
        <>
          <strong data-tone={hand.outcome}>{OUTCOMES[hand.outcome]}</strong> {children}
        </>
      ) : (
        state && <strong>{state}</strong>
      )}
    </p>
  );
}

/** The table's rules, printed on the cloth. */
export function PrintedRules({ lines: [first, ...rest] }: { lines: string[] }) {
  const nonBreaking = (line: string) => line.replaceAll(" ", "\u00a0");
  return (
    <p class="print">
      <strong>{first}</strong>
      <span>{rest.map(nonBreaking).join("\u00a0· ")}</span>
    </p>
  );
}
