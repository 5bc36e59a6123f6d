import type { ComponentChildren } from "preact";
import type { Sitting } from "../connection/Sitting";
import type { Action } from "../protocol";
import { useKey } from "./keys";

export const KEYS: Record<Action, string> = {
  deal: "Enter",
  bet: "Enter",
  hit: "H",
  stand: "S",
  double: "D",
  split: "P",
  surrender: "R",
  insure: "I",
  decline: "N",
  rebuy: "B",
  clock: "C",
};

interface KeyButtonProps {
  hotkey?: string;
  onPress(): void;
  disabled?: boolean;
  /** Unavailable for a moment only, so it keeps the keyboard's focus. */
  resting?: boolean;
  class?: string;
  label?: string;
  children: ComponentChildren;
}

export function KeyButton({ hotkey, onPress, disabled, resting, ...rest }: KeyButtonProps) {
  const press = () => !disabled && !resting && onPress();
  useKey(hotkey, press);
  return (
    <button
      type="button"
      class={rest.class}
      disabled={disabled}
      aria-disabled={resting || undefined}
      aria-label={rest.label}
      aria-keyshortcuts={hotkey}
      data-key={hotkey === "Enter" ? "↵" : hotkey}
      onClick={press}
      onMouseDown={handKeysToTheTable}
    >
      {rest.children}
    </button>
  );
}

/** After a click nothing has the focus, so Enter means Deal or Bet and not that button again. */
function handKeysToTheTable(event: MouseEvent): void {
  event.preventDefault();
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
}

interface MoveProps {
  sitting: Sitting;
  action: Action;
  /** For a button that does more than send the action. */
  onPress?(): void;
  class?: string;
  children: ComponentChildren;
}

/** The button for one action. The server's list of actions alone decides if it is enabled. */
export function Move({ sitting, action, onPress, children, class: style = "move" }: MoveProps) {
  return (
    <KeyButton
      class={style}
      hotkey={KEYS[action]}
      disabled={!sitting.offers(action)}
      resting={sitting.isResting.value}
      onPress={onPress ?? (() => sitting.act(action))}
    >
      {children}
    </KeyButton>
  );
}
