import { signal } from "@preact/signals";
import type { JsonStorage } from "../helpers/JsonStorage";

/** The stored record of a tab's seat. Pages already in use have stored these, so keep the shape. */
export interface Ticket {
  table: string;
  /** The server's secret for resuming the seat. A game on one screen has two. */
  keys: string[];
  /** The username that the seat is signed in to, or null for a guest. */
  account: string | null;
  /** Whether a tab was using the ticket when it was saved. A tab that crashed leaves it true. */
  open: boolean;
  savedAt: number;
}

/** The channel on which tabs ask `{ whoHolds: name }` and answer `{ iHold: name }`. */
export type TabChannel = Pick<
  BroadcastChannel,
  "postMessage" | "addEventListener" | "removeEventListener"
>;

/** How long a live tab may take to answer on a busy machine. Only a crashed one costs all of it. */
const ANSWER_TIMEOUT_MS = 3000;
/** How long the server keeps the seat of a player who has gone. */
const SEAT_KEPT_MS = 5 * 60_000;
const TICKET_KEPT_MS = 7 * 24 * 3600_000;

/**
 * The seat keys that this browser has, and the one ticket among them that this tab holds.
 *
 * Tickets let a reloaded or reopened tab get its seat back, while a second tab at the same table
 * becomes a second player. Neither kind of web storage can do that alone: a window's own is lost
 * when the tab closes and is copied when it is duplicated, and the browser's is shared by all tabs.
 * So a ticket is stored in both:
 *
 * - The window's copy, `ticket.TABLE`, says which ticket is this tab's own, so that two tabs that
 *   reload together do not swap seats.
 * - The browser's copy, `ticket.TABLE.KEY`, outlives the tab, and its `open` says if it is in use.
 *
 * A tab sets `open` to false as it closes or reloads, and any tab may then take the ticket at once.
 * A ticket that is still open belongs to a live tab or to one that crashed. To tell which, a tab
 * asks on the channel: a live holder answers, and silence means that the ticket is free.
 */
export class SeatTickets {
  private held: Ticket | null = null;
  /** A count of the tickets found abandoned. Listing tickets reads it, so such lists redraw. */
  private readonly abandonedCount = signal(0);

  constructor(
    private readonly windowStorage: JsonStorage,
    private readonly browserStorage: JsonStorage,
    private readonly channel: TabChannel,
  ) {
    channel.addEventListener("message", ({ data }) => {
      if (!this.held || data.whoHolds !== storageName(this.held)) return;
      channel.postMessage({ iHold: data.whoHolds });
      // If this answer is too late, the new `savedAt` still shows the asker that the tab is alive.
      this.setOpen(true);
    });
  }

  /**
   * Takes the best free ticket for a table and returns its keys, or none if there is no such ticket.
   * The best is this tab's own, then the newest of this account's, then the newest of the rest.
   * A tab that is signed in never takes a ticket that another account's tab left.
   */
  async claim(table: string, account: string | null): Promise<string[]> {
    const atTable = this.all().filter((ticket) => ticket.table === table);
    const own = this.windowStorage.get<Ticket>(`ticket.${table}`);
    const candidates = [
      // Only the browser's copy has an up-to-date `open`.
      ...(own ? [atTable.find((ticket) => storageName(ticket) === storageName(own)) ?? own] : []),
      ...atTable.filter((ticket) => ticket.account === account),
      ...atTable.filter((ticket) => ticket.account !== account && !(ticket.account && account)),
    ];
    for (const ticket of candidates) {
      if (!ticket.open || !(await this.isHeldByAnotherTab(ticket))) {
        this.hold(table, ticket.keys, ticket.account);
        return ticket.keys;
      }
    }
    return [];
  }

  /** Stores the ticket for the seat that this tab is in, in place of any that it held before. */
  hold(table: string, keys: string[], account: string | null): void {
    const ticket = { table, keys, account, open: true, savedAt: Date.now() };
    if (!this.holds(ticket)) this.discard();
    this.held = ticket;
    this.windowStorage.set(`ticket.${table}`, ticket);
    this.setOpen(true);
  }

  /** Deletes the held ticket, because its seat has been left or lost to another device. */
  discard(): void {
    if (!this.held) return;
    this.windowStorage.remove(`ticket.${this.held.table}`);
    this.browserStorage.remove(storageName(this.held));
    this.held = null;
  }

  /** Frees the held ticket for any tab to claim, because the server is still keeping its seat. */
  release(): void {
    this.setOpen(false);
    this.held = null;
  }

  /** Records whether the held ticket is in use, as the page is unloaded or comes back. */
  setOpen(open: boolean): void {
    if (!this.held) return;
    this.browserStorage.set(storageName(this.held), { ...this.held, open, savedAt: Date.now() });
  }

  /** Closes the tickets of tabs that crashed, which could not close their own. */
  closeAbandoned(): void {
    for (const ticket of this.all().filter(({ open }) => open)) {
      void this.isHeldByAnotherTab(ticket).then((isHeld) => {
        const name = storageName(ticket);
        const isUnchanged = this.browserStorage.get<Ticket>(name)?.savedAt === ticket.savedAt;
        if (isHeld || !isUnchanged) return;
        this.browserStorage.set(name, { ...ticket, open: false });
        this.abandonedCount.value++;
      });
    }
  }

  /** Says whether another tab of this browser plays as the account, at this table or at any. */
  isPlayingElsewhere(account: string, table?: string): boolean {
    return this.all().some(
      (ticket) =>
        ticket.open &&
        ticket.account === account &&
        (!table || ticket.table === table) &&
        !this.holds(ticket),
    );
  }

  /** Lists the tables where a closed tab left a seat that the server is probably still keeping. */
  tablesWithKeptSeats(): string[] {
    return this.all()
      .filter(({ open, savedAt }) => !open && Date.now() - savedAt < SEAT_KEPT_MS)
      .map((ticket) => ticket.table);
  }

  /** Returns the browser's tickets, newest first, after deleting those that have expired. */
  private all(): Ticket[] {
    void this.abandonedCount.value;
    const tickets = this.browserStorage.valuesStartingWith<Ticket>("ticket.");
    const isExpired = (ticket: Ticket) => Date.now() - ticket.savedAt > TICKET_KEPT_MS;
    for (const ticket of tickets.filter(isExpired)) this.browserStorage.remove(storageName(ticket));
    return tickets.filter((ticket) => !isExpired(ticket)).sort((a, b) => b.savedAt - a.savedAt);
  }

  private holds(ticket: Ticket): boolean {
    return !!this.held && storageName(this.held) === storageName(ticket);
  }

  private isHeldByAnotherTab(ticket: Ticket): Promise<boolean> {
    const name = storageName(ticket);
    return new Promise((resolve) => {
      const finish = (isHeld: boolean) => {
        clearTimeout(timer);
        this.channel.removeEventListener("message", onMessage);
        resolve(isHeld);
      };
      const onMessage = ({ data }: MessageEvent) => data.iHold === name && finish(true);
      const timer = setTimeout(() => finish(false), ANSWER_TIMEOUT_MS);
      this.channel.addEventListener("message", onMessage);
      this.channel.postMessage({ whoHolds: name });
    });
  }
}

/** Returns the name of the browser's copy of a ticket, which also identifies it on the channel. */
function storageName(ticket: Ticket): string {
  return `ticket.${ticket.table}.${ticket.keys[0]}`;
}
