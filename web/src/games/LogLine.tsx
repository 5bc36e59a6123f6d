import type { ComponentChildren } from "preact";
import { CardText } from "../felt/cards/Card";
import { nameAt } from "../felt/words";
import { dollars } from "../helpers/money";
import type { LogEvent, View } from "../protocol";
import { Name } from "../ui/Name";
import { gameOf } from "./index";

/** One event of a round's log, as a sentence. */
export function LogLine({ view, event }: { view: View; event: LogEvent }) {
  if (event.kind === "shuffle") return <>The shoe was reshuffled</>;
  const seat = event.seat ?? null;
  const earlier = view.log.slice(0, view.log.indexOf(event));
  const isSplit = earlier.some((other) => other.kind === "split" && other.seat === seat);
  const isOfHand = !["insurance", "clock", "timeout", "left"].includes(event.kind);
  return (
    <>
      {seat === null ? "Dealer" : <Name>{nameAt(view, seat)}</Name>}
      {isSplit && isOfHand && ` (hand ${(event.hand ?? 0) + 1})`} {describeEvent(view, event)}
    </>
  );
}

function describeEvent(view: View, event: LogEvent): ComponentChildren {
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
    reveal: () => (
      <>
        {view.log.some(({ kind }) => kind === "hole") ? "turned over" : "was dealt"} {named}
      </>
    ),
    hole: () => "was dealt a card face down",
    peek: () => "checked: no Blackjack",
    hit: () => "has chosen to hit",
    stand: () => (event.choices ? `has chosen to ${stand}` : `${stand}s on ${total}`),
    double: () => `doubled, for ${money} more`,
    split: () => `split, for ${money} more`,
    surrender: () => "surrendered",
    insure: () => `took insurance for ${money}`,
    decline: () => (event.choices ? "declined insurance" : "gave no answer, so has no insurance"),
    bust: () => `has bust with ${total}`,
    blackjack: () => "has Blackjack",
    pass: () => "has finished their turn",
    clock: () =>
      event.by ? (
        <>
          is on the clock, called by <Name>{event.by}</Name>
        </>
      ) : (
        "is on the clock"
      ),
    timeout: () => "ran out of time",
    left: () => "left the table",
    insurance: () =>
      `${(amount ?? 0) > 0 ? "won" : "lost"} ${dollars(Math.abs(amount ?? 0))} on insurance`,
    result: () => {
      const verb = { win: "won", lose: "lost", push: "pushed" }[event.outcome ?? "push"];
      const paid = amount ? ` ${dollars(Math.abs(amount))}` : "";
      return `${verb}${paid}: ${game.reason(view, event)}`;
    },
  };
  return phrases[event.kind]();
}
