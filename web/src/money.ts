import type { BetRange } from "./protocol";

export function dollars(cents: number): string {
  const digits = cents % 100 ? 2 : 0;
  const amount = (Math.abs(cents) / 100).toLocaleString("en-US", { minimumFractionDigits: digits });
  return `${cents < 0 ? "−" : ""}$${amount}`;
}

export function signedDollars(cents: number): string {
  return (cents > 0 ? "+" : "") + dollars(cents);
}

/** The cents in "$20", "20" or "20.00". Null for anything but whole dollars. */
export function readDollars(text: string): number | null {
  const typed = /^\$?\s*(\d+|\d{1,3}(?:,\d{3})+)(?:\.00?)?$/.exec(text.normalize("NFKC").trim());
  return typed?.[1] ? Number(typed[1].replaceAll(",", "")) * 100 : null;
}

/** The typed amount if the range allows it, and otherwise what to tell the player. */
export function readBet(text: string, { least, most }: BetRange): number | string {
  const cents = readDollars(text);
  if (cents !== null && cents >= least && cents <= most) return cents;
  return `Choose whole dollars from ${dollars(least)} to ${dollars(most)}.`;
}
