import type { ComponentChildren } from "preact";

export function Total({ id, children }: { id?: string; children: ComponentChildren }) {
  return (
    <span class="total">
      <span class="visually-hidden">Total </span>
      <span id={id} translate={false}>
        {children}
      </span>
    </span>
  );
}
