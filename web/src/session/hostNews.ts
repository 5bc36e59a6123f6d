import { isolated } from "../helpers/names";
import type { HostAction } from "../protocol";

/** Says what the host did, for everyone at the table. */
export function hostActionText({ kind, by, name }: HostAction): string {
  const deeds: Record<HostAction["kind"], string> = {
    add_bot: `added ${name}`,
    remove: `removed ${isolated(name ?? "")}`,
    lock: "locked the table to newcomers",
    unlock: "unlocked the table",
    start: "started a match",
    stop: "stopped the match",
    reshuffle: "reshuffled the shoe",
    restack: "changed the cards to come",
  };
  return `${isolated(by)} ${deeds[kind]}.`;
}
