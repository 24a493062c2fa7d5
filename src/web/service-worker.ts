/// <reference lib="webworker" />
// Shows the offline page and pushed notifications. It caches nothing else, so it can never serve a stale app.
import type { DeviceNotice } from "../contract/notifications.ts";

declare const self: ServiceWorkerGlobalScope;

const CACHE = "offline";
const OFFLINE_PAGE = "/offline.html";
/** What a proxy answers while the site restarts. */
const SITE_AWAY = [502, 504];

async function pageOrOffline(request: Request): Promise<Response> {
  const response = await fetch(request).catch(() => Response.error());
  const isAway = response.type === "error" || SITE_AWAY.includes(response.status);
  return (isAway && (await caches.match(OFFLINE_PAGE))) || response;
}

/** A tab that is open elsewhere on the site may hold typed text or a stream, so it is left alone. */
async function showPage(path: string): Promise<unknown> {
  const url = new URL(path, self.location.origin).href;
  const tabs = await self.clients.matchAll({ type: "window" });
  const tab = tabs.find((candidate) => candidate.url === url);
  return tab ? tab.focus() : self.clients.openWindow(url);
}

self.addEventListener("install", (event) => {
  self.skipWaiting();
  event.waitUntil(caches.open(CACHE).then((cache) => cache.add(OFFLINE_PAGE)));
});

self.addEventListener("fetch", (event) => {
  const { mode, url } = event.request;
  const isPage = mode === "navigate" && !new URL(url).pathname.startsWith("/api/");
  if (isPage) event.respondWith(pageOrOffline(event.request));
});

self.addEventListener("push", (event) => {
  if (!event.data) return;
  const { title, body, path, tag }: DeviceNotice = event.data.json();
  event.waitUntil(
    self.registration.showNotification(title, { body, tag, data: path, icon: "/icon-192.png" }),
  );
});

self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(showPage(event.notification.data));
});
