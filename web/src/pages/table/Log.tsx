import { useLayoutEffect, useRef } from "preact/hooks";
import { namesIn } from "../../felt/words";
import { gameOf } from "../../games";
import { LogLine } from "../../games/LogLine";
import type { View } from "../../protocol";
import { TextWithNames } from "../../ui/Name";

/** The panel with this round's events, and the earlier rounds folded below them. */
export function Log({ view, earlier }: { view: View; earlier: View[] }) {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    box.current?.scrollTo(0, box.current.scrollHeight);
  }, [view.log.length]);
  const noun = gameOf(view).roundNoun;
  return (
    <section class="panel log-panel" aria-labelledby="log-title">
      <h2 id="log-title">
        {view.round && view.phase !== "betting" ? `${noun} ${view.round}` : "Log"}
      </h2>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so keys must reach it */}
      <div class="log" role="log" aria-labelledby="log-title" tabIndex={0} ref={box}>
        {view.log.length ? <LogLines view={view} /> : <p class="muted">Nothing dealt yet.</p>}
      </div>
      {earlier.length > 0 && (
        <details class="earlier">
          <summary>Earlier {noun.toLowerCase()}s</summary>
          {earlier.map((each) => (
            <details key={each.round}>
              <summary>
                {noun} {each.round}:{" "}
                <TextWithNames
                  text={gameOf(each).headline(inHindsight(each)).text}
                  names={namesIn(each)}
                />
              </summary>
              <LogLines view={each} />
            </details>
          ))}
        </details>
      )}
    </section>
  );
}

/** Returns a past round's view whose headline is its result: a spectator's, if the viewer sat out. */
function inHindsight(view: View): View {
  return view.seats[view.you?.seat ?? -1]?.hands.length ? view : { ...view, you: null };
}

function LogLines({ view }: { view: View }) {
  return (
    <ol class="lines">
      {view.log.map((event, index) => (
        <li key={`${view.round} ${index}`} data-tone={event.outcome}>
          <LogLine view={view} event={event} />
        </li>
      ))}
    </ol>
  );
}
