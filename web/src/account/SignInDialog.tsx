import { signal } from "@preact/signals";
import { useState } from "preact/hooks";
import { afterSigningIn } from "../connection/visits";
import { Choice } from "../ui/Choice";
import { Dialog } from "../ui/Dialog";
import { Check, Field, Form } from "../ui/Form";
import { signIn } from "./session";

const isSigningIn = signal(false);

export function offerSignIn(): void {
  isSigningIn.value = true;
}

export function SignInDialog() {
  return isSigningIn.value ? <SignIn onClose={() => (isSigningIn.value = false)} /> : null;
}

function SignIn({ onClose }: { onClose(): void }) {
  const [isNew, setNew] = useState(false);

  async function submit(typed: (name: string) => string) {
    const credentials = { username: typed("username"), password: typed("password") };
    await signIn(isNew ? "register" : "login", credentials, !!typed("remember"));
    onClose();
    await afterSigningIn();
  }

  return (
    <Dialog title="Keep your record" onClose={onClose}>
      <Choice
        label="Account"
        choices={[
          [false, "I have an account"],
          [true, "Register"],
        ]}
        value={isNew}
        onChoose={setNew}
      />
      <Form submit={isNew ? "Create account" : "Sign in"} action={submit} about={isNew}>
        <Field
          name="username"
          label="Username"
          autoComplete="username"
          help={isNew ? "2 to 24 characters, in any script." : ""}
          first
        />
        <Field
          name="password"
          label="Password"
          autoComplete={isNew ? "new-password" : "current-password"}
          help={isNew ? "8 to 128 characters, of any kind." : ""}
          password
        />
        <Check name="remember" label="Keep me signed in" />
        {!isSecureContext && (
          <p class="muted">
            This connection is not encrypted. Choose a password that you use nowhere else.
          </p>
        )}
      </Form>
    </Dialog>
  );
}
