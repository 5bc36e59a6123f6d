import { casino } from "./casino";
import { classic } from "./classic";
import { duel } from "./duel";
import type { Game } from "./game";

export const GAMES: [Game, ...Game[]] = [classic, duel, casino];

export function gameOf({ game }: { game: string }): Game {
  return GAMES.find(({ name }) => name === game) ?? GAMES[0];
}
