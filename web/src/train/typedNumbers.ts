/** Counts and decks as people type them. Each reader returns the number, or what is wrong. */
import { asciiDigits } from "../helpers/digits";

const MINUS = /[\p{Pd}−]|minus|negative/gu;

export function readCount(typed: string): number | string {
  const text = plain(typed).replace(MINUS, "-").replace("plus", "+").replaceAll(" ", "");
  const [, before, digits, fraction, after] =
    /^([-+]?)(\d{1,3})(?:[.,](\d*))?([-+]?)$/.exec(text) ?? [];
  if (!digits || (before && after)) return "Type a count, such as 3, +3 or −2.";
  if (Number(fraction)) return "A count is a whole number. Round it down.";
  return before === "-" || after === "-" ? 0 - Number(digits) : Number(digits);
}

export function readDecks(typed: string): number | string {
  // Unicode's plain form of 3½ is 31⁄2, so the fraction is set apart first.
  const text = plain(typed.replace(/[¼½¾]/, " $&")).replace(/^\+ ?| ?decks?$/g, "");
  const [, whole = 0, top, bottom] = /^(?:(\d) )?([1-3])[/⁄]([24])$/.exec(text) ?? [];
  if (top) return Number(whole) + Number(top) / Number(bottom);
  if (/^(\d([.,]\d*)?|[.,]\d+)$/.test(text)) return Number(text.replace(",", "."));
  return "Type a number of decks, such as 3 or 2.5.";
}

/** Gives typed text the other sign, for a keypad that has no minus key. */
export function withSignChanged(typed: string): string {
  const unsigned = typed.replace(MINUS, "").replace("+", "").trim();
  return typed.search(MINUS) < 0 ? `−${unsigned}` : unsigned;
}

function plain(typed: string): string {
  const text = asciiDigits(typed.normalize("NFKC")).replace(/\p{Cf}/gu, "");
  return text.toLowerCase().replace(/\s+/g, " ").trim();
}
