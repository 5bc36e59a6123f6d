import type { Counted } from "../../protocol";
import type { Suit } from "./suits";
import { parseCard } from "./suits";

type Spot = [x: number, y: number];

const pair = (y: number): Spot[] => [
  [41, y],
  [79, y],
];
const middle = (...ys: number[]): Spot[] => ys.map((y) => [60, y]);
const CORNERS = [...pair(28), ...pair(112)];
const SIX = [...CORNERS, ...pair(70)];
const EIGHT = [...CORNERS, ...pair(56), ...pair(84)];
const PIPS: Record<string, Spot[]> = {
  2: middle(28, 112),
  3: middle(28, 70, 112),
  4: CORNERS,
  5: [...CORNERS, ...middle(70)],
  6: SIX,
  7: [...SIX, ...middle(49)],
  8: [...SIX, ...middle(49, 91)],
  9: [...EIGHT, ...middle(70)],
  10: [...EIGHT, ...middle(42, 98)],
  11: [...EIGHT, ...middle(42, 70, 98)],
};
const COURT_HATS: Record<string, string> = {
  K: "M-15 8-18-9-8-1 0-13 8-1 18-9 15 8Z",
  Q: "M-14 8Q-19 0-17-7-11-5-8 1-7-8 0-13 7-8 8 1 11-5 17-7 19 0 14 8Z",
  J: "M-15 8Q-17-5-3-6 3-15 17-13 14-6 8-4 16 0 15 8Z",
};

/** A playing card, or its back if `counted` is null. */
export function Card({ counted }: { counted: Counted | null }) {
  if (!counted) return <span class="card card-back" role="img" aria-label="Face-down card" />;
  const { rank, suit, name } = parseCard(counted.card);
  const showsValue = rank === "A" || (rank === "11" && counted.value !== 11);
  const label = showsValue ? `${name}, counts ${counted.value}` : name;
  return (
    <span
      class={suit.isRed ? "card card-red" : "card"}
      role="img"
      aria-label={label}
      translate={false}
    >
      <svg viewBox="0 0 100 140" aria-hidden="true">
        <g class="card-full">
          <CornerIndex rank={rank} suit={suit} />
          <Face rank={rank} suit={suit} />
        </g>
        <g class="card-small">
          <text x="34" y="54" font-size={rank.length > 1 ? 50 : 60}>
            {rank}
          </text>
          <Pip suit={suit} at={[34, 88]} scale={2.3} />
        </g>
      </svg>
      {showsValue && <span class="card-value">{counted.value}</span>}
    </span>
  );
}

function CornerIndex({ rank, suit }: { rank: string; suit: Suit }) {
  return (
    <>
      <text x="16" y="27" font-size={rank.length > 1 ? 23 : 27}>
        {rank}
      </text>
      <Pip suit={suit} at={[15, 41]} scale={0.8} />
    </>
  );
}

function Face({ rank, suit }: { rank: string; suit: Suit }) {
  const [pips, hat] = [PIPS[rank], COURT_HATS[rank]];
  if (hat) {
    return (
      <g transform="translate(61 70)">
        <rect class="card-frame" x="-29" y="-58" width="58" height="116" rx="4" />
        <g class="card-gold" transform="translate(0 -26) scale(1.15)">
          <path d={hat} />
          <rect x="-15" y="10" width="30" height="4" rx="1" />
        </g>
        <Pip suit={suit} at={[0, 20]} scale={1.9} />
      </g>
    );
  }
  if (!pips) return <Pip suit={suit} at={[54, 74]} scale={2.6} />;
  const size = pips.length > 8 ? 0.95 : 1.1;
  return (
    <g>
      {pips.map((at) => (
        <Pip key={`${at}`} suit={suit} at={at} scale={at[1] > 70 ? -size : size} />
      ))}
    </g>
  );
}

function Pip({ suit, at: [x, y], scale }: { suit: Suit; at: Spot; scale: number }) {
  return <path d={suit.path} transform={`translate(${x} ${y}) scale(${scale})`} />;
}

/** A hand's cards in a row, which overlap as much as they need to. */
export function Cards({ cards }: { cards: Array<Counted | null> }) {
  return (
    <div class="cards">
      {cards.length === 0 && <span class="card-outline" />}
      {cards.map((counted, place) => (
        <span class="card-slot" key={`${place} ${counted?.card}`}>
          <Card counted={counted} />
        </span>
      ))}
    </div>
  );
}

/** A card in running text, such as 5♠. */
export function CardText({ card }: { card: string }) {
  const { rank, suit, name } = parseCard(card);
  return (
    <span
      class={suit.isRed ? "card-text card-red" : "card-text"}
      role="img"
      aria-label={name}
      translate={false}
    >
      {rank}
      {suit.symbol}
    </span>
  );
}
