// Each of a draft's sources as a file: it is sent to the site at once, and has an address to preview it from.
import { t } from "../../../../contract/words.ts";
import { reasonOf } from "../../../lib/api.ts";
import { createStore } from "../../../lib/store.ts";
import { faultOfFile, sendFile } from "../../media/index.ts";
import { measuresOf, previewUrlOf } from "./beginning.ts";
import { measure } from "./measure.ts";
import type { Draft, Source } from "./model.ts";
import { forgetFile } from "./saved-files.ts";
import { measureClip } from "./timeline.ts";
import { findUpload } from "./uploads.ts";

export interface FileState {
  url?: string;
  /** How much of it has been sent, from 0 to 1. */
  share?: number;
  isWaiting?: boolean;
  fault?: { reason: string; error?: unknown };
}

interface Owner {
  get(): Draft;
  update(change: (draft: Draft) => Draft): void;
}

const POLL_MS = 1_500;
const GONE = t("This file is no longer here. Remove it, and add it again.");

export class SourceFiles {
  readonly states = createStore<Record<string, FileState>>({});
  readonly #blobs = new Map<string, Blob>();
  readonly #cancels = new Map<string, () => void>();
  readonly #owner: Owner;

  constructor(owner: Owner) {
    this.#owner = owner;
  }

  blobOf(id: string): Blob | undefined {
    return this.#blobs.get(id);
  }

  /** With no `blob`, the site's copy is the only one. */
  async open(id: string, blob?: Blob): Promise<void> {
    const isUnmeasured = this.#clip(id)?.seconds === 0 && !this.#source(id)?.isRemote;
    const file = blob && isUnmeasured ? await measure(blob) : undefined;
    if (!this.#source(id)) return;
    if (file?.width) this.#owner.update((draft) => measureClip(draft, id, file));
    else if (isUnmeasured || !blob) this.#change(id, { isRemote: true });

    if (blob) this.#blobs.set(id, blob);
    if (blob && !this.#source(id)?.isRemote) this.#show(id, { url: URL.createObjectURL(blob) });
    this.carryOn(id);
  }

  /** Does whatever is left to do for it, as after a failure. */
  carryOn(id: string): void {
    const [source, blob] = [this.#source(id), this.#blobs.get(id)];
    if (!source) return;
    this.#show(id, { fault: undefined, isWaiting: false, share: source.mediaId ? 1 : 0 });
    if (source.mediaId && source.isRemote) void this.#awaitRendition(id);
    if (source.mediaId) return;
    const reason = blob ? faultOfFile(blob) : GONE;
    if (reason) this.#show(id, { fault: { reason } });
    else if (blob) this.#send(source, blob);
  }

  /** The site sweeps uploads that nothing uses yet. Resolves to whether any had gone. */
  async resendMissing(): Promise<boolean> {
    let hadGone = false;
    for (const { id, mediaId } of this.#owner.get().sources) {
      if (!mediaId || (await findUpload(mediaId))) continue;
      hadGone = true;
      this.#change(id, { mediaId: undefined, uploadUrl: undefined });
      this.carryOn(id);
    }
    return hadGone;
  }

  close(id: string): void {
    const { [id]: state, ...others } = this.states.get();
    this.#cancels.get(id)?.();
    this.#cancels.delete(id);
    this.#blobs.delete(id);
    this.states.set(others);
    if (state?.url) URL.revokeObjectURL(state.url);
    void forgetFile(id);
  }

  #source = (id: string) => this.#owner.get().sources.find((source) => source.id === id);
  #clip = (id: string) => this.#owner.get().clips.find((clip) => clip.id === id);

  #change(id: string, changes: Partial<Source>): void {
    this.#owner.update((draft) => ({
      ...draft,
      sources: draft.sources.map((source) => (source.id === id ? { ...source, ...changes } : source)),
    }));
  }

  /** A cancelled request can still report. */
  #show(id: string, changes: FileState): void {
    const states = this.states.get();
    if (this.#source(id)) this.states.set({ ...states, [id]: { ...states[id], ...changes } });
  }

  #send({ id, uploadUrl, ticket }: Source, blob: Blob): void {
    const cancel = sendFile(
      blob,
      uploadUrl,
      {
        onStarted: (url) => this.#change(id, { uploadUrl: url }),
        onProgress: (bytes) => this.#show(id, { share: bytes / blob.size, isWaiting: false }),
        onWaiting: () => this.#show(id, { isWaiting: true }),
        onFailed: (error) => this.#show(id, { isWaiting: false, fault: { reason: reasonOf(error), error } }),
        onDone: (mediaId) => {
          this.#cancels.delete(id);
          this.#change(id, { mediaId });
          this.carryOn(id);
        },
      },
      { for: "editing", ticket },
    );
    this.#cancels.set(id, cancel);
  }

  async #awaitRendition(id: string): Promise<void> {
    for (let mediaId = this.#source(id)?.mediaId; mediaId; mediaId = this.#source(id)?.mediaId) {
      // Null while the site can't be reached, which passes.
      const media = await findUpload(mediaId).catch(() => null);
      const isWrongKind = media && this.#clip(id) && media.kind !== "video";
      const reason =
        (media === undefined && GONE) || (isWrongKind && t("That file isn't a video.")) || media?.error;
      if (reason) return this.#show(id, { fault: { reason } });
      if (media?.status === "ready") {
        this.#owner.update((draft) => measureClip(draft, id, measuresOf(media)));
        return this.#show(id, { url: previewUrlOf(media) });
      }
      await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    }
  }
}
