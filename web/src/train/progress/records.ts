/**
 * Progress is two sets of records, and of two records with one key the later stands. The server
 * merges an account's in the same way, so nothing that is merged twice is counted twice.
 */
import type { Training } from "../../protocol";

export const SESSIONS_KEPT = 1000;
export const CELLS_KEPT = 3000;
export const NO_TRAINING: Training = { sessions: [], cells: [] };

interface Dated {
  key: string;
  at: number;
}

/** Merges two lots of progress, oldest first, and forgets the oldest beyond the limits. */
export function merged(one: Training, other: Training): Training {
  return {
    sessions: latest([...one.sessions, ...other.sessions]).slice(-SESSIONS_KEPT),
    cells: latest([...one.cells, ...other.cells]).slice(-CELLS_KEPT),
  };
}

/** Leaves out what `sent` has, unless it has changed since. */
export function without(all: Training, sent: Training): Training {
  return { sessions: newer(all.sessions, sent.sessions), cells: newer(all.cells, sent.cells) };
}

export function firstRecords({ sessions, cells }: Training, most: number): Training {
  const room = Math.max(0, most - sessions.length);
  return { sessions: sessions.slice(0, most), cells: cells.slice(0, room) };
}

export function isEmpty({ sessions, cells }: Training): boolean {
  return !sessions.length && !cells.length;
}

/** Gives the time for a record that replaces another, even one from a device whose clock is ahead. */
export function timeAfter(replaced: Dated | undefined): number {
  return Math.max(Date.now(), Math.round((replaced?.at ?? 0) * 1000) + 1) / 1000;
}

function latest<T extends Dated>(records: T[]): T[] {
  const byKey = new Map<string, T>();
  for (const record of records) {
    if (record.at > (byKey.get(record.key)?.at ?? -1)) byKey.set(record.key, record);
  }
  return [...byKey.values()].sort((a, b) => a.at - b.at);
}

function newer<T extends Dated>(records: T[], than: T[]): T[] {
  const times = new Map(than.map(({ key, at }) => [key, at]));
  return records.filter(({ key, at }) => at > (times.get(key) ?? -1));
}
