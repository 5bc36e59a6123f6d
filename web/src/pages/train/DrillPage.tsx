/** What every drill's page is made of. */
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { fetchJson } from "../../connection/http";
import { progress } from "../../train/browser";
import type { Drill, Score } from "../../train/progress/Score";
import { Supply } from "../../train/Supply";
import { PageLink } from "../../ui/PageLink";
import { Page } from "../frame/Page";
import { TITLES } from "./drills";
import { RulesButton, type TrainedGame } from "./Rules";

interface Parent {
  children?: ComponentChildren;
}

/** `game` is the one whose rules the drill follows, if they are the player's to choose. */
export function DrillPage({
  drill,
  game,
  children,
}: Parent & { drill: Drill; game?: TrainedGame }) {
  const heading = useRef<HTMLHeadingElement>(null);
  // The link that led here is gone, which would send the keyboard back to the top of the page.
  useLayoutEffect(() => {
    if (document.activeElement === document.body) heading.current?.focus({ preventScroll: true });
  }, [drill]);
  return (
    <Page title={TITLES[drill]}>
      <div class="drill-head">
        <PageLink to="/train" class="button quiet">
          <span aria-hidden="true">‹&nbsp;</span>Train
        </PageLink>
        <h1 ref={heading} tabIndex={-1}>
          {TITLES[drill]}
        </h1>
        {game && <RulesButton game={game} />}
      </div>
      {children}
      <SavingProblem />
    </Page>
  );
}

export function SavingProblem() {
  const problem = progress.problem.value;
  return (
    <p class="problem saving-problem" role="status">
      {problem && `Your progress is waiting to be saved to your account. ${problem}`}
    </p>
  );
}

/** The piece of felt that a question lies on, with the score in its corners. */
export function Baize({ score, children }: Parent & { score: Score }) {
  const { correct = 0, asked = 0 } = score.session.value ?? {};
  return (
    <div class="baize">
      <p class="drill-score">
        <span>
          {correct} of {asked} <span class="score-word">right</span>
        </span>
        <span>Streak {score.streak.value}</span>
      </p>
      {children}
    </div>
  );
}

interface VerdictProps extends Parent {
  isRight?: boolean;
  lead?: string;
  /** The next question, which a screen reader says in place of the reason. */
  spoken?: string;
}

/** The verdict on the last answer, or before the first, how the drill works. */
export function Verdict({ isRight, lead, spoken, children }: VerdictProps) {
  return (
    <>
      <p class="drill-verdict" data-tone={lead && (isRight ? "win" : "lose")}>
        {lead && (
          <strong>
            <span aria-hidden="true">{isRight ? "✓" : "✗"} </span>
            {lead}{" "}
          </strong>
        )}
        {children}
      </p>
      <p class="visually-hidden" role="status">
        {lead} {spoken ?? (lead && children)}
      </p>
    </>
  );
}

/** Keeps a supply of the questions that `path` answers with, under the name `field`. */
export function useSupply<T>(path: string, field: string): Supply<T> {
  const supply = useMemo(
    () => new Supply(async () => (await fetchJson<Record<string, T[]>>(path))[field] ?? []),
    [path],
  );
  useEffect(() => () => supply.stop(), [supply]);
  return supply;
}
