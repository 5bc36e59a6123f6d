import { Cards } from "../../felt/cards/Card";
import { betOf } from "../../felt/replay";
import { HandResult, PrintedRules, Seat, Total } from "../../felt/Seat";
import { nameAt } from "../../felt/words";
import { dollars } from "../../helpers/money";
import type { Hand, View } from "../../protocol";
import { optionTexts } from "../../protocol/declarations";
import { Name } from "../../ui/Name";

export function Felt({ view }: { view: View }) {
  const seesHits = view.you?.seat === 0 || view.log.some((event) => event.secret);
  const isSecret = view.options.hide_hits && view.phase === "playing" && !seesHits;
  const offers = view.seats.flatMap((seat) => (seat?.offer ? dollars(seat.offer) : []));
  const lines = [
    stakeLine(view),
    ...(new Set(offers).size > 1 ? [`Offers ${offers.join(" and ")}`] : []),
    "Closest to 21 wins",
    ...optionTexts(view, "felt"),
  ];
  return (
    <div class="cloth cloth-pair cloth-duel">
      <div class="duel-centre">
        <PrintedRules lines={lines} />
        <TurnLine view={view} />
      </div>
      {view.seats.map((seat, number) => {
        const hand = seat?.hands[0];
        const total = <Total id={`p${number + 1}total`}>{hand?.total ?? 0}</Total>;
        return (
          <Seat key={number} view={view} number={number} total={total}>
            {isSecret && number === 0 ? (
              <p class="verdict">Any hits are hidden</p>
            ) : (
              <HandResult hand={hand}>{hand && moneyMoved(hand)}</HandResult>
            )}
            <Cards cards={hand?.cards ?? []} />
          </Seat>
        );
      })}
    </div>
  );
}

/** Whose turn it is. Scripts read `currentturn`, which holds only the player's number. */
function TurnLine({ view }: { view: View }) {
  const number = view.turn === null ? "" : view.turn + 1;
  const name = view.turn === null ? "" : nameAt(view, view.turn);
  const isNamed = !!name && name !== `Player ${number}`;
  return (
    <p class="duel-turn">
      {name && "Turn: "}
      {isNamed && <Name>{name}</Name>}
      {name && (isNamed ? " (Player " : "Player ")}
      <span id="currentturn" translate={false}>
        {number}
      </span>
      {isNamed && ")"}
    </p>
  );
}

/**
 * Words the stake. Once a round is settled, the view's stake is the next round's, which is nothing
 * if someone is broke.
 */
function stakeLine(view: View): string {
  const next = view.stake ?? 0;
  const played = betOf(view) ?? next;
  if (played === next) return `Playing for ${dollars(next)}`;
  return `Played for ${dollars(played)}${next ? ` · Next ${dollars(next)}` : ""}`;
}

function moneyMoved({ net, status }: Hand): string {
  const parts = [net ? dollars(Math.abs(net)) : "", status === "bust" ? "Bust" : ""];
  return parts.filter(Boolean).join(" · ");
}
