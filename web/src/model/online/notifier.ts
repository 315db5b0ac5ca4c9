import { siteUrl } from "../../api/client";
import { t } from "../i18n";

// The page's side of the service worker in public/notifier.js.

/** No page lies under this scope, so the worker controls none, and a new version of it starts at once. */
const scope = () => siteUrl("notifier/");

/** Returns the worker's registration, if this browser has one. */
export async function findNotifier(): Promise<ServiceWorkerRegistration | undefined> {
  // A browser that blocks storage refuses the question.
  const registration = await navigator.serviceWorker?.getRegistration(scope()).catch(() => undefined);
  return registration?.scope === scope() ? registration : undefined;
}

/** Installs the worker with its sentences in the player's language, and waits until it runs. */
export async function startNotifier(): Promise<ServiceWorkerRegistration> {
  const sentences = { turn: t("online.yourTurn"), stopped: t("online.stopped"), finished: t("online.finished") };
  const script = siteUrl(`notifier.js?${new URLSearchParams(sentences)}`);
  const registration = await navigator.serviceWorker.register(script, { scope: scope() });
  const worker = registration.installing ?? registration.waiting;
  while (worker && worker.state !== "activated" && worker.state !== "redundant")
    await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
  return registration;
}

/** Closes what the worker has shown of a game. */
export async function closeNotifications(game: string): Promise<void> {
  const registration = await findNotifier();
  for (const note of (await registration?.getNotifications?.({ tag: game })) ?? []) note.close();
}

/** Shows from an open page that it is the player's turn, and returns a function that closes it. */
export async function showTurnNotification(game: string, name: string): Promise<() => void> {
  const [title, options] = [t("online.yourTurn"), { body: name, tag: game, icon: siteUrl("icon-192.png") }];
  // A push replaces only the worker's own notifications, and phones show no others.
  const registration = await findNotifier();
  if (registration?.active) {
    await registration.showNotification(title, { ...options, data: location.href });
    return () => void closeNotifications(game);
  }
  const note = new Notification(title, options);
  note.onclick = () => focus();
  return () => note.close();
}
