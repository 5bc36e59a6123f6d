import type { Socket } from "socket.io-client";
import type { Account } from "../connection/Account";
import type { WindowIdentity } from "../connection/identity";
import type { SeatTickets } from "../connection/SeatTickets";
import type { JsonStorage } from "../helpers/JsonStorage";

/** What a session needs from outside itself. `browser.ts` has the real ones, and tests have fakes. */
export interface Services {
  windowStorage: JsonStorage;
  tickets: SeatTickets;
  account: Account;
  identity: WindowIdentity;
  openSocket(): Socket;
  isTabHidden(): boolean;
  /** Tells the player why something that they asked for did not happen. */
  notify(message: string): void;
  navigate(path: string): void;
}
