import { signal } from "@preact/signals";

/** The path in the address bar, which decides the page shown. */
export const currentPath = signal(location.pathname);

addEventListener("popstate", () => {
  currentPath.value = location.pathname;
});

export function navigate(to: string): void {
  if (to !== location.pathname) history.pushState(null, "", to);
  currentPath.value = to;
  scrollTo(0, 0);
}

export function tableCodeIn(address: string): string | undefined {
  return /^\/t\/([^/]+)\/?$/.exec(address)?.[1]?.toUpperCase();
}
