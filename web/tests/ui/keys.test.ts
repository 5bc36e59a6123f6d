import { expect, test } from "vitest";
import { digitOf, hotkeyOf } from "../../src/ui/input/keys";

test.each([
  ["QWERTY", "h", "KeyH", false, "H"],
  ["QWERTY", "Enter", "NumpadEnter", false, "Enter"],
  ["Russian", "р", "KeyH", false, "H"],
  ["Russian", "?", "Digit7", true, "?"],
  ["Russian", ",", "Slash", true, "?"],
  ["Arabic", "؟", "Slash", true, "?"],
  ["Arabic", "لا", "KeyB", false, "B"],
  ["Dvorak", "d", "KeyH", false, "D"],
  ["Dvorak", "'", "KeyQ", false, "'"],
  ["Dvorak", ".", "KeyE", false, "."],
  ["Dvorak", "Z", "Slash", true, "Z"],
  ["AZERTY", "a", "KeyQ", false, "A"],
  ["AZERTY", "?", "KeyM", true, "?"],
  ["Turkish", "ı", "KeyI", false, "I"],
  ["Turkish F", "ş", "Quote", false, "Ş"],
])("on %s, %s at %s (Shift: %s) is %s", (_, key, code, shiftKey, hotkey) => {
  expect(hotkeyOf({ key, code, shiftKey })).toBe(hotkey);
});

test.each([
  ["é", "Digit2", false, "2"],
  ["2", "Digit2", true, "2"],
  ["7", "Numpad7", false, "7"],
  ["۵", "Digit5", false, "5"],
  ["$", "Digit4", true, undefined],
  ["End", "Numpad1", false, undefined],
])("%s at %s (Shift: %s) types %s", (key, code, shiftKey, digit) => {
  expect(digitOf({ key, code, shiftKey })).toBe(digit);
});
