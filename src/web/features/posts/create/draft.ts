// The post being written. This browser keeps it, so that it survives a reload.
import { bindFields } from "../../../lib/fields.ts";
import { headerMood } from "../../../lib/mood.ts";
import { createSavedStore } from "../../../lib/store.ts";
import type { PostValues } from "../forms/PostFields.tsx";

interface Draft {
  /** Absent for a guest's, which becomes theirs when they sign up. */
  ownerId?: number;
  values: PostValues;
}

const saved = createSavedStore<Draft | null>("post-draft", null);

export const discardDraft = () => saved.set(null);

export function useDraft(userId: number | undefined) {
  const stored = saved.use();
  const mood = headerMood.use();
  const draft = stored && [undefined, userId].includes(stored.ownerId) ? stored : null;
  const values: PostValues = draft?.values ?? {
    content: "",
    mood,
    privacy: "public",
    hashtags: [],
    musicTrack: "",
    isAiGenerated: false,
  };

  return bindFields(values, (changes) => {
    saved.set({
      ownerId: userId,
      values: { ...values, ...changes },
    });
  });
}
