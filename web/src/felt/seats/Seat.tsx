import type { ComponentChildren } from "preact";
import { useContext } from "preact/hooks";
import type { View } from "../../protocol";
import { isHost, isMatchOn } from "../../protocol";
import type { Box, Point } from "../layout/box";
import { centreOf } from "../layout/box";
import type { Place } from "../layout/plan";
import { SeatExtrasContext } from "../SeatExtras";
import { isAway, ownSeat } from "../words";
import { fitPlateOf, Plate } from "./Plate";

interface SeatProps {
  view: View;
  number: number;
  place: Place;
  /** The total to show beside the name, in a game with one hand a seat. */
  total?: ComponentChildren;
  /** Draws what lies in the room above the plate, given that and the middle of the plate. */
  children(room: Box, home: Point): ComponentChildren;
}

export function Seat({ children, ...props }: SeatProps) {
  const { view, number, place } = props;
  const seat = view.seats[number];
  if (!seat) return <EmptySeat {...props} />;
  const fit = fitPlateOf({ ...props, seat });
  return (
    <section
      class="seat"
      style={areaOf(place)}
      aria-label={`Seat ${number + 1}, ${seat.name}`}
      data-own={number === ownSeat(view)}
      data-turn={view.turn === number}
      data-tight={place.font < 12}
      data-away={isAway(seat)}
    >
      <Plate {...props} seat={seat} fit={fit} />
      {children(fit.rest, centreOf(fit.plate))}
      <Reaction number={number} above={fit.plate} />
    </section>
  );
}

/** Gives a section its area by margins, so that what is in it is still placed from the cloth's corner. */
export function areaOf({ x, y, width, height }: Box) {
  return { margin: `${y}px 0 0 ${x}px`, width: `${width}px`, height: `${height}px` };
}

function Reaction({ number, above }: { number: number; above: Box }) {
  const reaction = useContext(SeatExtrasContext)?.reactionAt(number);
  const translate = `calc(${centreOf(above).x}px - 50%) calc(${above.y - 2}px - 100%)`;
  return reaction ? (
    <span class="reaction" style={{ translate }}>
      {reaction}
    </span>
  ) : null;
}

/** A seat that invites someone to it. The first does so loudly, to a player who is alone. */
function EmptySeat({ view, number, place, total }: Omit<SeatProps, "children">) {
  const fillSeat = useContext(SeatExtrasContext)?.fillSeat;
  const isAlone = !!view.you && view.seats.filter(Boolean).length === 1;
  const isFirst = number === ((view.you?.seat ?? 0) + 1) % view.seats.length;
  const isLoud = isAlone && isFirst && place.width >= 76;
  const offer = isHost(view) ? "Invite or add a bot" : "Invite";
  return (
    <div class="seat seat-empty" style={areaOf(place)} data-loud={isLoud}>
      {fillSeat && !isMatchOn(view) ? (
        <button type="button" title={offer} onClick={fillSeat}>
          <span class={isLoud ? undefined : "visually-hidden"}>
            Empty seat <strong>{offer}</strong>
          </span>
        </button>
      ) : (
        <span class="seat-ring" />
      )}
      {total && <span hidden>{total}</span>}
    </div>
  );
}
