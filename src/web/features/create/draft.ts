// The post being written. This browser keeps it, so that it survives a reload.
import { bindFields } from "../../lib/fields.ts";
import { headerMood } from "../../lib/mood.ts";
import { randomKey } from "../../lib/random-key.ts";
import { createSavedStore } from "../../lib/store.ts";
import type { PostValues } from "../posts/forms/PostFields.tsx";

interface Draft {
  /** Absent for a guest's, which becomes theirs when they sign up. */
  ownerId?: number;
  /** The same on every try, so that a retry can't post twice. */
  requestKey: string;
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

  const fields = bindFields(values, (changes) => {
    saved.set({
      ownerId: userId,
      requestKey: draft?.requestKey ?? randomKey(),
      values: { ...values, ...changes },
    });
  });
  return { fields, requestKey: draft?.requestKey };
}
