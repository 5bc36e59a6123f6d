import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { gameOf } from "../games";
import { dollars, signedDollars } from "../money";
import type { LogEvent, View } from "../protocol";
import { CardText } from "./Card";
import { nameAt } from "./words";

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
        {view.log.length ? <Lines view={view} /> : <p class="muted">Nothing dealt yet.</p>}
      </div>
      {earlier.length > 0 && (
        <details class="earlier">
          <summary>Earlier {noun.toLowerCase()}s</summary>
          {earlier.map((each) => (
            <details key={each.round}>
              <summary>
                {noun} {each.round}: {gameOf(each).headline(ended(each)).text}
              </summary>
              <Lines view={each} />
            </details>
          ))}
        </details>
      )}
    </section>
  );
}

/** A past round's view, with nothing left to do in it. */
function ended(view: View): View {
  return { ...view, you: view.you && { ...view.you, actions: [] } };
}

function Lines({ view }: { view: View }) {
  return (
    <ol class="lines">
      {view.log.map((event, index) => (
        <li key={`${view.round} ${index}`} data-tone={event.outcome}>
          <Line view={view} event={event} />
        </li>
      ))}
    </ol>
  );
}

export function Line({ view, event }: { view: View; event: LogEvent }) {
  if (event.kind === "shuffle") return <>The shoe was reshuffled</>;
  const seat = event.seat ?? null;
  const earlier = view.log.slice(0, view.log.indexOf(event));
  const isSplit = earlier.some((other) => other.kind === "split" && other.seat === seat);
  const isOfHand = !["insurance", "clock", "timeout", "left"].includes(event.kind);
  return (
    <>
      <bdi>{seat === null ? "Dealer" : nameAt(view, seat)}</bdi>
      {isSplit && isOfHand && ` (hand ${(event.hand ?? 0) + 1})`} {predicate(view, event)}
    </>
  );
}

function predicate(view: View, event: LogEvent): ComponentChildren {
  const { card = "", total, amount } = event;
  const game = gameOf(view);
  const stand = game.plays.stand.toLowerCase();
  const named = card && (
    <>
      {/^(A|8|11)/.test(card) ? "an" : "a"} <CardText card={card} />
      {/^A/.test(card) && ` as ${event.value}`}
    </>
  );
  const money = dollars(amount ?? 0);
  const phrases: Record<LogEvent["kind"], () => ComponentChildren> = {
    shuffle: () => "",
    bet: () => `bet ${money}`,
    card: () => <>was dealt {named}</>,
    reveal: () => <>turned over {named}</>,
    hole: () => "was dealt a card face down",
    peek: () => "checked: no Blackjack",
    hit: () => "has chosen to hit",
    stand: () => (event.choices ? `has chosen to ${stand}` : `${stand}s on ${total}`),
    double: () => `doubled, for ${money} more`,
    split: () => `split, for ${money} more`,
    surrender: () => "surrendered",
    insure: () => `took insurance for ${money}`,
    decline: () => "declined insurance",
    bust: () => `has bust with ${total}`,
    blackjack: () => "has Blackjack",
    pass: () => "has finished their turn",
    clock: () => "is on the clock",
    timeout: () => "ran out of time",
    left: () => "left the table",
    insurance: () => `settled insurance: ${signedDollars(amount ?? 0)}`,
    result: () => {
      const verb = { win: "won", lose: "lost", push: "pushed" }[event.outcome ?? "push"];
      const paid = amount ? ` ${dollars(Math.abs(amount))}` : "";
      return `${verb}${paid}: ${game.reason(view, event)}`;
    },
  };
  return phrases[event.kind]();
}
