import { expect, test, vi } from "vitest";
import { Chat } from "../../src/session/Chat";
import { storageOver } from "../support/FakeBrowser";
import { seat, view } from "../support/views";

const pair = view({ seats: [seat("North"), seat("South")] });
const said = (number: number, from: number) => ({
  number,
  seat: from,
  name: "",
  text: `${number}`,
});
const texts = (chat: Chat) => chat.messages.value.map(({ text }) => text);

function chatAt(storage = storageOver()) {
  const chat = new Chat(storage);
  chat.follow(pair);
  return chat;
}

test("a reconnection's history adds only what was missed, and what was read stays read", () => {
  const storage = storageOver();
  const chat = chatAt(storage);
  chat.receive([said(1, 1)], true);
  chat.markRead();
  chat.receive([said(1, 1), said(2, 1)], false);
  expect([texts(chat), chat.unread.value]).toEqual([["1", "2"], 1]);
  const reloaded = chatAt(storage);
  reloaded.receive([said(1, 1), said(2, 1)], false);
  expect(reloaded.unread.value).toBe(1);
});

test("a mute hides a person's messages and reactions, and does not pass to the seat's next person", () => {
  const chat = chatAt();
  chat.setMuted(1, true);
  chat.receive([said(1, 0), said(2, 1), { number: 3, seat: 1, name: "", reaction: "wow" }], true);
  expect([texts(chat), chat.unread.value, chat.reactions.value]).toEqual([["1"], 1, {}]);
  chat.follow(view({ seats: [seat("North"), null] }));
  chat.receive([said(4, 1)], true);
  expect(texts(chat)).toEqual(["1", "4"]);
});

test("only a live reaction shows at its seat, for four seconds", () => {
  const chat = chatAt();
  chat.receive([{ number: 1, seat: 0, name: "", reaction: "wow" }], false);
  chat.receive([{ number: 2, seat: 1, name: "", reaction: "nice" }], true);
  vi.advanceTimersByTime(3999);
  expect([0, 1].map((n) => chat.reactions.value[n]?.reaction)).toEqual([undefined, "nice"]);
  vi.advanceTimersByTime(1);
  expect(chat.reactions.value[1]).toBeUndefined();
});
