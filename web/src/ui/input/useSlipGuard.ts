/** The page's one `SlipGuard`, and the hook by which a control joins it. */
import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Sighting, SlipGuard } from "./SlipGuard";

interface Control {
  look(): Sighting;
  guardFor(ms: number): void;
}

export const slipGuard = new SlipGuard<Control>();
const controls = new Set<Control>();
let isSurveyDue = false;

/** Says whether a control has to ignore presses, because it has just taken another's place. */
export function useSlipGuard(
  element: RefObject<HTMLElement | null>,
  state: Sighting["state"],
  hotkey?: string,
): boolean {
  const [isGuarded, setGuarded] = useState(false);
  const latestState = useRef(state);
  latestState.current = state;
  useLayoutEffect(() => {
    let timer = 0;
    const control: Control = {
      look: () => ({ box: boxOnPage(element.current), hotkey, state: latestState.current }),
      guardFor(ms) {
        setGuarded(true);
        clearTimeout(timer);
        timer = window.setTimeout(() => setGuarded(false), ms);
      },
    };
    controls.add(control);
    addEventListener("resize", surveySoon);
    return () => {
      clearTimeout(timer);
      setGuarded(false);
      controls.delete(control);
      surveySoon();
    };
  }, [hotkey]);
  useLayoutEffect(surveySoon);
  return isGuarded;
}

/** Surveys the controls once this render is over, which is before any further press. */
function surveySoon(): void {
  if (isSurveyDue) return;
  isSurveyDue = true;
  queueMicrotask(() => {
    isSurveyDue = false;
    // Renders run as microtasks of their cause, so an event that caused this one is still current.
    const isPlayersDoing = window.event instanceof UIEvent || window.event?.type === "resize";
    const sightings = new Map([...controls].map((control) => [control, control.look()]));
    for (const [control, ms] of slipGuard.survey(sightings, isPlayersDoing)) control.guardFor(ms);
  });
}

function boxOnPage(element: HTMLElement | null): DOMRect {
  const { x, y, width, height } = element?.getBoundingClientRect() ?? new DOMRect();
  return new DOMRect(x + scrollX, y + scrollY, width, height);
}
