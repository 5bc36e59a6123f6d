/** Going to a table and leaving it. The seat is kept while the player looks at other pages. */
import { effect, signal } from "@preact/signals";
import { me, whenAccountKnown } from "../account/session";
import { thisWindow } from "../identity/storage";
import { claim, isPlayingElsewhere, recentlyClosed } from "../identity/tickets";
import type { CreateRequest } from "../protocol";
import { go } from "../router";
import { asMyself, asNobody } from "./introduction";
import { Sitting } from "./Sitting";
import { createTable } from "./socket";

export const sitting = signal<Sitting | null>(null);

let arrivingAt: string | null = null;
/** A goodbye ends by letting go of this tab's ticket, so no new seat is taken until it has. */
let leaving = Promise.resolve();

export async function visit(table: string, who = asMyself): Promise<void> {
  if (sitting.value?.table === table || arrivingAt === table) return;
  arrivingAt = table;
  await leave();
  await whenAccountKnown();
  const keys = await claim(table, me.value?.username ?? null);
  if (arrivingAt !== table) return;
  arrivingAt = null;
  sitting.value = new Sitting({ table }, keys, who);
}

/** Goes to an open table: the one where Play last seated this window, if that seat is still kept. */
export async function playAnywhere(game: string): Promise<void> {
  const last = thisWindow.get<string>(`table.${game}`);
  const isStillHere = sitting.value?.table === last && sitting.value?.view.value?.you;
  if (last && (isStillHere || recentlyClosed().includes(last))) return go(`/t/${last}`);
  await leave();
  const started = new Sitting({ game }, []);
  sitting.value = started;
  await new Promise<void>((resolve, reject) => {
    const stop = effect(() => {
      const [table, problem] = [started.table, started.front.value.problem.value];
      if (!table && !problem) return;
      stop();
      thisWindow.set(`table.${game}`, table ?? null);
      if (table) resolve(go(`/t/${table}`));
      else leave().then(() => reject(problem));
    });
  });
}

export async function playAtNewTable(wanted: CreateRequest): Promise<void> {
  const table = await createTable(wanted);
  await visit(table, wanted.one_screen ? asNobody : asMyself);
  go(`/t/${table}`);
}

export function leave(): Promise<void> {
  const left = sitting.value;
  sitting.value = null;
  if (left) leaving = left.leave();
  return leaving;
}

/** Signs this window's seat in, or goes to the seat that the account has on another device. */
export async function afterSigningIn(): Promise<void> {
  const account = me.value;
  if (!account) return;
  const elsewhere = account.tables.find(
    ({ table }) => !isPlayingElsewhere(account.username, table),
  );
  const here = sitting.value;
  const hasSeatHere = account.tables.some(({ table }) => table === here?.table);
  if (here && (here.view.value?.you || hasSeatHere)) await here.sit();
  else if (elsewhere && !here) go(`/t/${elsewhere.table}`);
}
