import { signal } from "@preact/signals";

type DialogName = "changeCards" | "fillSeat" | "otherDevice" | "remove" | "settings" | "startMatch";

/** The one dialog that is open at the table. */
export const opened = signal<DialogName | null>(null);

export function openDialog(name: DialogName): void {
  opened.value = name;
}

export function closeDialog(): void {
  opened.value = null;
}
