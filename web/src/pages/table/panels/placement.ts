/** Where the panels are: beside the table in a wide window, and otherwise in a drawer over the felt. */
import { computed, signal } from "@preact/signals";
import { preferences } from "../../../session/browser";

const wide = matchMedia("(width >= 1000px) and (height >= 480px)");
const isWide = signal(wide.matches);
wide.addEventListener("change", () => {
  isWide.value = wide.matches;
  closeDrawer();
});

export const drawer = signal<"log" | "chat" | null>(null);
export const arePanelsBeside = computed(() => isWide.value && preferences.chosen.value.showsLog);
export const isLogOpen = computed(() => arePanelsBeside.value || drawer.value === "log");

export function toggleLog(): void {
  if (isWide.value) preferences.choose({ showsLog: !arePanelsBeside.value });
  drawer.value = isWide.value || drawer.value === "log" ? null : "log";
}

export function closeDrawer(): void {
  drawer.value = null;
}
