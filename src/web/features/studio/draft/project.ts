// A draft with its files. Like the upload that it becomes, it belongs to a person and a slot, not to a component.
import type { Media } from "../../../../contract/api/media.ts";
import { EDIT_LIMITS } from "../../../../contract/edits.ts";
import { t } from "../../../../contract/words.ts";
import { createSavedStore } from "../../../lib/store.ts";
import { toast } from "../../../lib/toast.ts";
import { deleteUpload, type Slot, slotFor } from "../../media/index.ts";
import { draftOfUpload } from "./beginning.ts";
import { measure } from "./measure.ts";
import { BLANK, type Draft, KEPT_MS, type Measures, newId } from "./model.ts";
import { loadFile, savePiece, sweepFiles } from "./saved-files.ts";
import { SourceFiles } from "./source-files.ts";
import { clipOfTake, withSound } from "./timeline.ts";

export class Project {
  readonly #saved;
  readonly slot: Slot;
  readonly files = new SourceFiles(this);

  constructor(key: string, slot: Slot) {
    this.#saved = createSavedStore(key, BLANK);
    this.slot = slot;
    if (!import.meta.env.SSR) queueMicrotask(() => this.#restore());
  }

  get(): Draft {
    return this.#saved.get();
  }

  use(): Draft {
    return this.#saved.use();
  }

  /** A source that the change leaves unused is deleted, here and on the site. */
  update(change: (draft: Draft) => Draft): void {
    const before = this.get();
    const after = change(before);
    const used = [...after.clips.map(({ id }) => id), after.sound?.sourceId, after.openTake?.id];
    const sources = after.sources.filter(({ id }) => used.includes(id));
    this.#saved.set({ ...after, sources, savedAt: Date.now() });
    for (const { id, mediaId } of before.sources.filter((source) => !used.includes(source.id))) {
      this.files.close(id);
      if (mediaId && mediaId !== before.heldId) deleteUpload(mediaId);
    }
  }

  discard(): void {
    this.update(() => BLANK);
  }

  addClips(files: File[]): void {
    const room = EDIT_LIMITS.clips - this.get().clips.length;
    if (files.length > room) {
      const title = t("Join at most {count, plural, one {# clip} other {# clips}}.", {
        count: EDIT_LIMITS.clips,
      });
      toast({ title, destructive: true });
    }
    for (const file of files.slice(0, room)) {
      this.#addFile(file, (draft, id) => ({
        ...draft,
        clips: [...draft.clips, { id, seconds: 0, width: 0, height: 0, start: 0, end: 0 }],
      }));
    }
  }

  addSound(file: File): void {
    this.#addFile(file, (draft, sourceId) => withSound(draft, { sourceId }));
  }

  /** Makes the upload that the field holds this draft's one clip, unless the draft made it. */
  adopt(media: Media, name: string): void {
    if (this.get().heldId === media.id && this.get().clips.length > 0) return;
    this.update(() => draftOfUpload(media, name));
    for (const { id } of this.get().sources) void this.files.open(id);
  }

  /** Resolves to whether the open take was long enough to keep. `guess` serves if it can't be measured. */
  async closeTake(blob: Blob | undefined, guess?: Measures): Promise<boolean> {
    const take = this.get().openTake;
    const measured = blob && (await measure(blob));
    if (!take || this.get().openTake?.id !== take.id) return false;
    const file = measured?.width ? measured : guess;
    const clip = file && clipOfTake(take, file);
    this.update((draft) => ({ ...draft, openTake: undefined, clips: draft.clips.concat(clip ?? []) }));
    if (clip) await this.files.open(clip.id, blob);
    return Boolean(clip);
  }

  #addFile(file: File, place: (draft: Draft, id: string) => Draft): void {
    const id = newId();
    this.update((draft) => place({ ...draft, sources: [...draft.sources, { id, name: file.name }] }, id));
    void savePiece(id, 0, file);
    void this.files.open(id, file);
  }

  #dropIfUsed = () => {
    if (this.get().heldId && this.slot.state.get().phase === "empty") this.discard();
  };

  async #restore(): Promise<void> {
    const { savedAt } = this.get();
    if (savedAt && Date.now() - savedAt > KEPT_MS) this.discard();
    this.#dropIfUsed();
    this.slot.state.subscribe(this.#dropIfUsed);

    const { sources, openTake } = this.get();
    for (const { id } of sources) {
      const blob = await loadFile(id);
      void (id === openTake?.id ? this.closeTake(blob) : this.files.open(id, blob));
    }
    void sweepFiles();
  }
}

const projects = new Map<string, Project>();

export function projectFor(userId: number | undefined, slotName: string): Project {
  const key = `clip-draft:${userId}:${slotName}`;
  const project = projects.get(key) ?? new Project(key, slotFor(userId, slotName));
  // The server must keep nothing of a visitor.
  if (!import.meta.env.SSR) projects.set(key, project);
  return project;
}

/** Whether there are takes that have not been made into a clip yet. */
export function useHasUnfinishedClip(userId: number | undefined, slotName: string): boolean {
  const { clips, heldId } = projectFor(userId, slotName).use();
  return clips.length > 0 && !heldId;
}
