import { useEffect, useRef, useState } from "preact/hooks";
import { nameAt } from "../../felt/words";
import { Name } from "../../ui/Name";
import { Notice } from "../../ui/Notice";
import { useTitle } from "../../ui/useTitle";
import type { TableProps } from "./props";

/** A press this soon is the first player's, made twice. */
const DOUBLE_PRESS_MS = 500;

/** The page between the two turns at one screen. It says nothing of how the first went. */
export function PassScreenPrompt({ session, view }: TableProps) {
  const button = useRef<HTMLButtonElement>(null);
  const [isReady, setReady] = useState(false);
  useEffect(() => {
    button.current?.focus();
    const timer = setTimeout(() => setReady(true), DOUBLE_PRESS_MS);
    return () => clearTimeout(timer);
  }, []);
  useTitle("Hand over");
  const name = nameAt(view, 1);
  return (
    <main class="cover">
      <h1>
        Pass the screen to <Name>{name}</Name>
      </h1>
      <p>The first turn is over. How it went stays hidden until the round ends.</p>
      <button
        type="button"
        class="move"
        ref={button}
        aria-disabled={!isReady}
        onClick={() => isReady && session.sharedScreen.setStage(view, "passed")}
      >
        I am&nbsp;<Name>{name}</Name>
      </button>
      <Notice />
    </main>
  );
}
