import { api, siteUrl } from "../../api/client";
import { stored } from "../app/stored";
import { chatState } from "./chatThreads";
import { mutedGames } from "./notifications";

/** The secrets that this browser holds, for each online game. */
export const secretsByGame = stored<Record<string, string[]>>("keyring", {});

/** The secrets that the player has saved as a link. */
export const savedSecrets = stored<Record<string, string[]>>("savedSecrets", {});

/** Eight seats, the host and an invitation, with room for some that have been reissued. */
const maxSecrets = 14;

export const secretsOf = (game: string): string[] => secretsByGame.peek()[game] ?? [];

const added = (held: string[] = [], secrets: string[]) =>
  [...held.filter((other) => !secrets.includes(other)), ...secrets].slice(-maxSecrets);

export function addSecrets(game: string, ...secrets: string[]): void {
  secretsByGame.value = { ...secretsByGame.value, [game]: added(secretsByGame.value[game], secrets) };
}

export function markSaved(game: string, secrets: string[]): void {
  savedSecrets.value = { ...savedSecrets.value, [game]: added(savedSecrets.value[game], secrets) };
}

export function removeSecret(game: string, secret: string): void {
  secretsByGame.value = { ...secretsByGame.value, [game]: secretsOf(game).filter((other) => other !== secret) };
}

export function forgetGame(game: string): void {
  const without = <T>(games: Record<string, T>) =>
    Object.fromEntries(Object.entries(games).filter(([id]) => id !== game));
  secretsByGame.value = without(secretsByGame.value);
  savedSecrets.value = without(savedSecrets.value);
  chatState.value = without(chatState.value);
  mutedGames.value = without(mutedGames.value);
}

/** A secret like the server's own: 26 letters of base 32, from 130 random bits. */
export const newSecret = (): string =>
  [...crypto.getRandomValues(new Uint8Array(26))].map((byte) => "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567"[byte % 32]).join("");

export const bearer = (secrets: string[]) => ({ Authorization: `Bearer ${secrets.join(",")}` });

/** The secrets are in the fragment, which no browser sends to a server. */
export const linkTo = (game: string, ...secrets: string[]): string => siteUrl(`#/join/${game}/${secrets.join("-")}`);

/** Returns the fragment of a pasted link, if it leads to a game on this server. */
export function linkFragment(text: string): string | undefined {
  const link = text.trim();
  return link.startsWith(siteUrl("#/join/")) ? link.slice(link.indexOf("#")) : undefined;
}

/** Reads the secrets in a link, ignoring punctuation that a chat program may have added to its end. */
export const secretsIn = (part: string): string[] =>
  part
    .match(/^[\w-]+/)?.[0]
    .split("-")
    .filter(Boolean) ?? [];

api.use({
  async onRequest({ request, params, schemaPath }) {
    // The Lab's requests name their game in the body.
    const asksLab = request.method === "POST" && schemaPath.startsWith("/api/v1/lab/");
    const game = asksLab ? (await request.clone().json()).game : params.path?.id;
    const secrets = secretsByGame.peek()[String(game)];
    if (secrets && !request.headers.has("Authorization"))
      request.headers.set("Authorization", bearer(secrets).Authorization);
  },
});
