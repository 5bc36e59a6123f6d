import { CoachPanel } from "../../coach/CoachPanel";
import { gameOf } from "../../games";
import { isMatchOn } from "../../protocol";
import { optionTexts } from "../../protocol/declarations";
import { ChatPanel } from "./chat";
import { openDialog } from "./dialogs";
import { mayChangeCards } from "./dialogs/ChangeCardsDialog";
import { Invite } from "./Invite";
import { Log } from "./Log";
import type { TableProps } from "./props";
import { SeatPanel } from "./SeatPanel";

/** The panels beside the table, or below it on a narrow screen. */
export function SidePanels({ session, view }: TableProps) {
  const canSit = view.seats.includes(null) && !view.locked && !isMatchOn(view);
  return (
    <aside class="side" aria-label="About this table">
      <Log view={view} earlier={session.finishedRounds.before(view)} />
      <ChatPanel session={session} view={view} />
      <SeatPanel session={session} view={view} />
      <section class="panel" aria-labelledby="invite-title">
        <h2 id="invite-title">{canSit ? "Invite" : "Invite to watch"}</h2>
        <Invite table={view.table} />
      </section>
      <CoachPanel coach={session.coach} view={view} />
      <section class="panel" aria-labelledby="rules-title">
        <h2 id="rules-title">Rules in force</h2>
        <ul class="rules">
          {view.locked && <li>The host has locked the table, so newcomers can only watch.</li>}
          {view.practice && (
            <li>
              Practice table: chosen cards come first, then shuffled ones.{" "}
              {mayChangeCards(view) && (
                <button type="button" class="link" onClick={() => openDialog("changeCards")}>
                  Change the cards
                </button>
              )}
            </li>
          )}
          {gameOf(view)
            .rules(optionTexts(view, "rule"))
            .map((rule) => (
              <li key={rule}>{rule}</li>
            ))}
        </ul>
      </section>
    </aside>
  );
}
