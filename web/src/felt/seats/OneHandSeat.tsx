import type { ComponentChildren } from "preact";
import type { Hand, View } from "../../protocol";
import { centred, centreOf, clamp, styleOf } from "../layout/box";
import type { Caption } from "../layout/fitHands";
import type { Place } from "../layout/plan";
import { OUTCOMES, STATUSES, scoreText } from "../words";
import { Hands } from "./Hands";
import { Seat } from "./Seat";

const CAPTIONS: Caption[] = [
  { name: "lines", side: "below", width: 0, height: 42, worth: 1.3, leastCard: 70 },
  { name: "small", side: "below", width: 0, height: 35, worth: 1 },
];

const LONGEST_RESULT_EMS = 21;

interface Props {
  view: View;
  number: number;
  place?: Place;
  total: ComponentChildren;
  /** What follows the outcome, or stands alone while there is none. */
  remark: ComponentChildren;
}

/** A seat at a table for two: its cards, the result with its reason, and the score once there is one. */
export function OneHandSeat({ view, number, place, total, remark }: Props) {
  const seat = view.seats[number];
  if (!place) return null;
  const wishes = { card: place.card, spread: 1.06, captions: CAPTIONS };
  const hasScore = !!seat && !seat.left && Object.values(seat.score).some(Boolean);
  return (
    <Seat view={view} number={number} place={place} total={total}>
      {(room) => (
        <Hands view={view} number={number} room={room} wishes={wishes} hasOutline>
          {({ hand, captionBox: { y, height } }) => (
            <div
              class="one-hand"
              style={{
                ...styleOf(centred(centreOf(room).x, y, room.width, height)),
                fontSize: `${clamp(10, room.width / LONGEST_RESULT_EMS, height / 3)}px`,
              }}
            >
              <p class="verdict">
                <Verdict hand={hand} /> {remark}
              </p>
              {seat && (
                <p class={hasScore ? "seat-score" : "visually-hidden"}>{scoreText(seat.score)}</p>
              )}
            </div>
          )}
        </Hands>
      )}
    </Seat>
  );
}

/** A hand's outcome, or its state until it has one. */
function Verdict({ hand }: { hand?: Hand }) {
  if (hand?.outcome) return <strong data-tone={hand.outcome}>{OUTCOMES[hand.outcome]}</strong>;
  const state = hand && STATUSES[hand.status];
  return state ? <strong>{state}</strong> : null;
}
