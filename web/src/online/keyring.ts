import { signal } from "@preact/signals";
import { type About, api, got, type HallYou } from "../api/client";
import { stored } from "../stored";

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

// Another tab may have been given a secret since this one read them.
globalThis.addEventListener?.("storage", ({ key, newValue }) => {
  if (key === "tenka.keyring" && newValue) keyring.value = JSON.parse(newValue);
});

/** Eight seats, the host and an invitation, with room for some that have been reissued. */
const mostSecrets = 14;

export function keep(game: string, secret: string): void {
  const others = (keyring.value[game] ?? []).filter((other) => other !== secret);
  keyring.value = { ...keyring.value, [game]: [...others, secret].slice(-mostSecrets) };
}

export function forget(game: string): void {
  keyring.value = Object.fromEntries(Object.entries(keyring.value).filter(([id]) => id !== game));
}

export const bearer = (secrets: string[]) => ({ Authorization: `Bearer ${secrets.join(",")}` });

/** The secret is in the fragment, which no browser sends to a server. */
export const linkTo = (game: string, secret: string): string => `${location.origin}/#/join/${game}/${secret}`;

/** Asks what each of a game's secrets is. Those that no longer work are left out. */
export async function identify(id: string): Promise<(HallYou & { link: string })[]> {
  const asked = (keyring.value[id] ?? []).map(async (secret) => {
    const request = api.GET("/api/v1/games/{id}/table", { params: { path: { id } }, headers: bearer([secret]) });
    const table = await got<{ you: HallYou }>(request).catch(() => undefined);
    return table ? [{ ...table.you, link: linkTo(id, secret) }] : [];
  });
  return (await Promise.all(asked)).flat();
}

api.use({
  onRequest({ request, params }) {
    const secrets = keyring.peek()[String(params.path?.id)];
    if (secrets && !request.headers.has("Authorization"))
      request.headers.set("Authorization", bearer(secrets).Authorization);
  },
});
