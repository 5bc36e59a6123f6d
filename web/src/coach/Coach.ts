import { signal } from "@preact/signals";
import type { SeatConnection } from "../connection/SeatConnection";
import type { JsonStorage } from "../helpers/JsonStorage";
import type { Action, Advice, View } from "../protocol";
import { hasDecision } from "../protocol";
import { Refusal } from "../protocol/Refusal";

export interface Mistake {
  played: Action;
  best: Action;
  cost: number;
}

/** Plays whose values differ by less than this are equally good. */
const TIE = 1e-9;

/** Returns what a play gives up on average, which is 0 for the best and any that is as good. */
export function costOf(play: Action, { best, values }: Advice): number {
  const cost = (values[best] ?? 0) - (values[play] ?? 0);
  return cost < TIE ? 0 : cost;
}

/** Says whether two players share this screen and may not yet know how the other played. */
export function isSharedInSecret(view: View): boolean {
  return view.one_screen && !!view.options.hide_hits && view.phase === "playing";
}

/**
 * The page's side of the coach. It asks the server for hints, and with "Coach me" on, it marks
 * each play. Advice may arrive after later moves, so each answer is tied to its own decision.
 */
export class Coach {
  readonly isOn = signal(false);
  readonly accuracy = signal<[right: number, all: number]>([0, 0]);
  readonly hint = signal<Advice | null>(null);
  /** The latest mistake, and the view in which it was made. */
  readonly mistake = signal<(Mistake & { at: View }) | null>(null);
  /** The decision that the player faces now, and its advice once that has been asked for. */
  private decision: { id: string; advice?: Promise<Advice> } | null = null;

  constructor(
    private readonly connection: () => SeatConnection,
    private readonly windowStorage: JsonStorage,
    private readonly notify: (message: string) => void,
  ) {
    this.isOn.value = windowStorage.get("coach-me") ?? false;
    this.accuracy.value = windowStorage.get("accuracy") ?? [0, 0];
  }

  /** Takes the server's next view, and with "Coach me" on, asks ahead about a new decision. */
  follow(view: View): void {
    const { you } = view;
    const id = hasDecision(view) && view.coach ? `${you?.seat} ${you?.prompt}` : undefined;
    if (id === this.decision?.id) return;
    this.decision = id ? { id } : null;
    this.hint.value = null;
    if (this.isOn.value) this.advice()?.catch(() => {});
  }

  setOn(on: boolean): void {
    this.isOn.value = on;
    this.mistake.value = null;
    this.windowStorage.set("coach-me", on);
  }

  async showHint(): Promise<void> {
    const { decision } = this;
    try {
      const advice = await this.advice();
      if (advice && decision === this.decision) this.hint.value = advice;
    } catch (error) {
      if (decision === this.decision) this.notify(Refusal.from(error).message);
    }
  }

  /** Returns the mistake to point out: this round's latest, unless it would give a secret away. */
  mistakeToShow(view: View): (Mistake & { at: View }) | null {
    const mistake = this.mistake.value;
    if (mistake?.at.round !== view.round) return null;
    return isSharedInSecret(view) && mistake.at.you?.seat !== view.you?.seat ? null : mistake;
  }

  hideHint(): void {
    this.hint.value = null;
  }

  /**
   * Asks about the present position, and returns a function to call once the move has been made,
   * which marks it. Call this before sending the move, since that changes the position.
   */
  prepareToMark(played: Action): () => void {
    this.mistake.value = null;
    const at = this.connection().view.value;
    if (!at || !this.isOn.value) return () => {};
    const asked = this.advice()?.catch(() => null);
    return () => void asked?.then((advice) => advice && this.mark(at, played, advice));
  }

  private mark(at: View, played: Action, advice: Advice): void {
    const cost = costOf(played, advice);
    const [right, all] = this.accuracy.value;
    this.accuracy.value = [right + Number(!cost), all + 1];
    this.windowStorage.set("accuracy", this.accuracy.value);
    if (cost) this.mistake.value = { at, played, best: advice.best, cost };
  }

  /** Returns the advice for the present decision, if there is one, asking only once for it. */
  private advice(): Promise<Advice> | undefined {
    const { decision } = this;
    if (!decision) return undefined;
    decision.advice ??= this.connection()
      .ask<Advice>("advise")
      .catch((refusal) => {
        decision.advice = undefined;
        throw refusal;
      });
    return decision.advice;
  }
}
