import { Cards } from "../../felt/cards/Card";
import { Dealer, HandTotal, PrintedRules, Seat } from "../../felt/Seat";
import { hasLostInsurance, OUTCOMES, shortReason } from "../../felt/words";
import { dollars, signedDollars } from "../../helpers/money";
import type { Hand, View } from "../../protocol";
import { choicesAt } from "../../protocol/declarations";

/** The seats' places, from the viewer's own. Play moves to the left, as at a real table. */
const PLACES = ["centre", "left-1", "left-2", "left-3", "right-3", "right-2", "right-1"];

export function Felt({ view }: { view: View }) {
  const centre = view.you?.seat ?? Math.max(0, view.seats.findIndex(Boolean));
  const others = view.seats.filter((seat, number) => seat && number !== centre).length;
  return (
    <div class="cloth cloth-casino" data-others={["none", "one", "two"][others] ?? "many"}>
      <div class="casino-top">
        <Shoe view={view} />
        <Dealer view={view} />
        <PrintedRules lines={printed(view)} />
      </div>
      {view.seats.map((seat, number) => (
        <Seat key={number} view={view} number={number} place={PLACES.at(number - centre)}>
          {seat && !seat.hands.length && <span class="bet-spot" />}
          {seat?.hands.map((hand, index) => (
            <PlayedHand
              key={index}
              view={view}
              hand={hand}
              insurance={index === 0 && seat.insurance ? insuranceNote(view, number) : undefined}
              isActive={seat.hands.length > 1 && view.turn === number && view.active_hand === index}
            />
          ))}
        </Seat>
      ))}
    </div>
  );
}

/** Lists the words on the cloth, with the payout as their heading. */
function printed(view: View): string[] {
  const { blackjack_pays: heading, ...others } = choicesAt(view);
  return [
    heading?.felt ?? "",
    "Insurance 2 to 1",
    ...Object.values(others).flatMap(({ felt }) => felt || []),
  ];
}

function insuranceNote(view: View, seat: number): string {
  return hasLostInsurance(view, seat) ? "Insurance lost" : "Insured";
}

function Shoe({ view: { shoe, log } }: { view: View }) {
  if (!shoe) return null;
  const wasShuffled = log.some((event) => event.kind === "shuffle");
  const notice = shoe.dealt >= shoe.cut ? "Shuffle next round" : wasShuffled && "Shoe reshuffled";
  return (
    <p class="shoe">
      <progress value={shoe.dealt} max={shoe.size} aria-label="Cards dealt from the shoe" />
      <span>
        {shoe.dealt} of {shoe.size} dealt
      </span>
      {notice && <strong>{notice}</strong>}
    </p>
  );
}

interface HandProps {
  view: View;
  hand: Hand;
  insurance?: string;
  isActive: boolean;
}

function PlayedHand({ view, hand, insurance, isActive }: HandProps) {
  const bet = <span class="bet">{dollars(hand.bet ?? 0)}</span>;
  if (!hand.cards.length) return <span class="bet-spot">{bet}</span>;
  const state = { bust: "Bust", blackjack: "Blackjack", surrendered: "Gave up" }[
    hand.status as string
  ];
  return (
    <div class="hand" aria-current={isActive}>
      <Cards cards={hand.cards} />
      <p class="hand-line">
        <HandTotal hand={hand} />
        {hand.outcome ? (
          <>
            <strong class="payout" data-tone={hand.outcome}>
              <span class={hand.net ? "visually-hidden" : undefined}>
                {OUTCOMES[hand.outcome]}{" "}
              </span>
              {!!hand.net && signedDollars(hand.net)}
            </strong>
            <span class="hand-note">{shortReason(hand, view)}</span>
          </>
        ) : (
          <>
            {bet}
            {isActive && <span class="visually-hidden">Playing now</span>}
            {(state || insurance) && <span class="hand-note">{state ?? insurance}</span>}
          </>
        )}
      </p>
    </div>
  );
}
