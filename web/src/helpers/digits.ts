const DIGIT = /\p{Nd}/u;

/** Replaces the decimal digits of every script with 0 to 9. */
export function asciiDigits(text: string): string {
  return text.replace(/\p{Nd}/gu, (digit) => {
    // Unicode keeps each script's digits in order from zero, and some scripts' runs adjoin.
    const point = digit.codePointAt(0) ?? 0;
    let before = 0;
    while (DIGIT.test(String.fromCodePoint(point - before - 1))) before++;
    return `${before % 10}`;
  });
}
