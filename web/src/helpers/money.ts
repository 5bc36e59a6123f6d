const WHOLE = new Intl.NumberFormat("en-US");
const WITH_CENTS = new Intl.NumberFormat("en-US", { minimumFractionDigits: 2 });

/** Formats cents as dollars, with decimals only if there are odd cents. */
export function dollars(cents: number): string {
  const amount = (cents % 100 ? WITH_CENTS : WHOLE).format(Math.abs(cents) / 100);
  return `${cents < 0 ? "−" : ""}$${amount}`;
}

export function signedDollars(cents: number): string {
  return (cents > 0 ? "+" : "") + dollars(cents);
}
