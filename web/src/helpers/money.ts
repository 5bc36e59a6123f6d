/** Formats cents as dollars, with decimals only if there are odd cents. */
export function dollars(cents: number): string {
  const digits = cents % 100 ? 2 : 0;
  const amount = (Math.abs(cents) / 100).toLocaleString("en-US", { minimumFractionDigits: digits });
  return `${cents < 0 ? "−" : ""}$${amount}`;
}

export function signedDollars(cents: number): string {
  return (cents > 0 ? "+" : "") + dollars(cents);
}
