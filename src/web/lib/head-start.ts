// Takes up what the server named in the page's HTML: its first data and its largest pictures.
import { preload } from "react-dom";

/** After this long, a reply that no part of the page has wanted is too old to show. */
const KEPT_MS = 5_000;
const TIMEOUT_MS = 20_000;

const earlyReplies = new Map<string, Promise<Response | undefined>>();

export function takeHeadStart(): void {
  for (const { content } of document.querySelectorAll<HTMLMetaElement>("meta[name=first-picture]")) {
    preload(content, { as: "image", fetchPriority: "high" });
  }
  // Claimed now, or the browser would answer the first request for one with it, however much later that came.
  for (const link of document.querySelectorAll("link[rel=preload][as=fetch]")) {
    const url = link.getAttribute("href") ?? "";
    const reply = fetch(url, { credentials: "include", signal: AbortSignal.timeout(TIMEOUT_MS) });
    earlyReplies.set(
      url,
      reply.catch(() => undefined),
    );
  }
  setTimeout(() => earlyReplies.clear(), KEPT_MS);
}

/** Each is given once, and none after a write, which may have changed the answer or who is asking. */
export function takeEarlyReply(method: string, url: string): Promise<Response | undefined> | undefined {
  if (method !== "GET") earlyReplies.clear();
  const reply = earlyReplies.get(url);
  earlyReplies.delete(url);
  return reply;
}

/** Takes away what the server showed meanwhile, once there is a page. Every page has an h1. */
export function liftCurtainWhenDrawn(root: HTMLElement): void {
  const curtain = document.querySelector(".curtain");
  if (!curtain) return;
  const watcher = new MutationObserver(() => {
    if (!root.querySelector("h1")) return;
    curtain.remove();
    watcher.disconnect();
  });
  watcher.observe(root, { childList: true, subtree: true });
}
