import type { Headline } from "../../felt/words";
import { nameAt, ownSeat, turnHeadline } from "../../felt/words";
import { dollars } from "../../helpers/money";
import type { LogEvent, View } from "../../protocol";
import type { Game } from "../game";
import { Felt } from "./Felt";
import { Moves } from "./Moves";

export const duel: Game = {
  name: "duel",
  title: "Duel",
  players: "2 players",
  description: "No dealer. Cards of 1 to 11, and the closer total takes the stake.",
  lobbyCards: ["11D", "10C"],
  roundNoun: "Round",
  plays: { hit: "Hit", stand: "Stay" },
  hasChips: true,
  fitsOneScreen: true,
  dealOrder: "Ranks 1 to 11. Two cards to Player 1, two to Player 2, then every card drawn.",
  rules,
  headline,
  reason,
  Felt,
  Moves,
};

function rules(ofOptions: string[]): string[] {
  return [
    "Every card is a random number from 1 to 11. Of two opening 11s, the second counts 1.",
    "Player 1 plays, then Player 2, even after a bust.",
    ...ofOptions,
    "The higher total of 21 or less wins. Equal totals push. If both bust, no money moves.",
    "A round is worth the lowest of the two offers and the two balances.",
  ];
}

function reason(view: View, { seat, total, reason }: LogEvent): string {
  const rival = view.log.find((event) => event.kind === "result" && event.seat !== seat)?.total;
  if (reason === "both_bust") return "both bust";
  if (reason === "bust") return `bust with ${total}`;
  return reason === "rival_bust" ? `${total} against a bust` : `${total} against ${rival}`;
}

function headline(view: View): Headline {
  if (view.phase === "playing") return playingHeadline(view);
  const waiting = reasonToWait(view);
  const results = view.log.filter((event) => event.kind === "result");
  const [first] = results;
  if (!first && (waiting || !view.you)) return { text: waiting ?? "Waiting for the first round" };
  if (!first) return { text: "Ready", detail: "Either of you may start." };
  const winner = results.find((event) => event.outcome === "win");
  const own = results.find((event) => event.seat === ownSeat(view));
  const tone = view.seats[own?.seat ?? -1]?.hands.length ? own?.outcome : null;
  const detail = (text: string) => (waiting ? `${text} ${waiting}.` : text);
  if (winner) {
    const loser = results.find((event) => event !== winner);
    const why =
      winner.reason === "rival_bust"
        ? `${nameAt(view, loser?.seat ?? 0)} bust with ${loser?.total}.`
        : `${winner.total} beats ${loser?.total}.`;
    const text = `${nameAt(view, winner.seat ?? 0)} wins ${dollars(winner.amount ?? 0)}`;
    return { text, detail: detail(why), tone: tone ?? undefined };
  }
  const why = first.reason === "both_bust" ? "Both bust" : `Both have ${first.total}: a push`;
  return { text: "No winner", detail: detail(`${why}, so no money moves.`), tone: "push" };
}

function playingHeadline(view: View): Headline {
  const first = view.seats[0]?.hands[0];
  if (!view.one_screen || view.turn !== 1 || !first) return turnHeadline(view);
  const name = nameAt(view, 0);
  const bust = first.status === "bust" ? `${name} has bust with ${first.total}` : undefined;
  if (view.options.hide_hits && view.you?.seat === 0) {
    const text = bust ?? `${name} stays on ${first.total}`;
    return { text, detail: "Hide this before you pass the screen." };
  }
  return { ...turnHeadline(view), detail: bust && `${bust}.` };
}

function reasonToWait(view: View): string | undefined {
  if (view.seats.some((seat) => !seat || seat.left)) return "Waiting for an opponent";
  const away = view.seats.find((seat) => !seat?.connected);
  const broke = view.seats.find((seat) => seat?.chips === 0);
  if (away) return `Waiting for ${away.name} to come back`;
  return broke ? `${broke.name} must rebuy to go on` : undefined;
}
