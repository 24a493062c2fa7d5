// An upload belongs to a named slot, not to a component, so it outlives a closed dialog. The slot's file is
// also kept in the browser's database, so that it carries on after a reload without being picked again.
import * as saved from "idb-keyval";
import { MEDIA_LIMITS } from "../../../contract/media.ts";
import { ApiError, reasonOf } from "../../lib/api.ts";
import { unsentFiles } from "../../lib/kept-files.ts";
import { createSavedStore, createStore, PREFIX } from "../../lib/store.ts";
import { faultOfFile, sendFile } from "./upload.ts";

export type SlotState =
  | { phase: "restoring" | "empty" }
  | { phase: "sending"; name: string; share: number; secondsLeft: number | null; isWaiting: boolean }
  | { phase: "failed"; name: string; reason: string; error?: unknown; canRetry: boolean }
  | { phase: "stored"; name: string; mediaId: number };

/** What a slot holds. It is saved at once, since a write to the database is lost if the page closes first. */
type Held = { savedAt: number } & ({ url?: string } | { name: string; mediaId: number });

interface SavedFile {
  file: File;
  savedAt: number;
}

const KEY_START = "upload:";
const KEPT_MS = MEDIA_LIMITS.keptHours * 60 * 60 * 1000;
/** An estimate from less than this jumps about too much to be of use. */
const ESTIMATE_AFTER_MS = 1_000;

const hasLapsed = ({ savedAt }: { savedAt: number }) => Date.now() - savedAt > KEPT_MS;

/** Private browsing or a full device may refuse to store. Uploads then last as long as the page. */
export const quietly = <T>(work: () => Promise<T>) =>
  Promise.resolve()
    .then(work)
    .catch(() => undefined);

function estimator(totalBytes: number) {
  let since: { time: number; bytes: number } | undefined;
  return {
    reset() {
      since = undefined;
    },
    secondsLeft(bytes: number): number | null {
      since ??= { time: Date.now(), bytes };
      const elapsedMs = Date.now() - since.time;
      if (elapsedMs < ESTIMATE_AFTER_MS || bytes <= since.bytes) return null;
      return Math.ceil(((totalBytes - bytes) / (bytes - since.bytes)) * (elapsedMs / 1000));
    },
  };
}

export class Slot {
  readonly state = createStore<SlotState>({ phase: "restoring" });
  readonly #key: string;
  readonly #held;
  #file?: File;
  #url?: string;
  #cancel?: () => void;

  constructor(key: string) {
    this.#key = key;
    this.#held = createSavedStore<Held | null>(key, null);
    if (!import.meta.env.SSR) this.#restore();
  }

  pick(file: File): void {
    this.clear();
    const fault = faultOfFile(file);
    if (fault) {
      this.state.set({ phase: "failed", name: file.name, reason: fault, canRetry: false });
      return;
    }
    const savedAt = Date.now();
    this.#held.set({ savedAt });
    quietly(() => saved.set(this.#key, { file, savedAt } satisfies SavedFile, unsentFiles));
    this.#send(file);
  }

  retry(): void {
    if (this.#file) this.#send(this.#file);
  }

  /** Also for an upload made from another, as by editing. */
  hold(mediaId: number, name: string): void {
    this.#forget();
    this.#held.set({ mediaId, name, savedAt: Date.now() });
    this.state.set({ phase: "stored", name, mediaId });
  }

  /** Cancels what is being sent, and forgets the file. */
  clear(): void {
    this.#cancel?.();
    this.#forget();
    this.state.set({ phase: "empty" });
  }

  #forget(): void {
    this.#cancel = this.#file = this.#url = undefined;
    this.#unsave();
  }

  #unsave(): void {
    this.#held.set(null);
    quietly(() => saved.del(this.#key, unsentFiles));
  }

  async #restore(): Promise<void> {
    const kept = await quietly(() => saved.get<SavedFile>(this.#key, unsentFiles));
    if (this.state.get().phase !== "restoring") return;
    const held = this.#held.get();
    if (!held || hasLapsed(held)) return this.clear();
    if ("mediaId" in held) return this.state.set({ phase: "stored", name: held.name, mediaId: held.mediaId });
    if (kept?.savedAt !== held.savedAt) return this.clear();
    this.#url = held.url;
    this.#send(kept.file);
  }

  #send(file: File): void {
    const { name, size } = file;
    const estimate = estimator(size);
    let share = 0;
    // A cancelled request can still report, and must not bring the slot back to life.
    const show = (state: SlotState) => this.#file === file && this.state.set(state);

    this.#file = file;
    show({ phase: "sending", name, share, secondsLeft: null, isWaiting: false });
    this.#cancel = sendFile(file, this.#url, {
      onStarted: (url) => {
        if (this.#file !== file) return;
        const held = this.#held.get();
        this.#url = url;
        this.#held.set(held && { ...held, url });
      },
      onProgress(bytes) {
        share = bytes / size;
        show({ phase: "sending", name, share, secondsLeft: estimate.secondsLeft(bytes), isWaiting: false });
      },
      onWaiting() {
        estimate.reset();
        show({ phase: "sending", name, share, secondsLeft: null, isWaiting: true });
      },
      onDone: (mediaId) => this.#file === file && this.hold(mediaId, name),
      onFailed: (error) => {
        const isFileAtFault = error instanceof ApiError && [400, 415].includes(error.status);
        if (isFileAtFault && this.#file === file) this.#unsave();
        show({ phase: "failed", name, reason: reasonOf(error), error, canRetry: !isFileAtFault });
      },
    });
  }
}

const slots = new Map<string, Slot>();

/** A slot is one person's, so that the next to sign in on this browser doesn't inherit their file. */
export function slotFor(userId: number | undefined, name: string): Slot {
  const key = `${KEY_START}${userId}:${name}`;
  // The server has no uploads to restore, and must keep nothing of a visitor.
  if (import.meta.env.SSR) return new Slot(key);
  const slot = slots.get(key) ?? new Slot(key);
  slots.set(key, slot);
  return slot;
}

export function useIsSending(userId: number | undefined, name: string): boolean {
  return slotFor(userId, name).state.use().phase === "sending";
}

/** Call once the uploads under this name have been used. */
export function clearSlots(name: string): void {
  for (const [key, slot] of slots) if (`${key}:`.includes(`:${name}:`)) slot.clear();
}

// What was picked and never come back to goes: the file, and also its name.
quietly(async () => {
  for (const [key, file] of await saved.entries<string, SavedFile>(unsentFiles))
    if (hasLapsed(file)) await saved.del(key, unsentFiles);
});
quietly(async () => {
  for (const [key, held] of Object.entries(window.localStorage))
    if (key.startsWith(PREFIX + KEY_START) && hasLapsed(JSON.parse(held))) localStorage.removeItem(key);
});
