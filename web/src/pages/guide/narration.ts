/** How the game goes, told a step at a time. What to do, and why, is the coach's to say. */
import type { GuidedStep } from "../../protocol";

export const AIM =
  "Get closer to 21 than the dealer, without going over. A card counts its number, " +
  "a Jack, Queen or King counts 10, and an Ace 11 or 1.";

export function narration({ view, plays }: GuidedStep): string {
  const hand = view.seats[0]?.hands[0];
  const [total, dealer] = [hand?.total, view.dealer?.total];
  if (hand?.reason === "bust") {
    return `${total} is over 21. That is a bust, which loses whatever the dealer does.`;
  }
  if (hand?.outcome) {
    const drew = `The dealer turns the hidden card, has to draw, and`;
    return hand.outcome === "win"
      ? `${drew} busts with ${dealer}. You win, and that is all there is to it.`
      : `${drew} makes ${dealer}, which beats your ${total}.`;
  }
  if (plays.length) {
    return `Now you have ${total}. Over 21 is a bust, and loses. The dealer plays last, and must draw to 17 or more.`;
  }
  return `You have ${total}. The dealer's ${dealer} is the upcard, and the other card is hidden. Hit takes a card, and Stand keeps what you have.`;
}
