// A service worker that only answers a tap on a notification. It handles no request and stores nothing.

self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(showTable(event.notification.data));
});

async function showTable(path) {
  const tabs = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  await (tabs.find(({ url }) => new URL(url).pathname === path)?.focus() ?? self.clients.openWindow(path));
}
