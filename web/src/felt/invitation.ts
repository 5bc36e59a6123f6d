import { signal } from "@preact/signals";

/** Whether the invitation is open. An empty seat opens it, and the table's page draws it. */
export const isInviteOpen = signal(false);
