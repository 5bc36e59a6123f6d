import type { ComponentChildren } from "preact";
import { navigate } from "./router";

interface Props {
  to: string;
  class?: string;
  children: ComponentChildren;
}

/** A link to another of the app's pages, which is followed without a reload. */
export function PageLink({ to, children, ...rest }: Props) {
  function follow(event: MouseEvent) {
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    (event.currentTarget as Element).closest<HTMLElement>("[popover]")?.hidePopover();
    navigate(to);
  }
  return (
    <a href={to} onClick={follow} {...rest}>
      {children}
    </a>
  );
}
