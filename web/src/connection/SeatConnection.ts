import { batch, signal } from "@preact/signals";
import type { Socket } from "socket.io-client";
import type { Action, JoinRequest, View } from "../protocol";
import { RETRY_MS, Refusal } from "../protocol/Refusal";
import type { Identity, Target } from "./identity";
import { ask, connectionRefusal } from "./socket";

export interface SeatConnectionOptions {
  /** A newly opened socket, which the connection then owns. */
  socket: Socket;
  target: Target;
  /** The key of a seat to resume, or null to ask for a new seat. */
  key: string | null;
  identity: Identity;
  /** A listener for every view that arrives, even one too old to replace `view`. */
  onView(view: View): void;
}

/** One socket and its one seat, which it resumes after every reconnection. */
export class SeatConnection {
  /** The newest view received. */
  readonly view = signal<View | null>(null);
  readonly key = signal<string | null>(null);
  /** Whether the socket is connected and has joined the table. */
  readonly isOnline = signal(false);
  /** Why the last attempt to connect or join failed, until one succeeds. */
  readonly problem = signal<Refusal | null>(null);
  /** Whether another window or device has taken over the seat. */
  readonly wasDisplaced = signal(false);
  /** When the view arrived, which is when its deadline counts from. */
  receivedAt = 0;
  private readonly socket: Socket;
  private readonly identity: Identity;
  private readonly onView: (view: View) => void;
  private target: Target;
  private isWatching = false;
  private retryTimer = 0;

  constructor({ socket, target, key, identity, onView }: SeatConnectionOptions) {
    this.socket = socket;
    this.identity = identity;
    this.onView = onView;
    this.target = target;
    this.key.value = key;
    socket
      .on("connect", () => this.joinAfterConnecting())
      .on("view", (view: View) => this.receive(view))
      .on("connect_error", (error) => {
        this.problem.value = connectionRefusal(error);
      })
      .on("disconnect", (reason) => {
        this.isOnline.value = false;
        // Socket.IO reconnects by itself after every other kind of disconnection.
        if (reason === "io server disconnect") socket.connect();
      });
  }

  /** Sends an event and resolves with its answer. */
  ask<T>(event: string, data?: object): Promise<T> {
    return ask<T>(this.socket, event, data);
  }

  /** Sends an event that is answered with a view, and takes that view in. */
  async send(event: string, data: object): Promise<void> {
    await ask<{ view: View }>(this.socket, event, data, ({ view }) => this.receive(view));
  }

  act(action: Action, amount?: number): Promise<void> {
    return this.send("act", { action, amount, prompt: this.view.value?.you?.prompt });
  }

  /** Asks for the seat that this connection had, or else a free one. It also signs a seat in. */
  async sit(): Promise<void> {
    const fields = await this.identity.joinFields(this.target);
    await this.join({ ...fields, key: this.key.value }).catch((refusal: Refusal) => {
      if (!this.forgetRefusedSecret(refusal)) throw refusal;
      return this.sit();
    });
  }

  close(): void {
    clearTimeout(this.retryTimer);
    this.socket.off().disconnect();
  }

  private async joinAfterConnecting(): Promise<void> {
    clearTimeout(this.retryTimer);
    const key = this.key.value;
    try {
      if (this.isWatching) await this.join({ watch: true });
      else if (key) await this.join({ key, reconnect: this.view.value !== null });
      else await this.sit();
    } catch (error) {
      const refusal = Refusal.from(error);
      if (this.forgetRefusedSecret(refusal)) return this.joinAfterConnecting();
      this.problem.value = refusal;
      if (refusal.isTemporary && this.socket.connected) {
        this.retryTimer = setTimeout(() => this.joinAfterConnecting(), RETRY_MS);
      }
    }
  }

  /** Forgets a key or token that the server no longer knows, and says whether there was one. */
  private forgetRefusedSecret({ code, field }: Refusal): boolean {
    if (code !== "unauthorized") return false;
    if (field === "key") this.key.value = null;
    else this.identity.onTokenRefused();
    return true;
  }

  private async join(fields: JoinRequest): Promise<void> {
    const request = { ...this.target, ...fields };
    const before = this.view.value;
    await ask<{ view: View; key: string | null }>(this.socket, "join", request, ({ view, key }) => {
      this.target = { table: view.table };
      batch(() => {
        this.key.value = key ?? this.key.value;
        // A view from before this join may have a higher version and still be out of date, if the
        // server was restored from a backup. Only one pushed since the request can be newer.
        this.receive(view, this.view.value === before);
        this.isOnline.value = true;
        this.problem.value = null;
      });
    });
  }

  private receive(view: View, ignoreVersion = false): void {
    this.onView(view);
    if (!ignoreVersion && view.version < (this.view.value?.version ?? 0)) return;
    this.isWatching = !view.you;
    this.receivedAt = performance.now();
    batch(() => {
      this.wasDisplaced.value = !view.you && this.key.value !== null;
      this.view.value = view;
    });
  }
}
