// A served page shows its buttons seconds before a slow phone has their code. Nothing done meanwhile is lost,
// and its clips start.
import { flushSync } from "react-dom";

interface EarlyInput {
  stop: AbortController;
  /** Only the last is replayed: a second tap on a silent button is the same wish, or a better one. */
  tapped?: HTMLElement;
  voterKey?: string;
  /** The vote that is already on its way. Its reply is null unless it was counted. */
  vote?: { button: HTMLElement; reply: Promise<{ receipt: string } | null> };
}

declare global {
  interface Window {
    earlyInput?: EarlyInput;
  }
}

/** Its source is written into the page, so it can use nothing from outside itself. */
export function catchEarlyInput(): void {
  const early: EarlyInput = { stop: new AbortController() };
  window.earlyInput = early;
  const options = { capture: true, signal: early.stop.signal };

  function sendVote(button: HTMLElement, body: string) {
    early.voterKey = crypto.getRandomValues(new Uint32Array(6)).join("-");
    const headers = { "content-type": "application/json", "idempotency-key": early.voterKey };
    // The app waits for this reply before it tries for itself. A second try is harmless.
    const patienceMs = 10_000;
    const reply = new Promise<{ receipt: string } | null>((resolve) => {
      setTimeout(resolve, patienceMs, null);
      fetch("/api/battles/vote", { method: "POST", headers, body, keepalive: true })
        .then((response) => (response.ok ? response.json() : null))
        .then(resolve, () => resolve(null));
    });
    early.vote = { button, reply };
    reply.then((counted) => {
      if (counted && !early.stop.signal.aborted) button.dataset.early = "counted";
    });
  }

  addEventListener(
    "click",
    (event) => {
      const button = (event.target as Element).closest("button");
      if (!button) return;
      event.preventDefault();
      event.stopPropagation();
      const { ballot } = button.dataset;
      // A vote is final.
      if (ballot && early.vote) return;
      if (early.tapped !== early.vote?.button) early.tapped?.removeAttribute("data-early");
      early.tapped = button;
      button.dataset.early = "waiting";
      if (ballot) sendVote(button, ballot);
    },
    options,
  );

  function isSwitchedOff(key: string) {
    try {
      return localStorage.getItem(key) === "false";
    } catch {
      return false;
    }
  }

  function shareOnScreen(video: HTMLVideoElement) {
    const { top, bottom, height } = video.getBoundingClientRect();
    return (Math.min(bottom, innerHeight) - Math.max(top, 0)) / height;
  }

  /** What the app will play: a battle's clips that show at all, and of the posts' the last that mostly shows. */
  function clipsToStart() {
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return [];
    const clips = [...document.querySelectorAll<HTMLVideoElement>("video[data-early-src]")];
    const ofPost = clips.filter((video) => video.dataset.earlyChoice && shareOnScreen(video) >= 0.6).pop();
    return clips.filter((video) =>
      video.dataset.earlyChoice
        ? video === ofPost && !isSwitchedOff(video.dataset.earlyChoice)
        : shareOnScreen(video) > 0,
    );
  }

  // On a quick connection the app is there first, and chooses a better file than the smallest.
  const appIsLateMs = 300;
  function loadTheRest() {
    if (early.stop.signal.aborted) return;
    for (const video of clipsToStart()) {
      video.src = video.dataset.earlySrc ?? "";
      video.play().catch(() => {});
    }
    for (const link of document.querySelectorAll<HTMLLinkElement>("link[data-later-rel]"))
      link.rel = link.dataset.laterRel ?? "";
  }
  const afterFirstFrame = () => requestAnimationFrame(() => setTimeout(loadTheRest, appIsLateMs));
  document.addEventListener("readystatechange", afterFirstFrame, { once: true });
}

/** The reply to a vote that was cast before the app had loaded. It is given once. */
export function takeEarlyVote() {
  const vote = window.earlyInput?.vote;
  if (window.earlyInput) window.earlyInput.vote = undefined;
  return vote?.reply;
}

/** React forgets what was typed into a field before it took the field over. */
function replayTyping(field: HTMLInputElement | HTMLTextAreaElement, text: string): void {
  // It reports a change only when the value differs from the last that it saw being set.
  field.value = "";
  Reflect.set(Object.getPrototypeOf(field), "value", text, field);
  flushSync(() => field.dispatchEvent(new Event("input", { bubbles: true })));
}

function replayTap(button: HTMLElement): void {
  button.removeAttribute("data-early");
  button.click();
}

/** Call from the root's effect: components are listening by then, and no render has yet emptied the fields. */
export function replayEarlyInput(): void {
  const early = window.earlyInput;
  if (!early || early.stop.signal.aborted) return;
  early.stop.abort();
  const typed = [...document.querySelectorAll<HTMLInputElement | HTMLTextAreaElement>("input, textarea")]
    .filter((field) => field.type !== "range" && field.value !== field.defaultValue)
    .map((field) => [field, field.value] as const);
  const taps = new Set([early.vote?.button, early.tapped]);
  queueMicrotask(() => {
    for (const [field, text] of typed) replayTyping(field, text);
    for (const button of taps) if (button) replayTap(button);
  });
}
