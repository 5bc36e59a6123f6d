import { useMemo } from "preact/hooks";
import { Wager } from "../../felt/chips/Wager";
import type { Box, Point } from "../../felt/layout/box";
import { bottomOf, box, centred, centreOf, styleOf } from "../../felt/layout/box";
import type { Caption } from "../../felt/layout/fitHands";
import type { Plan } from "../../felt/layout/plan";
import type { CaptionProps } from "../../felt/seats/Hands";
import { Hands } from "../../felt/seats/Hands";
import { Seat } from "../../felt/seats/Seat";
import { Total } from "../../felt/seats/Total";
import {
  hasLostInsurance,
  OUTCOMES,
  ownSeat,
  STATUSES,
  seatName,
  shortReason,
  totalText,
} from "../../felt/words";
import { dollars, signedDollars } from "../../helpers/money";
import type { Hand, View } from "../../protocol";
import { draftBet } from "./draftBet";

/** From the fullest to the barest: a betting circle, a small stack, and the total alone. */
const CAPTIONS: Caption[] = [
  { name: "circle", side: "below", width: 98, height: 94, worth: 1.9, leastCard: 54 },
  { name: "circle", side: "beside", width: 66, height: 76, worth: 1.2, leastCard: 60 },
  { name: "stack", side: "below", width: 72, height: 30, worth: 1.05, leastCard: 26 },
  { name: "stack", side: "beside", width: 78, height: 27, worth: 1, leastCard: 24 },
  { name: "bare", side: "below", width: 24, height: 13, worth: 0.5 },
  { name: "bare", side: "beside", width: 21, height: 12, worth: 0.5 },
];
const SMALL_STACK = 22;
/** What stands in for the note on an unsettled hand, where there is no room for it. */
const SIGNS: Record<string, string> = {
  Bust: "Bust",
  Blackjack: "BJ",
  "Gave up": "½",
  Insured: "Ins",
};

interface Props {
  view: View;
  number: number;
  plan: Plan;
}

/** A Casino seat. It is drawn again only if it has changed, since most cards go to someone else. */
export function CasinoSeat({ view, number, plan }: Props) {
  const place = plan.seats[number];
  const seat = view.seats[number];
  const isTurn = view.turn === number;
  const shown = [
    [seat, place, plan.dealer, seatName(view, number), view.round, view.host, ownSeat(view)],
    [view.phase === "settled", isTurn, isTurn && view.active_hand, hasLostInsurance(view, number)],
    [view.seats.filter(Boolean).length, view.match?.finished],
  ];
  return useMemo(() => {
    if (!place) return null;
    const wishes = { card: place.card, spread: 0.62, captions: CAPTIONS };
    const bank = centreOf(plan.dealer ?? place);
    return (
      <Seat view={view} number={number} place={place}>
        {(room, home) => (
          <Hands view={view} number={number} room={room} wishes={wishes}>
            {(fitted) => <Bet {...fitted} view={view} number={number} home={home} bank={bank} />}
          </Hands>
        )}
      </Seat>
    );
  }, [JSON.stringify(shown)]);
}

type BetProps = CaptionProps & { view: View; number: number; home: Point; bank: Point };

/** What goes with one hand's cards: its chips, its total, and its bet or result. */
function Bet(props: BetProps) {
  const { view, number, hand, index, caption, frame, home, bank } = props;
  const isSplit = (view.seats[number]?.hands.length ?? 0) > 1;
  const isActive = isSplit && view.turn === number && view.active_hand === index;
  const hasCards = !!hand?.cards.length;
  // Until cards come there is only the bet, which takes the whole room unless it has a circle there.
  const isFull = caption === CAPTIONS[0];
  const name = hasCards || isFull ? caption.name : "stack";
  const [circle, words] = divide(name, hasCards || isFull ? props.captionBox : frame, hand);
  const isDrafting = number === ownSeat(view) && !index && (!hand || view.phase === "settled");
  const draft = isDrafting ? draftBet.value : 0;
  const note = hand && noteOn(hand, props);
  return (
    <>
      {circle && (
        <Wager
          circle={circle}
          bet={hand?.bet ?? 0}
          net={hand?.net}
          draft={draft}
          home={home}
          bank={bank}
        />
      )}
      {hasCards && <span class="hand" aria-current={isActive} style={styleOf(frame)} />}
      {hand && (
        <p class="hand-line" data-caption={name} data-tone={hand.outcome} style={styleOf(words)}>
          <span>
            {hasCards && (
              <Total>
                {hand.status === "playing" && name !== "bare" ? totalText(hand) : hand.total}
              </Total>
            )}{" "}
            {note && <span class={isFull ? "hand-note" : "visually-hidden"}>{note}</span>}
            {note && !isFull && name !== "bare" && (
              <span class="hand-sign" aria-hidden="true" data-sign={SIGNS[note]} />
            )}
          </span>{" "}
          <span class={name === "bare" ? "visually-hidden" : undefined}>
            <Amount hand={hand} />
          </span>
          {isActive && <span class="visually-hidden">Playing now</span>}
        </p>
      )}
    </>
  );
}

/** Divides a caption's room between the chips, if it has any, and the words. */
function divide(name: string, room: Box, hand?: Hand): [chips: Box | null, words: Box] {
  const middle = centreOf(room);
  if (name === "bare") return [null, room];
  if (name === "circle") {
    const words = centred(
      middle.x,
      room.y + Math.max(0, room.height - 94),
      room.width,
      Math.min(94, room.height),
    );
    const size = words.height - (words.height < 94 ? 38 : 42);
    return [centred(middle.x, bottomOf(room) - size - 17, size, size), words];
  }
  const hasCards = !!hand?.cards.length;
  const size = hasCards ? SMALL_STACK : Math.min(44, room.height);
  const [left, y] = [
    middle.x - (size + (hand ? 48 : 0)) / 2,
    hasCards ? middle.y : bottomOf(room) - size / 2,
  ];
  const tall = Math.min(room.height, hasCards ? 28 : size);
  return [box(left, y - size / 2, size, size), box(left + size + 2, y - tall / 2, 48, tall)];
}

function noteOn(hand: Hand, { view, number, index }: BetProps): string | undefined {
  // The total is written just before this, so "20 v 17" need not repeat it.
  if (hand.outcome) return shortReason(hand, view).replace(`${hand.total} v`, "v");
  const isInsured = index === 0 && !!view.seats[number]?.insurance;
  const insurance = hasLostInsurance(view, number) ? "Insurance lost" : "Insured";
  return STATUSES[hand.status] ?? (isInsured ? insurance : undefined);
}

function Amount({ hand: { outcome, net, bet } }: { hand: Hand }) {
  if (!outcome) return <span class="bet">{dollars(bet ?? 0)}</span>;
  return (
    <strong class="payout">
      <span class={net ? "visually-hidden" : undefined}>{OUTCOMES[outcome]} </span>
      {!!net && signedDollars(net)}
    </strong>
  );
}
