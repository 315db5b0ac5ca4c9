import { signal } from "@preact/signals";
import { api, unwrap } from "../../api/client";
import type { About } from "../../api/types";

/** What this server is and offers. It is loaded once, before any screen is shown. */
export const server = signal<About | undefined>(undefined);

export async function loadServerInfo(): Promise<About> {
  server.value = await unwrap(api.GET("/api/v1/server"));
  return server.value;
}

export const isHosted = (): boolean => server.value?.hosted === true;
