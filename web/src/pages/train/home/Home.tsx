import { chartAddress } from "../../../coach/chart/address";
import { optionTexts } from "../../../protocol/declarations";
import { progress, rules } from "../../../train/browser";
import type { Drill } from "../../../train/progress/Score";
import { summary } from "../../../train/progress/summary";
import { counted, percent } from "../../../train/words";
import { PageLink } from "../../../ui/PageLink";
import { Page } from "../../frame/Page";
import { TITLES } from "../drills";
import { RulesButton } from "../Rules";
import { ProgressPanel } from "./ProgressPanel";

/** The drills in the order to learn them, each with any variant that has its own button. */
const COURSE: Array<{ drill: Drill; about: string; variant?: Drill }> = [
  { drill: "strategy", about: "The best play for every hand. Start here.", variant: "classic" },
  {
    drill: "running-count",
    about: "Keep the Hi-Lo count as the cards come.",
    variant: "count-down",
  },
  { drill: "true-count", about: "Judge the decks left from the discard tray, and divide." },
  { drill: "indices", about: "Know the counts at which the best play changes." },
  { drill: "shoe", about: "Count, bet and play at a real table, then read your report." },
];

export function Home() {
  return (
    <Page title="Train">
      <div class="welcome train-welcome">
        <h1>Train</h1>
        <p>
          Learn the best play for every hand, then learn to count. Perfect basic strategy still
          loses slowly: it makes the house's edge small, and does not remove it.
        </p>
        <p>
          Never played? <PageLink to="/learn">Learn with one hand</PageLink> first.
        </p>
      </div>
      <ol class="course">
        {COURSE.map(({ drill, about, variant }) => (
          <li key={drill} class="panel">
            <h2>{TITLES[drill]}</h2>
            <p>{about}</p>
            <p class="muted">{standing(drill)}</p>
            <div class="row">
              <PageLink to={`/train/${drill}`} class="button primary">
                Start<span class="visually-hidden">&nbsp;{TITLES[drill]}</span>
              </PageLink>
              {variant && (
                <PageLink to={`/train/${variant}`} class="button">
                  {TITLES[variant]}
                </PageLink>
              )}
            </div>
          </li>
        ))}
        <li class="panel">
          <h2>{TITLES.mistakes}</h2>
          <p>The hands that you really got wrong, from your account's history.</p>
          <p class="muted">{standing("mistakes")}</p>
          <div class="row">
            <PageLink to="/train/mistakes" class="button">
              Practise my mistakes
            </PageLink>
          </div>
        </li>
      </ol>
      <section class="panel trained-rules" aria-label="Rules">
        <p class="muted">
          {optionTexts({ game: "casino", options: rules.casino.value }, "felt").join(" · ")}
        </p>
        <a href={chartAddress("casino", rules.casino.value)}>See their chart</a>
        <RulesButton game="casino" label="Change the rules" />
      </section>
      <ProgressPanel />
    </Page>
  );
}

function standing(drill: Drill): string {
  const sessions = progress.training.value.sessions.filter((each) => each.drill === drill);
  if (!sessions.length) return "";
  const { asked, accuracy, mastered } = summary(sessions);
  const known = mastered === null ? "" : `, ${mastered} mastered`;
  return `${counted(asked, "answer")}, ${percent(accuracy)} right${known}`;
}
