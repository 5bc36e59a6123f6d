/** Reads an amount of dollars as people type or paste it. */
import type { BetRange } from "../protocol";
import { asciiDigits } from "./digits";
import { dollars } from "./money";
import { isolated } from "./names";

const LONGEST_QUOTE = 20;
/** Digits, perhaps in groups of three, and then perhaps a decimal mark and cents. */
const NUMBER = /^(\d*|[1-9]\d{0,2}(?:[,'’٬ ]\d{3})+)(?:[.,٫。](\d{0,2}|-))?$/;
const WORDS_FOR_DOLLARS = new Set(["us", "usd", "buck", "bucks", ...currencyWords()]);

/** Returns the typed amount in cents if the range allows it, and otherwise why it cannot be bet. */
export function parseBet(text: string, { least, most }: BetRange): number | string {
  const advice = `Choose whole dollars from ${dollars(least)} to ${dollars(most)}.`;
  if (!visible(text)) return `There is no amount yet. ${advice}`;
  const cents = parseAmount(text);
  if (typeof cents === "string") return `${quoted(text)} ${cents}. ${advice}`;
  if (cents >= least && cents <= most) return cents;
  return `${quoted(text)} is too ${cents < least ? "little" : "much"}. ${advice}`;
}

/** Returns the cents in a whole number of dollars, or null if the text is anything else. */
export function parseDollars(text: string): number | null {
  const cents = parseAmount(text);
  return typeof cents === "number" ? cents : null;
}

/** Returns the cents, or else the end of a sentence that says what is wrong with the text. */
function parseAmount(text: string): number | string {
  // Normalising would turn 2² into 22.
  if (/\p{No}/u.test(text)) return "is not an amount in digits";
  const plain = asciiDigits(visible(text).normalize("NFKC")).toLowerCase();
  const isDollars = (word: string) => word === "$" || WORDS_FOR_DOLLARS.has(word);
  const number = plain.replace(/\$|[\p{L}\p{M}]+/gu, (word) => (isDollars(word) ? "\t" : word));
  if (/\p{Sc}/u.test(number)) return "is not in dollars";
  const digits = number.replace(/\t\.$/, "").trim();
  if (/^[\p{Pd}−]\s*\d/u.test(digits)) return "is less than nothing";
  if (/^[1-9]\d{0,2}\.\d{3}$/.test(digits)) {
    const [small, large] = [Number(digits), Number(digits.replace(".", ""))];
    return `could mean $${small} or ${dollars(large * 100)}`;
  }
  const [, whole, cents] = NUMBER.exec(digits) ?? [];
  if (Number(cents)) return "has cents";
  return whole ? Number(whole.replace(/\D/g, "")) * 100 : "is not an amount in digits";
}

function visible(text: string): string {
  const drawn = text.replace(/[\p{Default_Ignorable_Code_Point}\p{Cf}]/gu, "");
  return drawn.replace(/\s+/g, " ").trim();
}

function quoted(text: string): string {
  const letters = [...visible(text)];
  const ellipsis = letters.length > LONGEST_QUOTE ? "…" : "";
  return `“${isolated(letters.slice(0, LONGEST_QUOTE).join(""))}${ellipsis}”`;
}

/** Lists the words in the dollar's name, singular and plural, in English and the user's language. */
function currencyWords(): string[] {
  const format = { style: "currency", currency: "USD", currencyDisplay: "name" } as const;
  return ["en", undefined].flatMap((locale) => {
    const names = new Intl.NumberFormat(locale, { ...format, maximumFractionDigits: 0 });
    const examples = [1, 2, 5, 25].map((count) => names.format(count)).join(" ");
    return examples.toLowerCase().match(/[\p{L}\p{M}]+/gu) ?? [];
  });
}
