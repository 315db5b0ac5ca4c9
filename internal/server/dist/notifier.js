// The service worker that shows the notifications of online games, and opens a game when one is tapped.
// It handles no requests. The page registers it with the player's sentence for each event in this script's query.
const sentences = new URLSearchParams(location.search);

const siteUrl = (path) => new URL(path, location.href).href;

async function pagesAt(address) {
  const pages = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  return pages.filter(({ url }) => new URL(url).hash === new URL(address).hash);
}

async function showPush({ event, game, name }) {
  const address = siteUrl(`./#/game/${game}`);
  const isWatched = (await pagesAt(address)).some(({ focused }) => focused);
  // The tag is also that of the page's own notification, so a game never has two.
  const options = { body: name, tag: game, icon: siteUrl("icon-192.png"), data: address };
  // Safari ends a subscription whose pushes show nothing, so one that is not needed is shown and closed.
  await self.registration.showNotification(sentences.get(event) ?? "Tenka", {
    ...options,
    silent: isWatched,
    renotify: !isWatched,
  });
  if (isWatched) for (const note of await self.registration.getNotifications({ tag: game })) note.close();
}

async function openGame(address) {
  const [page] = await pagesAt(address);
  await (page ? page.focus() : self.clients.openWindow(address));
}

self.addEventListener("push", (event) => event.waitUntil(showPush(event.data.json())));

self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(openGame(event.notification.data));
});
