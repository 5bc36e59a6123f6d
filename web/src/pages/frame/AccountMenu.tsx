import { Refusal } from "../../protocol/Refusal";
import { account } from "../../session/browser";
import { Name } from "../../ui/Name";
import { notify } from "../../ui/Notice";
import { PageLink } from "../../ui/PageLink";
import { openSignIn } from "./signIn";

export function AccountMenu() {
  if (!account.token.value) {
    return (
      <button type="button" class="quiet account-button" onClick={openSignIn}>
        Sign in
      </button>
    );
  }
  return (
    <>
      <button type="button" class="quiet account-button username" popoverTarget="account-menu">
        <Name>{account.profile.value?.username ?? "Account"}</Name>
      </button>
      <div id="account-menu" class="menu" popover="auto">
        <PageLink to="/profile">Profile and history</PageLink>
        <button type="button" onClick={openSignIn}>
          Use another account in this window
        </button>
        <button
          type="button"
          onClick={() => account.signOut().catch((error) => notify(Refusal.from(error).message))}
        >
          Sign out
        </button>
      </div>
    </>
  );
}
