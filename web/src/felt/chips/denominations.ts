/** The chips in use, in cents, largest first. `chips.css` gives each its usual colour. */
const DENOMINATIONS = [50_000, 10_000, 2500, 500, 100, 50];

/** Returns the fewest chips that make an amount, from the bottom of their stack to its top. */
export function chipsFor(cents: number): number[] {
  let left = cents;
  return DENOMINATIONS.flatMap((chip) => {
    const count = Math.floor(left / chip);
    left -= count * chip;
    return Array<number>(count).fill(chip);
  });
}
