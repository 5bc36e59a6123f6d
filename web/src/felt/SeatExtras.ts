import { createContext } from "preact";

/** What a live table adds to the seats on its felt. A replay has none of it. */
export interface SeatExtras {
  /** Returns the reaction that a seat is showing just now, in words. */
  reactionAt(seat: number): string | undefined;
  /** Offers the ways to fill an empty seat. */
  fillSeat(): void;
}

export const SeatExtrasContext = createContext<SeatExtras | null>(null);
