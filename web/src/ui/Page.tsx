/** The frame around every page. */
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { AccountMenu } from "../account/AccountMenu";
import type { Loaded } from "../connection/http";
import { sitting } from "../connection/visits";
import icon from "../icon.svg";
import { go } from "../router";

interface Parent {
  children?: ComponentChildren;
}

export function useTitle(title: string): void {
  useEffect(() => {
    document.title = title ? `${title} · Upcard` : "Upcard";
  }, [title]);
}

export function PageLink({ to, children, ...rest }: Parent & { to: string; class?: string }) {
  function follow(event: MouseEvent) {
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    (event.currentTarget as Element).closest<HTMLElement>("[popover]")?.hidePopover();
    go(to);
  }
  return (
    <a href={to} onClick={follow} {...rest}>
      {children}
    </a>
  );
}

export function Header({ children }: Parent) {
  return (
    <header class="header">
      <PageLink to="/" class="brand">
        <img src={icon} alt="" />
        <span>Upcard</span>
      </PageLink>
      {children}
      <AccountMenu />
    </header>
  );
}

export function Page({ title, children }: Parent & { title: string }) {
  const isAwaited = sitting.value?.isAwaited;
  useTitle(isAwaited ? "● Your turn" : title);
  const table = sitting.value?.view.value?.table;
  return (
    <>
      <Header>
        <nav aria-label="Site">
          {table && (
            <PageLink to={`/t/${table}`}>{isAwaited ? "● Your turn" : "Your table"}</PageLink>
          )}
          <PageLink to="/leaderboard">Leaderboard</PageLink>
        </nav>
      </Header>
      <main class="page">{children}</main>
    </>
  );
}

export function Message({ title, children }: Parent & { title: string }) {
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

/** Stands in for data that has not arrived, or says why it will not. */
export function Pending({ loaded, children }: Parent & { loaded: Loaded<unknown> }) {
  return (
    <p class={loaded.problem ? "problem" : "muted"} role="status">
      {loaded.problem ?? children ?? "Loading…"}
    </p>
  );
}
