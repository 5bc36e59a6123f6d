import type { ComponentChildren } from "preact";
import type { Box } from "../layout/box";
import { styleOf } from "../layout/box";

/** The length of a full shoe's cards, in the drawing's units. */
const FULL = 104;

interface ShoeProps {
  place?: Box;
  size: number;
  dealt: number;
  /** How many cards come before the cut card, if there is one. */
  cut?: number;
  /** What is written under it, where there is room. */
  children?: ComponentChildren;
}

/** The shoe, whose cards run down towards the cut card. Once that is out, it lies in front. */
export function Shoe({ place, size, dealt, cut, children }: ShoeProps) {
  if (!place) return null;
  const lengthOf = (cards: number) => (FULL * cards) / size;
  const left = lengthOf(size - dealt);
  const edges = Array.from({ length: Math.floor(left / 2.5) }, (_, index) => (index + 1) * 2.5);
  return (
    <div class="shoe" style={styleOf(place)}>
      <svg viewBox="0 0 176 78" aria-hidden="true">
        <path d="M8 72h158l6-8H20Z" fill="#0005" />
        <path d="M50 8h118v52H30Z" fill="#140d09" stroke="#6b4a26" stroke-linejoin="round" />
        <g transform="translate(46 20)">
          <path d={`M0 0-8-14h${left}L${left} 0Z`} fill="#fdfaf1" />
          <path d={`M0 0h${left}l-20 46H-20Z`} fill="#e6dec6" />
          <path
            d={edges.map((x) => `M${x - 8} -14l8 14-20 46`).join("")}
            fill="none"
            stroke="#8d8166"
            stroke-width="0.4"
          />
          <path
            d={`M${left - 8} -14l8 14-20 46h34V30Z`}
            fill="#3a2617"
            stroke="#b9934a"
            stroke-width="0.6"
          />
          {cut !== undefined && cut > dealt && (
            <path class="cut-card" d={`M${lengthOf(cut - dealt) - 10} -18l10 17-20 47`} />
          )}
          <path d="m-11-14 11 14-28 46-11-14Z" fill="#97212f" stroke="#fdfaf1" stroke-width="1.4" />
          <path d="m-13 5-3 13-10 9 3-13Z" fill="#e9c46f" />
        </g>
        <path
          d="M8 56 22 66 32 50h138v20H20L4 60Z"
          fill="#4a2c17"
          stroke="#b9934a"
          stroke-linejoin="round"
        />
        <path
          d="M32 50 46 20h124v30Z"
          fill="#cfe8dc14"
          stroke="#cfe8dc80"
          stroke-linejoin="round"
        />
        <path d="M40 60h122" stroke="#b9934a" stroke-dasharray="1 4" stroke-linecap="round" />
        {cut !== undefined && cut <= dealt && (
          <path class="cut-card-out" d="m2 64 26-3 12 13-27 3Z" />
        )}
      </svg>
      <p class={place.height < 70 ? "visually-hidden" : undefined}>{children}</p>
    </div>
  );
}
