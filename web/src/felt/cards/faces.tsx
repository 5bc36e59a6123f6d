/** What is printed on a card, in a box of 100 by 140. */
import deck from "./deck.svg";
import type { Suit } from "./suits";

type Spot = [x: number, y: number];

interface FaceProps {
  rank: string;
  suit: Suit;
}

const pair = (y: number): Spot[] => [
  [38.5, y],
  [61.5, y],
];
const middle = (...ys: number[]): Spot[] => ys.map((y) => [50, y]);
const CORNERS = [...pair(27), ...pair(113)];
const SIX = [...CORNERS, ...pair(70)];
const EIGHT = [...CORNERS, ...pair(56), ...pair(84)];
const PIPS: Record<string, Spot[]> = {
  2: middle(32, 108),
  3: middle(30, 70, 110),
  4: CORNERS,
  5: [...CORNERS, ...middle(70)],
  6: SIX,
  7: [...SIX, ...middle(48.5)],
  8: [...SIX, ...middle(48.5, 91.5)],
  9: [...EIGHT, ...middle(70)],
  10: [...EIGHT, ...middle(41.5, 98.5)],
  11: [...EIGHT, ...middle(41.5, 70, 98.5)],
};

/** Where each court begins in deck.svg. As one file, all are there once the lobby has drawn one. */
const COURTS: Record<string, number> = { J: 200, Q: 300, K: 400 };
const COURT_FRAME = "M32 7H93V83H68V133H7V57H32Z";
const ROBE = "M7 68Q20 57 44 51H70Q87 54 93 62V72Q80 83 56 89H30Q13 86 7 78Z";

/** A face as a real card has it, with an index in two corners. */
export function FullFace({ rank, suit }: FaceProps) {
  const index = (
    <>
      <Rank rank={rank} at={[16, 30]} size={30} widest={25} />
      <Pip suit={suit} at={[16, 44]} scale={0.9} />
    </>
  );
  return (
    <>
      <Centre rank={rank} suit={suit} />
      {index}
      <g transform="rotate(180 50 70)">{index}</g>
    </>
  );
}

/** A face for a card too small for pips: one large rank above its suit. */
export function SmallFace({ rank, suit }: FaceProps) {
  return (
    <>
      <Rank rank={rank} at={[33, 66]} size={76} widest={62} />
      <Pip suit={suit} at={[33, 104]} scale={2.4} />
    </>
  );
}

function Centre({ rank, suit }: FaceProps) {
  const [pips, court] = [PIPS[rank], COURTS[rank]];
  if (court) {
    return (
      <>
        <path class="court-frame" d={COURT_FRAME} />
        <path d={ROBE} />
        <image href={deck} x={-court} width="500" height="140" />
      </>
    );
  }
  if (!pips) {
    return (
      <>
        <path class="court-frame" d="M50 26Q60 52 83 70 60 88 50 114 40 88 17 70 40 52 50 26Z" />
        <Pip suit={suit} at={[50, 70]} scale={2.1} />
      </>
    );
  }
  const size = pips.length > 8 ? 0.84 : pips.length > 3 ? 0.96 : 1.4;
  return (
    <>
      {pips.map((at) => (
        <Pip key={`${at}`} suit={suit} at={at} scale={at[1] > 70 ? -size : size} />
      ))}
    </>
  );
}

function Rank(props: { rank: string; at: Spot; size: number; widest: number }) {
  const { rank, at, size, widest } = props;
  const squeezed = rank.length > 1 && { textLength: widest, lengthAdjust: "spacingAndGlyphs" };
  return (
    <text x={at[0]} y={at[1]} font-size={size} {...squeezed}>
      {rank}
    </text>
  );
}

function Pip({ suit, at: [x, y], scale }: { suit: Suit; at: Spot; scale: number }) {
  return <path d={suit.path} transform={`translate(${x} ${y}) scale(${scale})`} />;
}
