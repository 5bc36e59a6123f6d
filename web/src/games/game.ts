import type { FunctionComponent } from "preact";
import type { Sitting } from "../connection/Sitting";
import type { Action, LogEvent, Options, View } from "../protocol";
import type { Headline } from "../table/words";

export type OptionValue = string | number | boolean;

/** A choice on the new-table form: a list, or with no `choices` a checkbox. */
export interface OptionField {
  name: string;
  label: string;
  initial: OptionValue;
  choices?: Array<[value: OptionValue, label: string]>;
}

/** Typed cards that show one rule. `stacks` has them for one player, then for two. */
export interface Preset {
  name: string;
  stacks: string[];
  tip: string;
}

export interface MovesProps {
  sitting: Sitting;
  view: View;
}

/** How a game looks and reads. Its rules are all on the server. */
export interface Game {
  name: string;
  title: string;
  players: string;
  blurb: string;
  emblem: string[];
  roundNoun: string;
  plays: Partial<Record<Action, string>> & { hit: string; stand: string };
  hasChips: boolean;
  fitsOneScreen: boolean;
  options: OptionField[];
  presets: Preset[];
  dealOrder: string;
  rules(options: Options): string[];
  headline(view: View): Headline;
  /** Why a hand ended as this result event says, for the log. */
  reason(view: View, result: LogEvent): string;
  Felt: FunctionComponent<{ view: View }>;
  Moves: FunctionComponent<MovesProps>;
}
