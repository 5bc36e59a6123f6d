import type { JsonStorage } from "../helpers/JsonStorage";
import type { JoinRequest } from "../protocol";
import type { Account } from "./Account";
import type { SeatTickets } from "./SeatTickets";

/** The table to join: a given one, or any open table of a game. */
export type Target = { table: string } | { game: string };

/** Who a connection says it is when it asks for a seat. */
export interface Identity {
  joinFields(target: Target): Promise<JoinRequest>;
  onTokenRefused(): void;
}

/** A guest with no name, which is what both seats of a game on one screen are. */
export const ANONYMOUS: Identity = { joinFields: async () => ({}), onTokenRefused() {} };

/** The identity of this window: its account if it has one, and the name it last chose as a guest. */
export class WindowIdentity implements Identity {
  constructor(
    private readonly account: Account,
    private readonly tickets: SeatTickets,
    private readonly windowStorage: JsonStorage,
  ) {}

  async joinFields(target: Target): Promise<JoinRequest> {
    await this.account.whenLoaded();
    const username = this.account.profile.value?.username;
    const table = "table" in target ? target.table : undefined;
    return {
      name: this.windowStorage.get<string>("name"),
      token: this.account.token.value,
      second_window: !!username && this.tickets.isPlayingElsewhere(username, table),
    };
  }

  onTokenRefused(): void {
    this.account.forgetToken();
  }

  rememberName(name: string): void {
    this.windowStorage.set("name", name);
  }
}
