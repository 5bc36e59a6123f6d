/** What the first release stored in players' browsers, which must always be read. Do not edit it. */
import { expect, test, vi } from "vitest";
import { TableSwitcher } from "../../src/session/TableSwitcher";
import { FakeBrowser } from "../support/FakeBrowser";
import { seatedSession } from "../support/seatedSession";
import { serverKeeps } from "../support/serverKeeps";
import { playing, view } from "../support/views";

const OPEN_TICKET =
  '{"table":"K7QF2M","keys":["key"],"account":null,"open":true,"savedAt":1800000000000}';
const CLOSED_TICKET =
  '{"table":"K7QF2M","keys":["one","two"],"account":"north","open":false,"savedAt":1799999990000}';
const JOURNAL =
  '[{"table":"K7QF2M","game":"classic","options":{"aces":"fixed"},"practice":true,"one_screen":false,"coach":true,"version":3,"round":1,"phase":"settled","turn":null,"deadline":null,"clock":null,"you":{"seat":0,"prompt":"1.3","actions":["deal"]},"dealer":{"cards":[{"card":"10D","value":10},{"card":"8C","value":8}],"total":18,"soft":false},"seats":[{"name":"Player 1","account":false,"connected":true,"chips":null,"score":{"won":1,"lost":0,"pushed":0},"hands":[{"cards":[{"card":"10S","value":10},{"card":"9H","value":9}],"total":19,"soft":false,"status":"stood","bet":null,"outcome":"win","reason":"higher","net":null}]},null],"lineup":["Player 1",null],"log":[{"kind":"card","seat":0,"card":"10S","value":10,"total":10},{"kind":"card","seat":0,"card":"9H","value":9,"total":19},{"kind":"card","card":"10D","value":10,"total":10},{"kind":"hole"},{"kind":"peek"},{"kind":"stand","seat":0,"total":19,"choices":["hit","stand"]},{"kind":"reveal","card":"8C","value":8,"total":18},{"kind":"stand","total":18},{"kind":"result","seat":0,"total":19,"outcome":"win","reason":"higher"}]}]';

test("a closed tab's ticket is listed and claimed", async () => {
  const { tickets } = new FakeBrowser({ "upcard.ticket.K7QF2M.one": CLOSED_TICKET }).openTab();
  expect(tickets.closed().map(({ table }) => table)).toEqual(["K7QF2M"]);
  expect(await tickets.claim("K7QF2M", "north")).toEqual(["one", "two"]);
});

test("a window's own ticket is claimed first", async () => {
  const browser = new FakeBrowser({ "upcard.ticket.K7QF2M.one": CLOSED_TICKET });
  const claimed = browser
    .openTab({ "upcard.ticket.K7QF2M": OPEN_TICKET })
    .tickets.claim("K7QF2M", null);
  await vi.runAllTimersAsync();
  expect(await claimed).toEqual(["key"]);
});

test("a ticket is written as an older page in another tab expects it", () => {
  const browser = new FakeBrowser();
  const { tab } = seatedSession(playing(), browser.openTab());
  expect(browser.localItems).toEqual({ "upcard.ticket.K7QF2M.key": OPEN_TICKET });
  expect(tab.sessionItems["upcard.ticket.K7QF2M"]).toBe(OPEN_TICKET);
});

test.each([
  ['"own"', "own"],
  ["null", "remembered"],
  ['""', null],
])("a window whose token is stored as %s signs in with %s", (stored, token) => {
  const browser = new FakeBrowser({ "upcard.token": '"remembered"' });
  expect(browser.openTab({ "upcard.token": stored }).account.token.value).toBe(token);
});

test("a window keeps its name, coach, earlier rounds and passed screen", async () => {
  const tab = new FakeBrowser().openTab({
    "upcard.name": '"North"',
    "upcard.coach-me": "true",
    "upcard.accuracy": "[3,4]",
    "upcard.hand-over": '["K7QF2M 2","passed"]',
    "upcard.journal": JOURNAL,
  });
  const { coach, finishedRounds, sharedScreen } = seatedSession(playing(2), tab).session;
  expect(await tab.identity.joinFields({ game: "classic" })).toMatchObject({ name: "North" });
  expect([coach.isOn.value, coach.accuracy.value]).toEqual([true, [3, 4]]);
  expect(finishedRounds.before(playing(2))).toEqual(JSON.parse(JOURNAL));
  const duel = view({ one_screen: true, options: { hide_hits: true }, round: 2, turn: 1 });
  expect(sharedScreen.stage(duel)).toBe("passed");
});

test("Play returns to the table that it last gave this window", async () => {
  const browser = new FakeBrowser({ "upcard.ticket.K7QF2M.one": CLOSED_TICKET });
  const tab = browser.openTab({
    "upcard.table.duel": '"K7QF2M"',
    "upcard.ticket.K7QF2M": CLOSED_TICKET,
  });
  serverKeeps([{ seat: { game: "duel", connected: false } }]);
  await new TableSwitcher(tab).playAnywhere("duel");
  expect(tab.navigate).toHaveBeenCalledWith("/t/K7QF2M", false);
});
