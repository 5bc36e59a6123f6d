import { computed, effect, type Signal, signal, untracked } from "@preact/signals";
import { Coach } from "../coach/Coach";
import { thisWindow } from "../identity/storage";
import * as tickets from "../identity/tickets";
import { type Action, hasDecision, Refusal, type View } from "../protocol";
import { HandOver } from "../table/HandOver";
import { Journal } from "../table/Journal";
import { Pacer } from "../table/Pacer";
import { notify } from "../ui/Notice";
import { asMyself, asNobody } from "./introduction";
import { Link, type Target } from "./Link";

/** Longer than a double click, so that its second half lands on a resting button. */
const REST_MS = 500;
const SLOW_MS = 1500;

/** This window's stay at a table: one seat, none, or both seats of a game on one screen. */
export class Sitting {
  readonly links: Signal<[Link, ...Link[]]>;
  readonly handOver = new HandOver();
  readonly pacer = new Pacer();
  readonly journal = new Journal();
  readonly coach = new Coach(() => this.front.value);
  readonly isResting = signal(false);
  /** A move has gone unanswered for long enough that the player wonders. */
  readonly isSlow = signal(false);
  readonly isOnline = computed(() => this.links.value.every((link) => link.isOnline.value));
  /** The link whose view the page shows. */
  readonly front = computed(() => this.handOver.choose(this.links.value));
  /** The table as the server has it. The page shows `pacer.shown`, which may be behind. */
  readonly view = computed(() => this.front.value.view.value);
  private readonly stops: Array<() => void>;

  constructor(
    readonly target: Target,
    keys: string[],
    who = asMyself,
  ) {
    const [first = null, ...others] = keys;
    const more = others.map((key) => new Link(target, key, asNobody));
    this.links = signal([new Link(target, first, who), ...more]);
    this.stops = [
      effect(() => this.takeSecondSeat()),
      effect(() => this.keepTicket()),
      onEach(
        () => this.view.value,
        (view) => {
          this.handOver.follow(view);
          this.pacer.follow(view);
          this.coach.follow(view);
        },
      ),
      onEach(
        () => this.pacer.shown.value,
        (view) => this.journal.follow(view),
      ),
    ];
  }

  get table(): string | undefined {
    return "table" in this.target ? this.target.table : this.view.value?.table;
  }

  /** Whether the table is waiting for this window. */
  get isAwaited(): boolean {
    return this.acting.some((link) => hasDecision(link.view.value));
  }

  /** Whether the player is offered this action now. Nothing is while cards are on their way. */
  offers(action: Action): boolean {
    return this.isOnline.value && !this.pacer.isBehind.value && this.able(action).length > 0;
  }

  /** Makes a move, and says whether it was made. */
  async act(action: Action, amount?: number): Promise<boolean> {
    if (this.isResting.value || !this.offers(action)) return false;
    // Two people at one screen have agreed on a stake, so both seats offer it.
    const links = this.able(action).slice(0, action === "bet" ? undefined : 1);
    this.isResting.value = true;
    // A second bet is refused or changes nothing, so a bet needs no rest beyond its answer.
    const rest = action === "bet" ? null : new Promise((done) => setTimeout(done, REST_MS));
    const slow = setTimeout(() => (this.isSlow.value = true), SLOW_MS);
    const judge = this.coach.before(action);
    this.pacer.moveOn();
    try {
      await Promise.all(links.map((link) => link.act(action, amount)));
      judge();
      return true;
    } catch (error) {
      const refusal = Refusal.from(error);
      // The table itself shows these two: as it now stands, or as reconnecting.
      if (!["stale", "offline"].includes(refusal.code)) notify(refusal.message);
      return false;
    } finally {
      clearTimeout(slow);
      this.isSlow.value = false;
      if (rest) void rest.then(() => (this.isResting.value = false));
      else this.isResting.value = false;
    }
  }

  /** Takes a free seat, takes this window's seat back, or signs its seat in. */
  async sit(): Promise<void> {
    const links = this.links.value.filter(
      ({ view }) => !(view.value?.one_screen && view.value.you),
    );
    try {
      for (const link of links) await link.sit();
    } catch (error) {
      notify(Refusal.from(error).message);
    }
  }

  linkAt(seat: number): Link | undefined {
    return this.links.value.find((link) => link.view.value?.you?.seat === seat);
  }

  async rename(seat: number, name: string): Promise<void> {
    await this.linkAt(seat)?.send("rename", { name });
    if (!this.view.value?.one_screen) thisWindow.set("name", name);
  }

  async leave(): Promise<void> {
    for (const stop of this.stops) stop();
    this.pacer.stop();
    // If this cannot be said now, the server keeps the seat for a while, so we keep its key.
    const goodbyes = this.links.value.map((link) => link.ask("leave"));
    await Promise.all(goodbyes).then(tickets.discard, tickets.release);
    for (const link of this.links.value) link.close();
  }

  /** The seats that a press acts for: the one in front on a turn, and otherwise all of them. */
  private get acting(): Link[] {
    return this.view.value?.turn === null ? this.links.value : [this.front.value];
  }

  private able(action: Action): Link[] {
    return this.acting.filter((link) => link.view.value?.you?.actions.includes(action));
  }

  private takeSecondSeat(): void {
    const [link, second] = this.links.value;
    const view = link.view.value;
    if (view?.one_screen && view.you && !second) {
      this.links.value = [link, new Link({ table: view.table }, null, asNobody)];
    }
  }

  private keepTicket(): void {
    const view = this.links.value[0].view.value;
    const seat = view?.you && view.seats[view.you.seat];
    const keys = this.links.value.flatMap((link) => link.key.value ?? []);
    if (view && seat && keys.length)
      tickets.hold(view.table, keys, seat.account ? seat.name : null);
    else if (view && !seat) tickets.discard();
  }
}

function onEach(source: () => View | null, follow: (view: View) => void): () => void {
  return effect(() => {
    const view = source();
    if (view) untracked(() => follow(view));
  });
}
