import { signal } from "@preact/signals";
import type { Level } from "../coach/levels";
import type { JsonStorage } from "../helpers/JsonStorage";

/** What each pace multiplies the felt's pauses and animations by. */
export const PACES = { relaxed: 1.5, normal: 1, instant: 0 };

const DEFAULTS = {
  pace: "normal" as keyof typeof PACES,
  level: "basic" as Level,
  isMuted: false,
  hasFourColours: false,
  /** Whether a wide window keeps the log beside the table. */
  showsLog: true,
};

type Chosen = typeof DEFAULTS;

/** The player's settings, which all the windows of a browser share and remember. */
export class Preferences {
  readonly chosen = signal(DEFAULTS);

  constructor(private readonly browserStorage: JsonStorage) {
    this.load();
  }

  get paceFactor(): number {
    return PACES[this.chosen.value.pace] ?? PACES.normal;
  }

  choose(changes: Partial<Chosen>): void {
    this.chosen.value = { ...this.chosen.value, ...changes };
    this.browserStorage.set("preferences", this.chosen.value);
  }

  /** Reads what is stored, which another window may have changed. */
  load(): void {
    this.chosen.value = { ...DEFAULTS, ...this.browserStorage.get<Partial<Chosen>>("preferences") };
  }
}
