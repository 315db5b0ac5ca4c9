import { signal } from "@preact/signals";
import { type About, api, got } from "../api/client";
import { stored } from "../stored";
import { chatMemory } from "./threads";

/** What kind of server this is. It is read once, before any screen is shown. */
export const server = signal<About | undefined>(undefined);

export async function readServer(): Promise<About> {
  const info = await got<About>(api.GET("/api/v1/server"));
  server.value = info;
  return info;
}

export const isHosted = (): boolean => server.value?.hosted === true;

/** The secrets that this browser holds, for each online game. */
export const keyring = stored<Record<string, string[]>>("keyring", {});

/** Those of them that the player has in a link of his own. */
export const savedSecrets = stored<Record<string, string[]>>("savedSecrets", {});

/** Eight seats, the host and an invitation, with room for some that have been reissued. */
const mostSecrets = 14;

export const secretsOf = (game: string): string[] => keyring.peek()[game] ?? [];

const added = (held: string[] = [], secrets: string[]) =>
  [...held.filter((other) => !secrets.includes(other)), ...secrets].slice(-mostSecrets);

export function keep(game: string, ...secrets: string[]): void {
  keyring.value = { ...keyring.value, [game]: added(keyring.value[game], secrets) };
}

export function markSaved(game: string, secrets: string[]): void {
  savedSecrets.value = { ...savedSecrets.value, [game]: added(savedSecrets.value[game], secrets) };
}

export function drop(game: string, secret: string): void {
  keyring.value = { ...keyring.value, [game]: secretsOf(game).filter((other) => other !== secret) };
}

export function forget(game: string): void {
  const without = <T>(games: Record<string, T>) =>
    Object.fromEntries(Object.entries(games).filter(([id]) => id !== game));
  keyring.value = without(keyring.value);
  savedSecrets.value = without(savedSecrets.value);
  chatMemory.value = without(chatMemory.value);
}

/** A secret like the server's own: 26 letters of base 32, from 130 random bits. */
export const newSecret = (): string =>
  [...crypto.getRandomValues(new Uint8Array(26))].map((byte) => "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567"[byte % 32]).join("");

export const bearer = (secrets: string[]) => ({ Authorization: `Bearer ${secrets.join(",")}` });

/** The secrets are in the fragment, which no browser sends to a server. */
export const linkTo = (game: string, ...secrets: string[]): string =>
  `${location.origin}/#/join/${game}/${secrets.join("-")}`;

/** Reads the last part of a link. A chat program may have taken the full stop after it for part of it. */
export const secretsIn = (part: string): string[] =>
  part
    .match(/^[\w-]+/)?.[0]
    .split("-")
    .filter(Boolean) ?? [];

api.use({
  onRequest({ request, params }) {
    const secrets = keyring.peek()[String(params.path?.id)];
    if (secrets && !request.headers.has("Authorization"))
      request.headers.set("Authorization", bearer(secrets).Authorization);
  },
});
