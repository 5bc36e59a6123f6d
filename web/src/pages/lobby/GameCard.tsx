import { useState } from "preact/hooks";
import { Cards } from "../../felt/cards/Card";
import { GAMES } from "../../games";
import type { Game } from "../../games/game";
import { tables } from "../../session/browser";

interface Props {
  game: Game;
  start(goToTable: () => Promise<unknown>): void;
  isBusy: boolean;
}

/** A game in the lobby, with each of the ways to start it in one press. */
export function GameCard({ game, start, isBusy }: Props) {
  const [isVariant, setVariant] = useState(false);
  const { name, variant } = game;
  const options = variant ? { [variant.option]: isVariant } : {};
  const isMain = game === GAMES[0];
  const button = (label: string, goToTable: () => Promise<unknown>) => (
    <button
      type="button"
      class={isMain ? "primary" : ""}
      aria-disabled={isBusy}
      onClick={() => start(goToTable)}
    >
      {label}
    </button>
  );
  return (
    <section class="game" aria-labelledby={`${name}-title`}>
      <div class="emblem" aria-hidden="true">
        <Cards cards={game.lobbyCards.map((card) => ({ card, value: 11 }))} />
      </div>
      <h2 id={`${name}-title`}>
        {game.title} <span>{game.players}</span>
      </h2>
      <p>{game.description}</p>
      <div class="row">
        {variant && (
          <label class="check">
            <input type="checkbox" onChange={(event) => setVariant(event.currentTarget.checked)} />
            {variant.label}
          </label>
        )}
        {game.isHeadToHead &&
          button("Play the computer", () => tables.playTheComputer(name, options))}
        {button(isMain ? "Play" : `Play ${game.title}`, () => tables.playAnywhere(name, options))}
        {game.isHeadToHead &&
          button("On one screen", () =>
            tables.playAtNewTable({ game: name, options, one_screen: true }),
          )}
      </div>
    </section>
  );
}
