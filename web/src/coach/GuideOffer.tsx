import { useEffect, useState } from "preact/hooks";
import type { JsonStorage } from "../helpers/JsonStorage";
import { PageLink } from "../ui/PageLink";
import { currentPath } from "../ui/router";

const SEEN = "has-played";

/**
 * A line that offers the guided hand, until this browser has opened that or a table. It is decided
 * once, so that nothing moves under the pointer when another window presses Play.
 */
export function GuideOffer({ storage }: { storage: JsonStorage }) {
  const [isOffered] = useState(() => !storage.get(SEEN));
  useEffect(
    () => () => void (/^\/(t\/|learn)/.test(currentPath.value) && storage.set(SEEN, true)),
    [],
  );
  if (!isOffered) return null;
  return (
    <p>
      Never played? <PageLink to="/learn">Learn with one hand, in a minute</PageLink>
    </p>
  );
}
