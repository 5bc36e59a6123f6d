/** The account that this window is signed in to. Other windows may have others. */
import { batch, signal } from "@preact/signals";
import { fetchJson, request } from "../connection/http";
import { thisBrowser, thisWindow } from "../identity/storage";
import { type Me, RETRY_MS, Refusal } from "../protocol";

export const token = signal<string | null>(null);
export const me = signal<Me | null>(null);

let refreshing: Promise<void> = Promise.resolve();
let retry = 0;

// A window that has signed out holds "", so it does not come back as the browser's account.
setToken(thisWindow.get<string>("token") ?? thisBrowser.get<string>("token") ?? null);

export function refreshAccount(): Promise<void> {
  const asked = token.value;
  if (!asked) return refreshing;
  refreshing = refreshing.then(async () => {
    clearTimeout(retry);
    try {
      const account = await fetchJson<Me>("/api/me", { token: asked });
      if (token.value === asked) me.value = account;
    } catch (error) {
      if (token.value !== asked) return;
      const refusal = Refusal.from(error);
      if (refusal.code === "unauthorized") forgetToken();
      else if (refusal.mayPass) retry = window.setTimeout(refreshAccount, RETRY_MS);
    }
  });
  return refreshing;
}

export function whenAccountKnown(): Promise<void> {
  return me.value ? Promise.resolve() : refreshAccount();
}

export async function signIn(
  how: "login" | "register",
  credentials: { username: string; password: string },
  remember: boolean,
): Promise<void> {
  const answer = await fetchJson<{ token: string }>(`/api/${how}`, { body: credentials });
  if (remember) thisBrowser.set("token", answer.token);
  setToken(answer.token);
  await refreshAccount();
}

export async function signOut(): Promise<void> {
  await request("/api/logout", { token: token.value, body: {} }).catch((refusal: Refusal) => {
    if (refusal.code !== "unauthorized") throw refusal;
  });
  forgetToken();
}

export function forgetToken(): void {
  if (thisBrowser.get("token") === token.value) thisBrowser.remove("token");
  setToken("");
}

function setToken(value: string | null): void {
  thisWindow.set("token", value);
  batch(() => {
    token.value = value || null;
    me.value = null;
  });
}
