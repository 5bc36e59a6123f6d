import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Counted } from "../../protocol";
import type { Point } from "../layout/box";
import { isSmallCard } from "../layout/fitHands";
import { Card } from "./Card";

/** The height at which every card is drawn, before it is scaled to fit. */
const DRAWN_HEIGHT = 140;
const LEAST_CARD_WITH_VALUE = 40;

export interface LaidCard {
  /** Names the card for as long as it is on the felt, so that it slides when its place changes. */
  id: string;
  counted: Counted | null;
  at: Point;
  height: number;
  isSideways?: boolean;
  /** The state of its hand, such as "bust". */
  status?: string;
}

export interface LaidHand {
  cards: LaidCard[];
  /** What is read after its cards. It needs a key. */
  caption?: ComponentChildren;
}

/**
 * Hands' cards, each in its place on the cloth. They are all siblings, so that one keeps its element
 * when a split moves it to another hand. A card that has gone stays until it reaches the tray.
 */
export function LaidCards({ hands }: { hands: LaidHand[] }) {
  const [, redraw] = useState({});
  const memory = useRef<{ laid: LaidCard[]; swept: LaidCard[] }>({ laid: [], swept: [] }).current;
  const laid = hands.flatMap(({ cards }) => cards);
  const isGone = (card: LaidCard) => !laid.some(({ id }) => id === card.id);
  memory.swept = (memory.laid.some(isGone) ? memory.laid : memory.swept).filter(isGone);
  memory.laid = laid;

  function forgetSwept() {
    memory.swept = [];
    redraw({});
  }

  return (
    <>
      {[
        ...memory.swept.map((card) => drawn(card, forgetSwept)),
        ...hands.flatMap(({ cards, caption }) => [...cards.map((card) => drawn(card)), caption]),
      ]}
    </>
  );
}

function drawn(card: LaidCard, onSwept?: () => void) {
  const { id, counted, at, height, isSideways, status } = card;
  const [turn, scale] = [isSideways ? 90 : 0, height / DRAWN_HEIGHT];
  return (
    <span
      key={id}
      class={onSwept ? "laid swept" : "laid"}
      aria-hidden={onSwept && true}
      data-small={isSmallCard(height)}
      data-status={status}
      style={{ transform: `translate(${at.x}px, ${at.y}px) rotate(${turn}deg) scale(${scale})` }}
      onAnimationEnd={onSwept ?? markLanded}
    >
      <Card
        counted={counted}
        isSmall={isSmallCard(height)}
        hidesValue={height < LEAST_CARD_WITH_VALUE}
      />
    </span>
  );
}

/** Takes the flight's animation off a card. Left there, it would keep later slides on the main thread. */
function markLanded({ currentTarget }: AnimationEvent): void {
  (currentTarget as HTMLElement).dataset.landed = "true";
}
