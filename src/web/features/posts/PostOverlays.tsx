import { POSTS_SIGNAL } from "../../../contract/posts.ts";
import { lazyNamed } from "../../lib/lazy.tsx";
import { useTopic } from "../../lib/push.ts";
import { useMyTopic } from "../accounts/session.ts";
import { refreshPosts } from "./cache.ts";
import { useOverlay } from "./overlay.ts";

const PostDialog = lazyNamed("PostDialog", () => import("./PostDialog.tsx"));
const SwipeViewer = lazyNamed("SwipeViewer", () => import("./viewer/SwipeViewer.tsx"));

/** For the shell: whichever post is open over the page. It also hears when the reader's own get published. */
export function PostOverlays() {
  const { overlay, close } = useOverlay();
  useTopic(useMyTopic(), ({ signals }) => signals[POSTS_SIGNAL] && refreshPosts());
  if (!overlay) return null;
  const Opened = overlay.kind === "viewer" ? SwipeViewer : PostDialog;
  return <Opened key={overlay.post.id} opened={overlay.post} onClose={close} />;
}
