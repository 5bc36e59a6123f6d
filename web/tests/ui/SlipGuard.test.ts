import { expect, test, vi } from "vitest";
import { type Sighting, SlipGuard } from "../../src/ui/input/SlipGuard";

/** Returns a live control in one of a row of places. */
function at(place: number, fields: Partial<Sighting> = {}): Sighting {
  const box = { left: place * 100, right: place * 100 + 100, top: 0, bottom: 50 };
  return { box, state: "live", ...fields };
}

/** Starts with these controls, and returns a function that shows others and lists the guards. */
function startingWith(first: Record<string, Sighting>) {
  const guard = new SlipGuard<string>();
  const show = (controls: Record<string, Sighting>, isPlayersDoing = false) =>
    Object.fromEntries(guard.survey(new Map(Object.entries(controls)), isPlayersDoing));
  expect(show(first)).toEqual({});
  return Object.assign(show, { guard });
}

test("only the button in the vacated place is guarded", () => {
  const show = startingWith({ decline: at(1) });
  expect(show({ hit: at(0), surrender: at(1) })).toEqual({ surrender: 1000 });
  expect(show({ hit: at(0), surrender: at(1) })).toEqual({});
});

test("a key that changes its meaning is guarded, wherever its button is", () => {
  const show = startingWith({ deal: at(0, { hotkey: "Enter" }) });
  expect(show({ pass: at(3, { hotkey: "Enter" }), hit: at(2, { hotkey: "H" }) })).toEqual({
    pass: 1000,
  });
});

test("a button is guarded when it moves onto another's place, but not within its own", () => {
  const show = startingWith({ offer: at(0), deal: at(1), hint: at(5) });
  expect(show({ deal: at(0), hint: at(5.2) })).toEqual({ deal: 1000 });
});

test.each([
  [300, { clock: 700 }],
  [2000, { clock: 500 }],
  [4000, {}],
])("a button that comes alive %i ms later gets %j", (ms, guards) => {
  const show = startingWith({ amount: at(0) });
  show({ clock: at(0, { state: "disabled" }) });
  vi.advanceTimersByTime(ms);
  expect(show({ clock: at(0) })).toEqual(guards);
});

test("a turn that comes round delays nothing", () => {
  const show = startingWith({ deal: at(0), hit: at(1, { state: "disabled" }) });
  expect(show({ deal: at(0, { state: "disabled" }), hit: at(1) })).toEqual({});
});

test("what the player's own move or press replaces delays nothing", () => {
  const show = startingWith({ bet: at(0), clear: at(1) });
  show({ bet: at(0) }, true);
  show({ bet: at(0, { state: "resting" }) });
  expect(show({ hit: at(0), stand: at(1) })).toEqual({});
});

test("a press on what is there now ends the caution", () => {
  const show = startingWith({ deal: at(0) });
  show({ stay: at(1) });
  show.guard.forget();
  expect(show({ stay: at(1), deal: at(0) })).toEqual({});
});
