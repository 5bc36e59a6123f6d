import { gameOf } from "../games";
import type { View } from "../protocol";
import type { Mistake } from "./Coach";

export function percent(chance: number): string {
  return `${Math.round(chance * 100)}%`;
}

export function gain(value: number): string {
  return `${value < 0 ? "−" : "+"}${Math.abs(value).toFixed(3)}`;
}

export function mistakeText(view: View, { played, best, cost }: Mistake): string {
  const { plays, hasChips } = gameOf(view);
  const share = cost < 0.001 ? "under 0.1%" : `${(cost * 100).toFixed(1)}%`;
  const unit = hasChips ? "of the bet" : "of a win";
  return `${plays[best]} was better. ${plays[played]} cost ${share} ${unit}, on average.`;
}
