import { useMutation, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import type { Partnership } from "../../../../contract/api/creators-partnerships.ts";
import { t } from "../../../../contract/words.ts";
import { api } from "../../../lib/api.ts";
import { patchPost } from "../../../lib/post-cache.ts";
import { apiQuery } from "../../../lib/queries.ts";
import { toast } from "../../../lib/toast.ts";
import { Button, ButtonLink } from "../../../ui/Button.tsx";
import { Dialog } from "../../../ui/Dialog.tsx";
import { Form } from "../../../ui/Field.tsx";
import { EmptyState, Loaded, Skeletons } from "../../../ui/States.tsx";

export function DeliverDialog({ offer, onClose }: { offer: Partnership; onClose(): void }) {
  const [postId, setPostId] = useState(0);
  const posts = useQuery({
    ...apiQuery("GET /api/users/:id/posts", { params: { id: offer.creator.id }, query: { limit: 100 } }),
    refetchOnMount: "always",
    select: (all) =>
      all.filter(
        ({ status, privacy, sponsor, createdAt }) =>
          status === "published" && privacy === "public" && !sponsor && createdAt >= offer.createdAt,
      ),
  });
  const deliver = useMutation({
    mutationFn: () =>
      api("POST /api/partnerships/:id/deliver", { params: { id: offer.id }, body: { postId } }),
    onSuccess() {
      patchPost(postId, { sponsor: offer.sponsor });
      toast({ title: t("Post delivered") });
      onClose();
    },
  });
  const empty = (
    <EmptyState
      sticker="clapper-board"
      title={t("Nothing to deliver")}
      text={t("Share a new public post, then choose it here.")}
    >
      <ButtonLink to="/create">{t("Create a post")}</ButtonLink>
    </EmptyState>
  );

  return (
    <Dialog
      title={t("Deliver a post")}
      description={t(
        "Choose a public post made since the offer. It will be labelled as a paid partnership with @{username} for good.",
        { username: offer.sponsor.username },
      )}
      onClose={onClose}
    >
      <Loaded query={posts} skeleton={<Skeletons count={2} className="h-20 rounded-thumb" />} empty={empty}>
        {(choices) => (
          <Form onSubmit={deliver.mutate} error={deliver.error}>
            <div role="radiogroup" aria-label={t("Your posts")} className="flex flex-col gap-2">
              {choices.map(({ id, media, content }) => (
                <label
                  key={id}
                  className="flex cursor-pointer items-center gap-3 rounded-thumb border border-line p-3 has-checked:border-fore"
                >
                  <input
                    type="radio"
                    name="postId"
                    required
                    className="size-5 shrink-0 accent-fore"
                    checked={id === postId}
                    onChange={() => setPostId(id)}
                  />
                  {media?.posterUrl && (
                    <img src={media.posterUrl} alt="" className="h-14 w-11 rounded-badge object-cover" />
                  )}
                  <span className="user-text line-clamp-3">{content}</span>
                </label>
              ))}
            </div>
            <Button type="submit" busy={deliver.isPending}>
              {t("Deliver")}
            </Button>
          </Form>
        )}
      </Loaded>
    </Dialog>
  );
}
