/**
 * Seat keys, kept so that a reloaded or reopened tab gets its seat back while a second tab
 * becomes a second player. Each window remembers which ticket is its own; the tickets
 * themselves are shared, and a tab never takes one that a live tab still holds.
 */
import { signal } from "@preact/signals";
import { thisBrowser, thisWindow } from "./storage";

export interface Ticket {
  table: string;
  /** One key, or two for a game on one screen. */
  keys: string[];
  account: string | null;
  /** False once its tab has closed. A tab that crashed leaves it true. */
  open: boolean;
  savedAt: number;
}

/** Long enough for a tab on a busy machine. Only a tab that crashed is waited for in full. */
const ANSWER_WITHIN_MS = 3000;
const SEAT_KEPT_MS = 5 * 60_000;
const TICKET_KEPT_MS = 7 * 24 * 3600_000;

const tabs = new BroadcastChannel("upcard.tickets");
let held: Ticket | null = null;
/** Rises when tickets turn out to have no tab, so that whatever lists them looks again. */
const abandoned = signal(0);

tabs.addEventListener("message", ({ data }) => {
  if (!held || data.whoHolds !== idOf(held)) return;
  tabs.postMessage({ iHold: data.whoHolds });
  save(held, true);
});
addEventListener("pagehide", () => held && save(held, false));
addEventListener("pageshow", () => held && save(held, true));

export function hold(table: string, keys: string[], account: string | null): void {
  const ticket = { table, keys, account, open: true, savedAt: Date.now() };
  if (held && idOf(held) !== idOf(ticket)) discard();
  held = ticket;
  thisWindow.set(`ticket.${table}`, ticket);
  save(ticket, true);
}

/** For a seat that has been left, or lost to another device. */
export function discard(): void {
  if (!held) return;
  thisWindow.remove(`ticket.${held.table}`);
  thisBrowser.remove(idOf(held));
  held = null;
}

/** For a seat that the server is still keeping, though this tab has let it go. */
export function release(): void {
  if (held) save(held, false);
  held = null;
}

/** Marks as closed the tickets of tabs that crashed, and so could not say it themselves. */
export function closeAbandoned(): void {
  for (const ticket of all().filter(({ open }) => open)) {
    void isHeldElsewhere(ticket).then((isHeld) => {
      if (isHeld || thisBrowser.get<Ticket>(idOf(ticket))?.savedAt !== ticket.savedAt) return;
      thisBrowser.set(idOf(ticket), { ...ticket, open: false });
      abandoned.value++;
    });
  }
}

/**
 * The keys that this tab may use at a table: its own, or those that a closed tab left.
 * A tab that is signed in never picks up another account's.
 */
export async function claim(table: string, account: string | null): Promise<string[]> {
  const here = all().filter((ticket) => ticket.table === table);
  const shared = [
    ...here.filter((ticket) => ticket.account === account),
    ...here.filter((ticket) => ticket.account !== account && !(ticket.account && account)),
  ];
  const own = thisWindow.get<Ticket>(`ticket.${table}`);
  const first = own ? [here.find((ticket) => idOf(ticket) === idOf(own)) ?? own] : [];
  for (const ticket of [...first, ...shared]) {
    if (!ticket.open || !(await isHeldElsewhere(ticket))) {
      hold(table, ticket.keys, ticket.account);
      return ticket.keys;
    }
  }
  return [];
}

/** Whether another window of this browser plays as the account, at this table or at any. */
export function isPlayingElsewhere(account: string, table?: string): boolean {
  return all().some(
    (ticket) =>
      ticket.open &&
      ticket.account === account &&
      (!table || ticket.table === table) &&
      !(held && idOf(held) === idOf(ticket)),
  );
}

/** Tables where a tab of this browser left a seat that is probably still kept. */
export function recentlyClosed(): string[] {
  const fresh = all().filter(({ open, savedAt }) => !open && Date.now() - savedAt < SEAT_KEPT_MS);
  return fresh.map((ticket) => ticket.table);
}

function all(): Ticket[] {
  void abandoned.value;
  const tickets = thisBrowser.startingWith<Ticket>("ticket.");
  const isOld = (ticket: Ticket) => Date.now() - ticket.savedAt > TICKET_KEPT_MS;
  for (const ticket of tickets.filter(isOld)) thisBrowser.remove(idOf(ticket));
  return tickets.filter((ticket) => !isOld(ticket)).sort((a, b) => b.savedAt - a.savedAt);
}

function save(ticket: Ticket, open: boolean): void {
  thisBrowser.set(idOf(ticket), { ...ticket, open, savedAt: Date.now() });
}

function idOf(ticket: Ticket): string {
  return `ticket.${ticket.table}.${ticket.keys[0]}`;
}

function isHeldElsewhere(ticket: Ticket): Promise<boolean> {
  return new Promise((resolve) => {
    const finish = (answer: boolean) => {
      tabs.removeEventListener("message", hear);
      resolve(answer);
    };
    const hear = ({ data }: MessageEvent) => data.iHold === idOf(ticket) && finish(true);
    tabs.addEventListener("message", hear);
    tabs.postMessage({ whoHolds: idOf(ticket) });
    setTimeout(() => finish(false), ANSWER_WITHIN_MS);
  });
}
