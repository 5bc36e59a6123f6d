import { useLayoutEffect, useRef } from "preact/hooks";
import { HintButton } from "../coach/Hint";
import type { Sitting } from "../connection/Sitting";
import { gameOf } from "../games";
import type { View } from "../protocol";
import { Move } from "./Move";

/** The game's own buttons, between the two that every table has. */
export function Controls({ sitting, view }: { sitting: Sitting; view: View }) {
  const bar = useKeptFocus();
  const { Moves } = gameOf(view);
  return (
    <section class="controls" aria-label="Your moves" tabIndex={-1} ref={bar}>
      {view.you ? <Moves sitting={sitting} view={view} /> : <Watching sitting={sitting} />}
    </section>
  );
}

export function Extras({ sitting }: { sitting: Sitting }) {
  return (
    <>
      {sitting.offers("clock") && (
        <Move sitting={sitting} action="clock" class="quiet">
          Call the clock
        </Move>
      )}
      <HintButton sitting={sitting} />
    </>
  );
}

function Watching({ sitting }: { sitting: Sitting }) {
  const wasDisplaced = sitting.front.value.wasDisplaced.value;
  const isFree = sitting.view.value?.seats.includes(null);
  const why = isFree ? "A seat is free." : "The table is full.";
  return (
    <div class="moves watching">
      <p>You are watching. {wasDisplaced ? "Your seat is open somewhere else." : why}</p>
      {(isFree || wasDisplaced) && (
        <button type="button" class="move" onClick={() => sitting.sit()}>
          {wasDisplaced ? "Take it back" : "Take a seat"}
        </button>
      )}
    </div>
  );
}

/** When the focused button is disabled or removed, the focus moves to the bar, not to nowhere. */
function useKeptFocus() {
  const bar = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const element = bar.current;
    if (!element) return;
    let focused: EventTarget | null = null;
    element.addEventListener("focusin", (event) => {
      focused = event.target;
    });
    const observer = new MutationObserver(() => {
      if (!(focused instanceof HTMLElement)) return;
      const isGone = !focused.isConnected || focused.matches(":disabled");
      const isAdrift = [focused, document.body].includes(document.activeElement as HTMLElement);
      if (isGone && isAdrift) element.focus({ preventScroll: true });
    });
    observer.observe(element, { subtree: true, childList: true, attributeFilter: ["disabled"] });
    return () => observer.disconnect();
  }, []);
  return bar;
}
