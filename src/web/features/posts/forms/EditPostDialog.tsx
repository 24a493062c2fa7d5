import { useMutation } from "@tanstack/react-query";
import type { Post } from "../../../../contract/api/posts.ts";
import { sentTags } from "../../../../contract/hashtags.ts";
import { t } from "../../../../contract/words.ts";
import { api } from "../../../lib/api.ts";
import { useFields } from "../../../lib/fields.ts";
import { patchPost } from "../../../lib/post-cache.ts";
import { Button } from "../../../ui/Button.tsx";
import { Dialog } from "../../../ui/Dialog.tsx";
import { Form } from "../../../ui/Field.tsx";
import { PostFields, type PostValues } from "./PostFields.tsx";

export function EditPostDialog({ post, onClose }: { post: Post; onClose(): void }) {
  const { id, content, mood, privacy, isAiGenerated, answerableBy, sharesSound } = post;
  const fields = useFields<PostValues>({
    content,
    mood,
    privacy,
    isAiGenerated,
    answerableBy,
    sharesSound,
    hashtags: sentTags(post),
    musicTrack: post.musicTrack ?? "",
    // Left out when the track is hidden from us, so that saving doesn't take it off.
    trackId: post.trackId ?? undefined,
  });
  const save = useMutation({
    mutationFn: () => api("PATCH /api/posts/:id", { params: { id }, body: fields.values }),
    onSuccess(edited) {
      patchPost(id, edited);
      onClose();
    },
  });
  return (
    <Dialog title={t("Edit post")} holdsWork onClose={onClose}>
      <Form onSubmit={save.mutate} error={save.error} fields={Object.keys(fields.values)}>
        <PostFields fields={fields} kind={post.mediaType} isDuet={post.duet !== null} />
        <Button type="submit" busy={save.isPending}>
          {t("Save")}
        </Button>
      </Form>
    </Dialog>
  );
}
