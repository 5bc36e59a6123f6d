/** Questions to the server about seats that this window is not in. */
import type { SeatStatus } from "../protocol";
import { fetchJson } from "./http";
import type { Ticket } from "./SeatTickets";

const MOST_TICKETS = 50;

/** Asks what has become of each ticket's seat, for as many as the server takes at once. */
export async function checkTickets<T extends Pick<Ticket, "table" | "keys">>(
  tickets: T[],
): Promise<Array<SeatStatus & { ticket: T }>> {
  if (!tickets.length) return [];
  const asked = tickets.slice(0, MOST_TICKETS).map(({ table, keys }) => ({ table, key: keys[0] }));
  const { seats } = await fetchJson<{ seats: SeatStatus[] }>("/api/seats", {
    body: { seats: asked },
  });
  return seats.map((status, index) => ({ ...status, ticket: tickets[index] as T }));
}

/** Returns the one-time key in a link from "Continue on another device", if the text has one. */
export function linkKeyIn(text: string): string | undefined {
  return /#seat=([\w-]+)/.exec(text)?.[1];
}
