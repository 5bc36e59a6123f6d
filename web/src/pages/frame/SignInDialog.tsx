import { useState } from "preact/hooks";
import { canRegister } from "../../connection/site";
import { account, tables } from "../../session/browser";
import { Choice } from "../../ui/Choice";
import { Dialog } from "../../ui/Dialog";
import { Checkbox, Field, Form } from "../../ui/Form";

export const NEW_PASSWORD_HELP =
  "8 to 128 characters, of any kind. Keep it safe: there is no email to recover it.";

export function SignInDialog({ onClose }: { onClose(): void }) {
  const [wantsNew, setNew] = useState(false);
  const isNew = wantsNew && canRegister.value;

  async function submit(typed: (name: string) => string) {
    const credentials = { username: typed("username"), password: typed("password") };
    await account.signIn(isNew ? "register" : "login", credentials, !!typed("remember"));
    onClose();
    await tables.afterSigningIn();
  }

  return (
    <Dialog title="Keep your record" onClose={onClose}>
      {canRegister.value ? (
        <Choice
          label="Account"
          choices={[
            [false, "I have an account"],
            [true, "Register"],
          ]}
          value={isNew}
          onChoose={setNew}
        />
      ) : (
        <p class="muted">
          For a new account, ask whoever runs this server. Guests can play without one.
        </p>
      )}
      <Form submit={isNew ? "Create account" : "Sign in"} action={submit} resetKey={isNew}>
        <Field
          name="username"
          label="Username"
          autoComplete="username"
          help={isNew ? "2 to 24 characters, in any script." : ""}
          focusFirst
        />
        <Field
          name="password"
          label="Password"
          autoComplete={isNew ? "new-password" : "current-password"}
          help={isNew ? NEW_PASSWORD_HELP : ""}
          password
        />
        <Checkbox name="remember" label="Keep me signed in" />
        {!isSecureContext && (
          <p class="muted">
            This connection is not encrypted. Choose a password that you use nowhere else.
          </p>
        )}
      </Form>
    </Dialog>
  );
}
