import { POSTS_SIGNAL } from "../../../contract/posts.ts";
import { t } from "../../../contract/words.ts";
import { isNotFound, reasonOf } from "../../lib/api.ts";
import { lazyNamed } from "../../lib/lazy.tsx";
import { reloadFeeds } from "../../lib/post-cache.ts";
import { useTopic } from "../../lib/push.ts";
import { Button } from "../../ui/Button.tsx";
import { LazyDialog } from "../../ui/lazy-dialogs.ts";
import { useMyTopic } from "../accounts/index.ts";
import { type Overlay, useOverlay } from "./overlay.ts";
import { usePost } from "./use-post.ts";
import { UNAVAILABLE } from "./wording.ts";

const PostDialog = lazyNamed("PostDialog", () => import("./PostDialog.tsx"));
const SwipeViewer = lazyNamed("SwipeViewer", () => import("./viewer/SwipeViewer.tsx"));

function Opened({ kind, postId, onClose }: Overlay & { onClose(): void }) {
  const { data: post, error } = usePost(postId);
  if (post)
    return kind === "viewer" ? (
      <SwipeViewer opened={post} onClose={onClose} />
    ) : (
      <PostDialog opened={post} onClose={onClose} />
    );
  if (!error) return null;
  const { title, text } = isNotFound(error)
    ? UNAVAILABLE
    : { title: t("Couldn't load the post"), text: reasonOf(error) };
  return (
    <LazyDialog title={title} description={text} onClose={onClose}>
      <Button onClick={onClose}>{t("Close")}</Button>
    </LazyDialog>
  );
}

/** For the shell: whichever post is open over the page. It also hears when the reader's own get published. */
export function PostOverlays() {
  const { overlay, close } = useOverlay();
  useTopic(useMyTopic(), ({ signals }) => signals[POSTS_SIGNAL] && reloadFeeds());
  return overlay && <Opened key={overlay.postId} {...overlay} onClose={close} />;
}
