/** The frame around every page. */
import type { ComponentChildren } from "preact";
import { tables } from "../../session/browser";
import { PageLink } from "../../ui/PageLink";
import { useTitle } from "../../ui/useTitle";
import { AccountMenu } from "./AccountMenu";
import icon from "./icon.svg";

interface Parent {
  children?: ComponentChildren;
}

export function Header({ children }: Parent) {
  return (
    <header class="header">
      <PageLink to="/" class="brand">
        <img src={icon} alt="" />
        <span translate={false}>Upcard</span>
      </PageLink>
      {children}
      <AccountMenu />
    </header>
  );
}

export function Page({ title, children }: Parent & { title: string }) {
  const isYourTurn = tables.session.value?.hasDecision;
  useTitle(isYourTurn ? "● Your turn" : title);
  const table = tables.session.value?.view.value?.table;
  return (
    <>
      <Header>
        <nav aria-label="Site">
          {table && (
            <PageLink to={`/t/${table}`}>{isYourTurn ? "● Your turn" : "Your table"}</PageLink>
          )}
          <PageLink to="/leaderboard">Leaderboard</PageLink>
        </nav>
      </Header>
      <main class="page">{children}</main>
    </>
  );
}

/** A page with nothing but a message and the way back to the lobby. */
export function MessagePage({ title, children }: Parent & { title: string }) {
  return (
    <Page title={title}>
      <div class="message">
        <h1>{title}</h1>
        <p role="status">{children}</p>
        <PageLink to="/">Back to the lobby</PageLink>
      </div>
    </Page>
  );
}
