import { useLayoutEffect, useRef } from "preact/hooks";

/** Stops a held Enter key from pressing the focused button again and again. */
export function ignoreHeldEnter(): void {
  addEventListener("keydown", (event) => {
    if (event.repeat && event.key === "Enter") event.preventDefault();
  });
}

/** Calls `press` once for each press of the key, unless the key is meant for something else. */
export function useKey(key: string | undefined, press: () => void): void {
  const latest = useRef(press);
  latest.current = press;
  useLayoutEffect(() => {
    const onKeyDown = (event: KeyboardEvent) => {
      if (event.key.toLowerCase() !== key?.toLowerCase() || !isHotkeyPress(event)) return;
      event.preventDefault();
      latest.current();
    };
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, [key]);
}

function isHotkeyPress(event: KeyboardEvent): boolean {
  if (event.repeat || event.ctrlKey || event.metaKey || event.altKey) return false;
  if (document.querySelector("dialog[open]")) return false;
  const typing = "input:not([type=checkbox], [readonly]), textarea, select";
  const taken = event.key === "Enter" ? `${typing}, a, summary, button:enabled` : typing;
  return !(event.target instanceof Element && event.target.closest(taken));
}
