import { effect, signal } from "@preact/signals";
import type { Identity } from "../connection/identity";
import { ANONYMOUS } from "../connection/identity";
import { createTable } from "../connection/socket";
import type { CreateRequest } from "../protocol";
import type { Services } from "./services";
import { TableSession } from "./TableSession";

/**
 * The owner of this window's one table session, which takes it from table to table.
 * A session outlives the table's page, so the seat is kept while the player looks at other pages.
 */
export class TableSwitcher {
  readonly session = signal<TableSession | null>(null);
  /** The table that `open` is on its way to. */
  private openingTable: string | null = null;
  /** The latest leave. It ends by giving up this tab's ticket, so a new seat must wait for it. */
  private leaving = Promise.resolve();

  constructor(private readonly services: Services) {}

  /** Leaves any other table and starts a session at this one, in a kept seat if there is one. */
  async open(table: string, identity?: Identity): Promise<void> {
    if (this.session.value?.table === table || this.openingTable === table) return;
    const { account, tickets } = this.services;
    this.openingTable = table;
    await this.leave();
    await account.whenLoaded();
    const keys = await tickets.claim(table, account.profile.value?.username ?? null);
    if (this.openingTable !== table) return;
    this.openingTable = null;
    this.session.value = new TableSession(this.services, { table }, keys, identity);
  }

  /** Goes to an open table, or back to where Play last seated this window if that seat is kept. */
  async playAnywhere(game: string): Promise<void> {
    const { windowStorage, tickets, navigate } = this.services;
    const last = windowStorage.get<string>(`table.${game}`);
    const current = this.session.value;
    const isStillSeated = current?.table === last && current?.view.value?.you;
    if (last && (isStillSeated || tickets.tablesWithKeptSeats().includes(last))) {
      return navigate(`/t/${last}`);
    }
    await this.leave();
    const session = new TableSession(this.services, { game }, []);
    this.session.value = session;
    await new Promise<void>((resolve, reject) => {
      const stop = effect(() => {
        const [table, problem] = [session.table, session.shownConnection.value.problem.value];
        if (!table && !problem) return;
        stop();
        windowStorage.set(`table.${game}`, table ?? null);
        if (table) resolve(navigate(`/t/${table}`));
        else this.leave().then(() => reject(problem));
      });
    });
  }

  async playAtNewTable(wanted: CreateRequest): Promise<void> {
    const table = await createTable(this.services.openSocket(), wanted);
    await this.open(table, wanted.one_screen ? ANONYMOUS : undefined);
    this.services.navigate(`/t/${table}`);
  }

  leave(): Promise<void> {
    const session = this.session.value;
    this.session.value = null;
    if (session) this.leaving = session.leave();
    return this.leaving;
  }

  /** Signs this window's seat in, or goes to the seat that the account has on another device. */
  async afterSigningIn(): Promise<void> {
    const { account, tickets, navigate } = this.services;
    const profile = account.profile.value;
    if (!profile) return;
    const elsewhere = profile.tables.find(
      ({ table }) => !tickets.isPlayingElsewhere(profile.username, table),
    );
    const session = this.session.value;
    const hasSeatHere = profile.tables.some(({ table }) => table === session?.table);
    if (session && (session.view.value?.you || hasSeatHere)) await session.sit();
    else if (elsewhere && !session) navigate(`/t/${elsewhere.table}`);
  }
}
