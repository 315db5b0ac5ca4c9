import { stored } from "./stored";

/** Games that were played longer ago are forgotten. */
const maxGames = 24;

/** Something small that this browser remembers of each recent game. Losing it must do no harm. */
export function gameMemory<T>(name: string, isValid: (value: unknown) => value is T) {
  const games = stored<Record<string, unknown>>(name, {});
  return {
    get(game: string): T | undefined {
      const value = games.peek()[game];
      return isValid(value) ? value : undefined;
    },
    set(game: string, value: T): void {
      if (JSON.stringify(games.peek()[game]) === JSON.stringify(value)) return;
      const others = Object.entries(games.peek()).filter(([id]) => id !== game);
      try {
        games.value = Object.fromEntries([...others.slice(1 - maxGames), [game, value]]);
      } catch {
        // The storage is full, so it lasts until the page is closed.
      }
    },
  };
}
