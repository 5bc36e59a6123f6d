import { batch, signal } from "@preact/signals";
import { type Action, type JoinRequest, RETRY_MS, Refusal, type View } from "../protocol";
import { ask, connect, connectionRefusal } from "./socket";

export type Target = { table: string } | { game: string };

/** Who to say we are when asking for a new seat. */
export interface Introduction {
  fields(target: Target): Promise<JoinRequest>;
  tokenRefused(): void;
}

/** One connection and its one seat, which it takes up again after every reconnection. */
export class Link {
  readonly view = signal<View | null>(null);
  readonly key = signal<string | null>(null);
  /** Connected, and at the table. */
  readonly isOnline = signal(false);
  readonly problem = signal<Refusal | null>(null);
  /** The seat was taken up from another window or device. */
  readonly wasDisplaced = signal(false);
  /** When the view came, which is when its deadline counts from. */
  receivedAt = 0;
  private readonly socket = connect();
  private isWatching = false;
  private retry = 0;

  constructor(
    private target: Target,
    key: string | null,
    private readonly introduction: Introduction,
  ) {
    this.key.value = key;
    this.socket
      .on("connect", () => this.arrive())
      .on("view", (view: View) => this.receive(view))
      .on("connect_error", (error) => {
        this.problem.value = connectionRefusal(error);
      })
      .on("disconnect", (reason) => {
        this.isOnline.value = false;
        if (reason === "io server disconnect") this.socket.connect();
      });
  }

  ask<T>(event: string, data?: object): Promise<T> {
    return ask<T>(this.socket, event, data);
  }

  /** Sends an event that is acknowledged with a view. */
  async send(event: string, data: object): Promise<void> {
    this.receive((await this.ask<{ view: View }>(event, data)).view);
  }

  act(action: Action, amount?: number): Promise<void> {
    return this.send("act", { action, amount, prompt: this.view.value?.you?.prompt });
  }

  /** Asks for a seat: the one this link had, or a free one. Also signs a seat in. */
  async sit(): Promise<void> {
    const fields = await this.introduction.fields(this.target);
    await this.join({ ...fields, key: this.key.value }).catch((refusal: Refusal) => {
      if (!this.drop(refusal)) throw refusal;
      return this.sit();
    });
  }

  close(): void {
    clearTimeout(this.retry);
    this.socket.off().disconnect();
  }

  private async arrive(): Promise<void> {
    clearTimeout(this.retry);
    const key = this.key.value;
    try {
      if (this.isWatching) await this.join({ watch: true });
      else if (key) await this.join({ key, reconnect: this.view.value !== null });
      else await this.sit();
    } catch (error) {
      const refusal = Refusal.from(error);
      if (this.drop(refusal)) return this.arrive();
      this.problem.value = refusal;
      if (refusal.mayPass && this.socket.connected) {
        this.retry = window.setTimeout(() => this.arrive(), RETRY_MS);
      }
    }
  }

  /** Forgets a key or token that the server no longer knows. True if there was one. */
  private drop({ code, field }: Refusal): boolean {
    if (code !== "unauthorized") return false;
    if (field === "key") this.key.value = null;
    else this.introduction.tokenRefused();
    return true;
  }

  private async join(fields: JoinRequest): Promise<void> {
    const request = { ...this.target, ...fields };
    const before = this.view.value;
    const { view, key } = await this.ask<{ view: View; key: string | null }>("join", request);
    this.target = { table: view.table };
    batch(() => {
      this.key.value = key ?? this.key.value;
      // A later view can overtake this answer; one from before it may be of a restored backup.
      if (this.view.value === before) this.show(view);
      else this.receive(view);
      this.isOnline.value = true;
      this.problem.value = null;
    });
  }

  private receive(view: View): void {
    if (view.version >= (this.view.value?.version ?? 0)) this.show(view);
  }

  private show(view: View): void {
    this.isWatching = !view.you;
    this.receivedAt = performance.now();
    batch(() => {
      this.wasDisplaced.value = !view.you && this.key.value !== null;
      this.view.value = view;
    });
  }
}
