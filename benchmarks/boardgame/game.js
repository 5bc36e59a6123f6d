// Classic, cut down to what a move needs: two players, a dealer, a hidden deck and hole card.

const DECK = [..."A23456789TJQK"].flatMap((rank) => [..."SHDC"].map((suit) => rank + suit));

function draw(G, hand) {
  const card = G.deck.pop();
  const face = Number(card[0]) || 10;
  const value = card[0] !== "A" ? face : hand.total + 11 > 21 ? 1 : 11;
  hand.cards.push({ card, value });
  hand.total += value;
}

function dealHand(G) {
  const hand = { cards: [], total: 0, outcome: null };
  draw(G, hand);
  draw(G, hand);
  return hand;
}

function outcome(total, dealer) {
  if (total > 21) return "lose";
  if (total === dealer) return "push";
  return dealer > 21 || total > dealer ? "win" : "lose";
}

function settle(G) {
  while (G.dealer.total < 17) draw(G, G.dealer);
  for (const [seat, hand] of G.hands.entries()) {
    hand.outcome = outcome(hand.total, G.dealer.total);
    G.scores[seat][hand.outcome] += 1;
  }
  G.isLive = false;
}

function deal({ G, random }) {
  G.deck = random.Shuffle(DECK);
  G.hands = [dealHand(G), dealHand(G)];
  G.dealer = dealHand(G);
  G.isLive = true;
}

function stand({ G, playerID, events }) {
  if (playerID === "1") settle(G);
  events.endTurn();
}

function hit(context) {
  const hand = context.G.hands[context.playerID];
  draw(context.G, hand);
  if (hand.total > 21) stand(context);
}

function playerView({ G: { deck: _hidden, ...shown } }) {
  if (!shown.isLive) return shown;
  const [upcard] = shown.dealer.cards;
  return { ...shown, dealer: { cards: [upcard, null], total: upcard.value } };
}

const newScore = () => ({ win: 0, lose: 0, push: 0 });

module.exports = {
  name: "blackjack",
  setup: () => ({ isLive: false, deck: [], hands: [], scores: [newScore(), newScore()] }),
  moves: { deal, hit, stand },
  playerView,
  disableUndo: true, // Or it would keep a copy of the state for every move of a turn.
};
