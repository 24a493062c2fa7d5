import { useMutation } from "@tanstack/react-query";
import { useEffect, useEffectEvent } from "react";
import { useLocation, useNavigate } from "react-router";
import type { Privacy } from "../../../../contract/privacy.ts";
import { t } from "../../../../contract/words.ts";
import { ApiError, api, hasCode } from "../../../lib/api.ts";
import { justPosted, reloadFeeds } from "../../../lib/post-cache.ts";
import { toast } from "../../../lib/toast.ts";
import { clearSlots, slotFor } from "../../media/index.ts";
import { discardDraft, useDraft } from "./draft.ts";
import { isSendingPost, type QueuedPost, queuedPost, shareError, slotNameFor } from "./outbox.ts";

const SHARED_WITH: Record<Privacy, string> = {
  public: t("Your content has been shared with the community."),
  friends: t("Your content has been shared with your friends."),
  private: t("Only you can see it."),
};

function giveUp(description: string): void {
  queuedPost.set(null);
  toast({ title: t("Failed to create post"), description, destructive: true });
}

/** For the shell. It waits for the file to arrive, but not for it to be processed. */
export function PostSender({ userId, queued: { kind } }: { userId: number; queued: QueuedPost }) {
  const navigate = useNavigate();
  const isOnCreate = useLocation().pathname === "/create";
  const { values } = useDraft(userId);
  const file = slotFor(userId, slotNameFor(kind)).state.use();

  const { mutate: share } = useMutation({
    mutationFn: (mediaId?: number) =>
      api("POST /api/posts", { body: { ...values, mediaId, mediaType: kind } }),
    onMutate: () => isSendingPost.set(true),
    onSettled: () => isSendingPost.set(false),
    onSuccess({ id, privacy }) {
      justPosted.set(id);
      reloadFeeds();
      toast({ title: t("Post created successfully!"), description: SHARED_WITH[privacy] });
      // Before leaving, which can take a while: a reload meanwhile would send the post again.
      queuedPost.set(null);
      discardDraft();
      clearSlots(slotNameFor(kind));
      if (isOnCreate) void navigate("/");
    },
    onError(failure) {
      shareError.set(failure);
      const isRefusal = failure instanceof ApiError && failure.status < 500;
      if (!hasCode(failure, "key_reused"))
        return giveUp(isRefusal ? failure.reason : t("Something went wrong. Please try again."));
      queuedPost.set(null);
      reloadFeeds();
      if (!isOnCreate) toast({ title: t("Already shared"), description: (failure as ApiError).reason });
    },
  });

  const proceed = useEffectEvent(() => {
    if (!kind) share(undefined);
    else if (file.phase === "stored") share(file.mediaId);
    else if (file.phase === "failed") giveUp(`${file.name}: ${file.reason}`);
    // Cancelling the file means going back to the form, not posting the words without it.
    else if (file.phase === "empty") queuedPost.set(null);
  });
  const step = kind && file.phase;
  // biome-ignore lint/correctness/useExhaustiveDependencies: each phase of the file is a reason to look again
  useEffect(() => void proceed(), [step]);

  useEffect(() => {
    const warn = (event: Event) => event.preventDefault();
    addEventListener("beforeunload", warn);
    return () => removeEventListener("beforeunload", warn);
  }, []);
  return null;
}
