import { signal } from "@preact/signals";

const SHOWN_MS = 6000;

const notice = signal("");
let timer = 0;

/** Tells the player why something they asked for did not happen. */
export function notify(message: string): void {
  notice.value = message;
  clearTimeout(timer);
  timer = window.setTimeout(() => (notice.value = ""), SHOWN_MS);
}

export function Notice() {
  return (
    <p class="notice" role="alert">
      {notice.value}
    </p>
  );
}
