import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import type { Media } from "../../../contract/api/media.ts";
import { STORY_LIMITS as LIMITS, STORY_KINDS, type StoryPrivacy } from "../../../contract/stories.ts";
import { t } from "../../../contract/words.ts";
import { api } from "../../lib/api.ts";
import { createSavedStore } from "../../lib/store.ts";
import { toast } from "../../lib/toast.ts";
import { Button } from "../../ui/Button.tsx";
import { Segmented } from "../../ui/Choice.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { Form, TextField } from "../../ui/Field.tsx";
import { useMe } from "../accounts/index.ts";
import { clearSlots } from "../media/index.ts";
import { ClipField } from "../studio/index.ts";

const SLOT = "story";
const AUDIENCES = [
  { value: "public", label: t("Public") },
  { value: "friends", label: t("Friends Only") },
] as const;

const BLANK = { caption: "", privacy: "public" as StoryPrivacy };

/** Outlives the dialog and a reload, as its upload does. */
const savedDraft = createSavedStore<(typeof BLANK & { userId?: number }) | null>("story-draft", null);

export function NewStoryDialog({ onClose }: { onClose(): void }) {
  const userId = useMe()?.id;
  const saved = savedDraft.use();
  const { caption, privacy } = saved && saved.userId === userId ? saved : BLANK;
  const change = (changes: Partial<typeof BLANK>) => savedDraft.set({ userId, caption, privacy, ...changes });
  const [media, setMedia] = useState<Media | null>(null);

  const share = useMutation({
    mutationFn: (mediaId: number) => api("POST /api/stories", { body: { mediaId, caption, privacy } }),
    onSuccess(story) {
      toast(
        story.media.status === "ready"
          ? {
              title: t("Story shared"),
              description: t("It stays up for {hours, plural, one {# hour} other {# hours}}.", {
                hours: LIMITS.hours,
              }),
            }
          : { title: t("Story on its way"), description: t("It shows as soon as its file is ready.") },
      );
      onClose();
      clearSlots(SLOT);
      savedDraft.set(null);
    },
  });

  return (
    <Dialog
      title={t("New story")}
      description={t(
        "It stays up for {hours, plural, one {# hour} other {# hours}}, and you can see who viewed it.",
        {
          hours: LIMITS.hours,
        },
      )}
      holdsWork
      onClose={onClose}
    >
      <Form onSubmit={() => media && share.mutate(media.id)} error={share.error} fields={["caption"]}>
        <ClipField
          slotName={SLOT}
          kinds={[...STORY_KINDS]}
          label={t("Photo or video")}
          maxSeconds={LIMITS.videoSeconds}
          onChange={setMedia}
        />
        <TextField
          name="caption"
          label={t("Caption (optional)")}
          limit={LIMITS.captionLength}
          value={caption}
          onChange={(text) => change({ caption: text })}
        />
        <Segmented
          label={t("Who can see it")}
          value={privacy}
          options={AUDIENCES}
          onChange={(audience) => change({ privacy: audience })}
        />
        <Button type="submit" busy={share.isPending} disabled={!media}>
          {t("Share story")}
        </Button>
      </Form>
    </Dialog>
  );
}
