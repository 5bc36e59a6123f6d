import { Cards } from "../felt/cards/Card";
import { Dealer, HandResult, HandTotal, PrintedRules, Seat } from "../felt/Seat";
import type { Headline } from "../felt/words";
import { loggedReason, ownSeat, reasonText, resultHeadline, turnHeadline } from "../felt/words";
import type { Options, View } from "../protocol";
import type { Game, MovesProps } from "./game";
import { MoveButton } from "./MoveButton";

export const classic: Game = {
  name: "classic",
  title: "Classic",
  players: "1 or 2 players",
  description: "You and a friend against the dealer. No betting: just hit or stand.",
  lobbyCards: ["AS", "KH"],
  roundNoun: "Hand",
  plays: { hit: "Hit", stand: "Stand" },
  hasChips: false,
  fitsOneScreen: false,
  options: [
    {
      name: "aces",
      label: "Aces",
      initial: "fixed",
      choices: [
        ["fixed", "Fixed: valued once, as they arrive"],
        ["flexible", "Flexible: an 11 drops to 1 to avoid a bust"],
      ],
    },
  ],
  dealOrder: "Two cards to each player in turn, two to the dealer, then every card drawn.",
  presets: [
    {
      name: "Dealer Blackjack",
      stacks: ["AS KH QD AC", "AS KH 9C 9D QD AC"],
      tip: "Everyone loses at once, even a Blackjack.",
    },
    {
      name: "Player Blackjack",
      stacks: ["AS JH 10D 9C", "AS JH 10S 8H 10D 9C"],
      tip: "A Blackjack's turn is skipped.",
    },
    {
      name: "Push",
      stacks: ["10S 8H 9D 9C", "10S 8H QC 8D 9D 9C"],
      tip: "Stand on 18: the dealer has 18 too.",
    },
    {
      name: "Bust",
      stacks: ["10S 6H 7D 5C KH 6S", "10S 6H 9C 7H 7D 5C KH QD 6S"],
      tip: "Hit on 16. The dealer still draws afterwards.",
    },
    {
      name: "Dealer bust",
      stacks: ["10S 3H 6D 10C 9S", "10S 3H 8C 4D 6D 10C 9S"],
      tip: "Stand, and the dealer draws to 25.",
    },
    {
      name: "Aces",
      stacks: ["AS 5H 10D 7C KS", "AS 5H KD 5C 10D 7C KS AH"],
      tip: "Hit once. A, 5, K is 26 with fixed Aces; K, 5, A is 16.",
    },
  ],
  rules,
  headline,
  reason: loggedReason,
  Felt,
  Moves,
};

function rules({ aces }: Options): string[] {
  return [
    "Get closer to 21 than the dealer without going over. Pictures count 10.",
    aces === "fixed"
      ? "Aces are fixed: 11 if the hand is under 11 when the Ace arrives, otherwise 1. It never changes, so A, 5, K is a bust."
      : "Aces are flexible: an Ace counts 11, and drops to 1 to avoid a bust.",
    "A dealer's Blackjack beats every hand, even a Blackjack.",
    "The dealer draws to 17 and stands on every 17.",
    "Equal totals push, even Blackjack against a drawn 21.",
    "One deck, shuffled before every hand.",
  ];
}

function headline(view: View): Headline {
  if (view.phase === "settled") return resultHeadline(view);
  if (view.phase === "playing") return turnHeadline(view);
  if (!view.you) return { text: "Waiting for the deal" };
  const isAlone = view.seats.includes(null);
  const detail = isAlone ? "Play alone, or wait for a friend." : "Either of you may deal.";
  return { text: "Ready to deal", detail };
}

function Felt({ view }: { view: View }) {
  const aces = view.options.aces === "fixed" ? "Aces fixed as dealt" : "Aces flexible";
  return (
    <div class="cloth cloth-pair">
      <Dealer view={view} />
      <PrintedRules lines={["Dealer stands on every 17", aces, "Dealer Blackjack beats all"]} />
      {view.seats.map((seat, number) => {
        const hand = seat?.hands[0];
        const whose = number === ownSeat(view) ? "your" : "their";
        return (
          <Seat key={number} view={view} number={number} total={seat && <HandTotal hand={hand} />}>
            <HandResult hand={hand}>{hand && reasonText(hand, view, whose)}</HandResult>
            <Cards cards={hand?.cards ?? []} />
          </Seat>
        );
      })}
    </div>
  );
}

function Moves({ session }: MovesProps) {
  return (
    <div class="moves">
      <MoveButton session={session} action="deal">
        Deal
      </MoveButton>
      <MoveButton session={session} action="hit">
        Hit
      </MoveButton>
      <MoveButton session={session} action="stand">
        Stand
      </MoveButton>
    </div>
  );
}
