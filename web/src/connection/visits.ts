/** Going to a table and leaving it. The seat is kept while the player looks at other pages. */
import { effect, signal } from "@preact/signals";
import { me } from "../account/session";
import { claim, isPlayingElsewhere } from "../identity/tickets";
import type { CreateRequest } from "../protocol";
import { go } from "../router";
import { asMyself, asNobody } from "./introduction";
import { Sitting } from "./Sitting";
import { createTable } from "./socket";

export const sitting = signal<Sitting | null>(null);

let arrivingAt: string | null = null;

export async function visit(table: string, who = asMyself): Promise<void> {
  if (sitting.value?.table === table || arrivingAt === table) return;
  arrivingAt = table;
  await leave();
  const keys = await claim(table);
  if (arrivingAt !== table) return;
  arrivingAt = null;
  sitting.value = new Sitting({ table }, keys, who);
}

export async function playAnywhere(game: string): Promise<void> {
  await leave();
  const started = new Sitting({ game }, []);
  sitting.value = started;
  await new Promise<void>((resolve, reject) => {
    const stop = effect(() => {
      const [table, problem] = [started.table, started.front.value.problem.value];
      if (!table && !problem) return;
      stop();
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

export async function leave(): Promise<void> {
  const left = sitting.value;
  sitting.value = null;
  await left?.leave();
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
