/** Whether the dialog for signing in is open. Any page may open it. */
import { signal } from "@preact/signals";
import { lazy } from "../../ui/lazy";

const SignInDialog = lazy(async () => (await import("./SignInDialog")).SignInDialog);

const isOpen = signal(false);

export function openSignIn(): void {
  isOpen.value = true;
}

export function SignIn() {
  return isOpen.value ? <SignInDialog onClose={() => (isOpen.value = false)} /> : null;
}
