import { Refusal } from "../protocol";
import { notify } from "../ui/Notice";
import { PageLink } from "../ui/Page";
import { offerSignIn } from "./SignInDialog";
import { me, signOut, token } from "./session";

export function AccountMenu() {
  if (!token.value) {
    return (
      <button type="button" class="quiet" onClick={offerSignIn}>
        Sign in
      </button>
    );
  }
  return (
    <>
      <button type="button" class="quiet username" popoverTarget="account-menu">
        <bdi>{me.value?.username ?? "Account"}</bdi>
      </button>
      <div id="account-menu" class="menu" popover="auto">
        <PageLink to="/profile">Profile and history</PageLink>
        <button type="button" onClick={offerSignIn}>
          Use another account in this window
        </button>
        <button
          type="button"
          onClick={() => signOut().catch((error) => notify(Refusal.from(error).message))}
        >
          Sign out
        </button>
      </div>
    </>
  );
}
