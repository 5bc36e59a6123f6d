/** This window's progress and the drills' settings, wired to the browser's storage. */
import { type Signal, signal } from "@preact/signals";
import { JsonStorage } from "../helpers/JsonStorage";
import { defaultOptions, type Options } from "../protocol/declarations";
import { account, browserStorage } from "../session/browser";
import { Progress } from "./progress/Progress";

export const windowStorage = new JsonStorage(() => sessionStorage);

export const progress = new Progress(account, browserStorage, windowStorage);
document.addEventListener("visibilitychange", () => document.hidden || progress.refresh());

/** Makes a setting that this browser remembers. */
export function remembered<T>(name: string, usual: T): Signal<T> {
  const setting = signal(browserStorage.get<T>(`train.${name}`) ?? usual);
  setting.subscribe((value) => browserStorage.set(`train.${name}`, value));
  return setting;
}

export const rules = {
  casino: remembered<Options>("casino", defaultOptions("casino")),
  classic: remembered<Options>("classic", defaultOptions("classic")),
};

/** Gives the address of a drill's questions under some rules. */
export function questionsPath(
  drill: string,
  options: Options,
  more: Record<string, string> = {},
): string {
  return `/api/train/${drill}?${new URLSearchParams({ options: JSON.stringify(options), ...more })}`;
}
