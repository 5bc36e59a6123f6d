import { sumOf } from "../../felt/amounts";
import { CardText } from "../../felt/cards/Card";
import { withDepartedPlayers } from "../../felt/replay";
import { OUTCOMES } from "../../felt/words";
import { dollars } from "../../helpers/money";
import type { Hand, View } from "../../protocol";

/** The viewer's hands in a past round, each with how it ended and what was staked on it. */
export function PastHands({ view }: { view: View }) {
  const hands = withDepartedPlayers(view).seats[view.you?.seat ?? 0]?.hands ?? [];
  const insurance = insuranceText(view);
  return (
    <span class="history-hands">
      {hands.map((hand, index) => (
        <span key={index}>
          <strong class="outcome" data-tone={hand.outcome}>
            {hand.status === "surrendered" ? "Surrendered" : hand.outcome && OUTCOMES[hand.outcome]}
          </strong>
          {hand.cards.map(({ card }, place) => (
            <CardText key={place} card={card} />
          ))}
          <span class="muted">{handText(view, hand, index)}</span>
        </span>
      ))}
      {insurance && <span class="muted">{insurance}</span>}
    </span>
  );
}

export function handText(view: View, hand: Hand, index: number): string {
  const double = view.log.find(
    (event) =>
      event.kind === "double" && event.seat === view.you?.seat && (event.hand ?? 0) === index,
  );
  const bet = hand.bet ?? 0;
  const stake = double
    ? `bet ${dollars(bet - (double.amount ?? 0))}, doubled to ${dollars(bet)}`
    : `bet ${dollars(bet)}`;
  return ending(view, hand) + (bet ? ` · ${stake}` : "");
}

export function insuranceText(view: View): string | undefined {
  const price = sumOf(view.log, view.you?.seat, ["insure"]);
  const net = sumOf(view.log, view.you?.seat, ["insurance"]);
  if (!price) return undefined;
  return `Insurance of ${dollars(price)} ${net > 0 ? `won ${dollars(net)}` : "lost"}`;
}

function ending(view: View, { status, reason, total }: Hand): string {
  const upcard = view.dealer?.cards[0]?.value;
  if (status === "surrendered" && reason !== "dealer_blackjack")
    return `${total} v upcard ${upcard === 11 ? "Ace" : upcard}`;
  if (reason === "both_bust") return `${total}, both bust`;
  if (status === "bust") return `bust with ${total}`;
  const own = status === "blackjack" ? "Blackjack" : total;
  if (reason === "dealer_blackjack" || reason === "both_blackjack") return `${own} v Blackjack`;
  if (reason === "blackjack") return `${own}`;
  const rival =
    view.dealer ?? view.log.find(({ kind, seat }) => kind === "result" && seat !== view.you?.seat);
  return `${own} v ${reason === "rival_bust" ? "a bust " : ""}${rival?.total}`;
}
