import { signal } from "@preact/signals";

/** The cents that have been entered but not yet bet. The felt shows them in the player's circle. */
export const draftBet = signal(0);
