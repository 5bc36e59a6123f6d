import { useEffect } from "preact/hooks";
import { CoachPanel } from "../../../coach/CoachPanel";
import { gameOf } from "../../../games";
import { isMatchOn } from "../../../protocol";
import { optionTexts } from "../../../protocol/declarations";
import { ChatDrawer, ChatPanel } from "../chat";
import { openDialog } from "../dialogs/opened";
import { Invite } from "../invite/Invite";
import { mayChangeCards } from "../permissions";
import type { TableProps } from "../props";
import { Drawer } from "./Drawer";
import { Log, SpokenLog } from "./Log";
import { arePanelsBeside, closeDrawer, drawer, isLogOpen } from "./placement";
import { Scores } from "./Scores";

/** The panels beside the table. The invitation is among them only until someone has come. */
export function SidePanels({ session, view }: TableProps) {
  if (!arePanelsBeside.value) return null;
  const isAlone = view.seats.filter(Boolean).length === 1 && !view.locked && !isMatchOn(view);
  return (
    <aside class="side" aria-label="About this table">
      {isAlone && view.you && !view.one_screen && (
        <section class="panel" aria-labelledby="invite-title">
          <h2 id="invite-title">Invite a friend</h2>
          <Invite table={view.table} />
        </section>
      )}
      <Log view={view} earlier={session.finishedRounds.before(view)} />
      <ChatPanel session={session} view={view} />
      <Reference session={session} view={view} />
    </aside>
  );
}

/** The same panels where there is no room beside the table, one press away. */
export function Drawers({ session, view }: TableProps) {
  useEffect(() => closeDrawer, []);
  return (
    <>
      {!isLogOpen.value && <SpokenLog view={view} />}
      {drawer.value === "chat" && <ChatDrawer session={session} view={view} />}
      {drawer.value === "log" && (
        <Drawer title="This table" class="log-drawer">
          <Log view={view} earlier={session.finishedRounds.before(view)} />
          <Reference session={session} view={view} />
          <button type="button" onClick={() => openDialog("fillSeat")}>
            Invite someone
          </button>
        </Drawer>
      )}
    </>
  );
}

function Reference({ session, view }: TableProps) {
  return (
    <>
      <CoachPanel coach={session.coach} view={view} />
      <details class="panel fold">
        <summary>Scores</summary>
        <Scores view={view} />
      </details>
      <details class="panel fold">
        <summary>Rules in force</summary>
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
      </details>
    </>
  );
}
