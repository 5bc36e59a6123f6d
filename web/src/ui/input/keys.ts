/** What a key press stands for, on any keyboard layout. */
import { asciiDigits } from "../../helpers/digits";

type Press = Pick<KeyboardEvent, "key" | "code" | "shiftKey">;

/**
 * Names a press as hotkeys are named: "H", "?" or "Enter". A Latin layout goes by its labels.
 * A key that types another script stands for the Latin letter that shares it.
 */
export function hotkeyOf({ key, code, shiftKey }: Press): string {
  if (key === "?" || (code === "Slash" && shiftKey && !/\p{sc=Latin}/u.test(key))) return "?";
  const place = /^Key([A-Z])$/.exec(code)?.[1];
  if (place && !/^[\p{sc=Latin} -~]+$/u.test(key)) return place;
  return key.length === 1 ? key.toUpperCase() : key;
}

/** Returns the digit that a press types, or that is on its key if that needs Shift, as on AZERTY. */
export function digitOf({ key, code, shiftKey }: Press): string | undefined {
  const typed = asciiDigits(key);
  if (/^\d$/.test(typed)) return typed;
  return shiftKey ? undefined : /^Digit(\d)$/.exec(code)?.[1];
}
