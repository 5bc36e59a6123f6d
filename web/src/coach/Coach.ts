import { signal } from "@preact/signals";
import type { Link } from "../connection/Link";
import { thisWindow } from "../identity/storage";
import { type Action, type Advice, hasDecision, Refusal, type View } from "../protocol";
import { notify } from "../ui/Notice";

export interface Mistake {
  played: Action;
  best: Action;
  cost: number;
}

/** Plays closer than this are equally good. */
const TIE = 1e-9;

/** Asks the server's coach for hints, and with "coach me" on, marks each play after it is made. */
export class Coach {
  readonly isOn = signal(thisWindow.get<boolean>("coach-me") ?? false);
  readonly tally = signal<[right: number, all: number]>(thisWindow.get("accuracy") ?? [0, 0]);
  readonly hint = signal<Advice | null>(null);
  /** The latest mistake, and the view in which it was made. */
  readonly mistake = signal<(Mistake & { at: View }) | null>(null);
  private decision: string | null = null;
  private advice?: Promise<Advice>;

  constructor(private readonly link: () => Link) {}

  static worksAt(view: View): boolean {
    return view.coach && !view.options.hide_hits;
  }

  follow(view: View): void {
    const { you } = view;
    const decision =
      hasDecision(view) && Coach.worksAt(view) ? `${you?.seat} ${you?.prompt}` : null;
    if (decision === this.decision) return;
    this.decision = decision;
    this.advice = undefined;
    this.hint.value = null;
    if (decision && this.isOn.value) this.ask().catch(() => {});
  }

  turn(on: boolean): void {
    this.isOn.value = on;
    this.mistake.value = null;
    thisWindow.set("coach-me", on);
  }

  async showHint(): Promise<void> {
    const { decision } = this;
    try {
      const advice = await this.ask();
      if (decision === this.decision) this.hint.value = advice;
    } catch (error) {
      notify(Refusal.from(error).message);
    }
  }

  hideHint(): void {
    this.hint.value = null;
  }

  /** Call this before sending a move, while advice can be had, and its result once it is made. */
  before(played: Action): () => void {
    this.mistake.value = null;
    const at = this.link().view.value;
    if (!at || !this.decision || !this.isOn.value) return () => {};
    const asked = this.ask().catch(() => null);
    return () => void asked.then((advice) => advice && this.mark(at, played, advice));
  }

  private mark(at: View, played: Action, { best, values }: Advice): void {
    const cost = (values[best] ?? 0) - (values[played] ?? 0);
    const [right, all] = this.tally.value;
    this.tally.value = [right + Number(cost < TIE), all + 1];
    thisWindow.set("accuracy", this.tally.value);
    if (cost >= TIE) this.mistake.value = { at, played, best, cost };
  }

  private ask(): Promise<Advice> {
    this.advice ??= this.link()
      .ask<Advice>("advise")
      .catch((refusal) => {
        this.advice = undefined;
        throw refusal;
      });
    return this.advice;
  }
}
