import { useMutation } from "@tanstack/react-query";
import type { Post } from "../../../contract/api/posts.ts";
import { t } from "../../../contract/words.ts";
import { api } from "../../lib/api.ts";
import { patchPost, setHidden } from "../../lib/post-cache.ts";
import { expire, queryClient } from "../../lib/queries.ts";
import { toast } from "../../lib/toast.ts";
import { useMe, whenSignedIn } from "../accounts/index.ts";

interface Toggle {
  name: string;
  failure: string;
  /** How the post looks with the mark on or off. */
  expected(isOn: boolean): Partial<Post>;
  send(isOn: boolean): Promise<Partial<Post>>;
  onSettledAs(isOn: boolean): void;
}

/** Shows at once, sends one request at a time, and settles on the server's answer to the last. */
function useToggle(post: Post, { name, failure, expected, send, onSettledAs }: Toggle) {
  const mutationKey = [name, post.id];
  const isLast = () => queryClient.isMutating({ mutationKey }) === 1;
  return useMutation({
    mutationKey,
    scope: { id: mutationKey.join() },
    mutationFn: send,
    onMutate: (isOn) => patchPost(post.id, expected(isOn)),
    onSuccess(settled, isOn) {
      if (!isLast()) return;
      patchPost(post.id, settled);
      onSettledAs(isOn);
    },
    onError: (_error, isOn) => isLast() && patchPost(post.id, expected(!isOn)),
    meta: { failure },
  }).mutate;
}

const method = (isOn: boolean) => (isOn ? "POST" : "DELETE");

export function useLike(post: Post): () => void {
  const setLiked = useToggle(post, {
    name: "like",
    failure: t("Failed to update like status"),
    expected: (isLiked) => ({ isLiked, likes: post.likes + Number(isLiked) - Number(post.isLiked) }),
    send: (isOn) => api(`${method(isOn)} /api/posts/:id/like`, { params: { id: post.id } }),
    onSettledAs: (isOn) => toast({ title: isOn ? t("Post liked") : t("Post unliked") }),
  });
  return () => whenSignedIn(t("Join to like posts."), () => setLiked(!post.isLiked));
}

/** For the voice assistant. Unlike the button, it never takes a like back. */
export function useLikeControl(post: Post): () => string {
  const me = useMe();
  const toggleLike = useLike(post);
  return () => {
    if (post.isLiked) return t("You already like this post.");
    toggleLike();
    return me
      ? t("Liking the post by {name}.", { name: post.user.displayName })
      : t("Join or sign in to like posts.");
  };
}

export function useSave(post: Post): () => void {
  const setSaved = useToggle(post, {
    name: "save",
    failure: t("Couldn't update your saved posts"),
    expected: (isSaved) => ({ isSaved }),
    send: (isSaved) =>
      api(`${method(isSaved)} /api/posts/:id/save`, { params: { id: post.id } }).then(() => ({ isSaved })),
    onSettledAs(isOn) {
      expire(["posts"]);
      toast(
        isOn
          ? { title: t("Saved"), description: t("It's under Saved on your profile.") }
          : { title: t("Removed from Saved") },
      );
    },
  });
  return () => whenSignedIn(t("Join to save posts."), () => setSaved(!post.isSaved));
}

export function useDismiss({ id }: Post): (isOn: boolean) => void {
  const { mutate } = useMutation({
    mutationFn: (isOn: boolean) => api(`${method(isOn)} /api/posts/:id/not-interested`, { params: { id } }),
    onSuccess: (_reply, isOn) => setHidden(id, isOn ? "dismissed" : undefined),
    meta: { failure: t("That didn't go through") },
  });
  return (isOn) => whenSignedIn(t("Join to shape your feed."), () => mutate(isOn));
}

/** Sharing works whether or not it gets counted, so a failure to count isn't shown. */
export function useCountShare({ id }: Post): () => void {
  const me = useMe();
  const { mutate } = useMutation({
    mutationFn: () => api("POST /api/posts/:id/share", { params: { id } }),
    onSuccess: (counted) => patchPost(id, counted),
  });
  return () => me && mutate();
}
