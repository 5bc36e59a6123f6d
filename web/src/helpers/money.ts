import type { BetRange } from "../protocol";

/** Formats cents as dollars, with decimals only if there are odd cents. */
export function dollars(cents: number): string {
  const digits = cents % 100 ? 2 : 0;
  const amount = (Math.abs(cents) / 100).toLocaleString("en-US", { minimumFractionDigits: digits });
  return `${cents < 0 ? "−" : ""}$${amount}`;
}

export function signedDollars(cents: number): string {
  return (cents > 0 ? "+" : "") + dollars(cents);
}

/** Returns the cents in "$20", "20" or "20.00", and null for anything but whole dollars. */
export function parseDollars(text: string): number | null {
  const typed = /^\$?\s*(\d+|\d{1,3}(?:,\d{3})+)(?:\.00?)?$/.exec(text.normalize("NFKC").trim());
  return typed?.[1] ? Number(typed[1].replaceAll(",", "")) * 100 : null;
}

/** Returns the typed amount if the range allows it, and otherwise what to tell the player. */
export function parseBet(text: string, { least, most }: BetRange): number | string {
  const cents = parseDollars(text);
  if (cents !== null && cents >= least && cents <= most) return cents;
  return `Choose whole dollars from ${dollars(least)} to ${dollars(most)}.`;
}
