// Shows the notification of a turn on phones, and opens its game when it is tapped. It handles no requests.
self.addEventListener("notificationclick", (event) => {
  const address = event.notification.data;
  const open = async () => {
    const pages = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
    const page = pages.find(({ url }) => url === address) ?? pages[0];
    await (page ? page.focus() : self.clients.openWindow(address));
  };
  event.notification.close();
  event.waitUntil(open());
});
