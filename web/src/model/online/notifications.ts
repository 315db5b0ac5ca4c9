import { signal } from "@preact/signals";
import { api, unwrap } from "../../api/client";
import { problemOf } from "../../api/problems";
import type { Problem } from "../../api/types";
import { server } from "../app/server";
import { stored } from "../app/stored";
import { findNotifier, startNotifier } from "./notifier";

/** The games whose notifications the player has turned off. With the browser's permission, all others are on. */
export const mutedGames = stored<Record<string, boolean>>("mutedGames", {});

/** For each game: "push" if it notifies with its tab closed, or else "tab", or the server's reason for refusing. */
export const pushStatus = signal<Record<string, "push" | "tab" | Problem>>({});

/** Counts the requests for permission, so that whatever shows the permission is drawn again after each. */
const permissionRequests = signal(0);

function permission(): NotificationPermission | undefined {
  void permissionRequests.value;
  return globalThis.Notification?.permission;
}

export const notificationsOn = (game: string): boolean => !mutedGames.value[game] && permission() === "granted";

/** Why this page can have no notifications at all, if it cannot. */
export function whyNoNotifications(): "insecure" | "install" | "unsupported" | "blocked" | undefined {
  if (!isSecureContext) return "insecure";
  // Of the browsers without notifications, only those of iOS have navigator.standalone.
  if (!permission()) return "standalone" in navigator ? "install" : "unsupported";
  return permission() === "denied" ? "blocked" : undefined;
}

let latestChange: Promise<unknown> = Promise.resolve();

/** Runs changes to the subscription in order, so that a slow renewal cannot undo turning it off. */
function inOrder(change: () => Promise<void>): Promise<void> {
  const done = latestChange.then(change);
  latestChange = done.catch(() => {});
  return done;
}

const base64url = (bytes: ArrayBuffer | null) =>
  btoa(String.fromCharCode(...new Uint8Array(bytes ?? [])))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");

/** Returns this browser's subscription, which all of a server's games share. */
async function subscribeBrowser(pushManager: PushManager, serverKey: string): Promise<PushSubscription> {
  const existing = await pushManager.getSubscription();
  if (existing && base64url(existing.options.applicationServerKey) === serverKey) return existing;
  await existing?.unsubscribe(); // The server has a new database, and so a new key.
  return pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: serverKey });
}

async function subscribe(game: string): Promise<"push" | "tab" | Problem> {
  try {
    const { pushManager } = await startNotifier();
    const serverKey = server.value?.push_key;
    if (!pushManager || !serverKey) return "tab";
    const subscription = await subscribeBrowser(pushManager, serverKey);
    const keys = { p256dh: base64url(subscription.getKey("p256dh")), auth: base64url(subscription.getKey("auth")) };
    const body = { endpoint: subscription.endpoint, keys };
    await unwrap(api.POST("/api/v1/games/{id}/subscribe", { params: { path: { id: game } }, body }));
    return "push";
  } catch (error) {
    const problem = problemOf(error);
    return ["unknown_push_service", "bad_subscription"].includes(problem.code) ? problem : "tab";
  }
}

/** Tells the server where to push a game's turns. Browsers change that address at times, so each visit renews it. */
export const renewSubscription = (game: string): Promise<void> =>
  inOrder(async () => {
    if (!notificationsOn(game)) return;
    const status = await subscribe(game);
    pushStatus.value = { ...pushStatus.value, [game]: status };
  });

export async function turnNotificationsOn(game: string): Promise<void> {
  await Notification.requestPermission();
  permissionRequests.value++;
  mutedGames.value = { ...mutedGames.value, [game]: false };
  await renewSubscription(game);
}

export const turnNotificationsOff = (game: string): Promise<void> =>
  inOrder(async () => {
    const registration = await findNotifier();
    const subscription = await registration?.pushManager?.getSubscription();
    if (subscription) {
      const body = { endpoint: subscription.endpoint };
      await unwrap(api.POST("/api/v1/games/{id}/unsubscribe", { params: { path: { id: game } }, body }));
    }
    mutedGames.value = { ...mutedGames.value, [game]: true };
  });
