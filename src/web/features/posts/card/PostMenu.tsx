import { useMutation } from "@tanstack/react-query";
import { Captions, CircleHelp, Download, Ellipsis, EyeOff, Pencil, Trash2 } from "lucide-react";
import { useState } from "react";
import { hasRole } from "../../../../contract/accounts.ts";
import type { Post } from "../../../../contract/api/posts.ts";
import { t } from "../../../../contract/words.ts";
import { api } from "../../../lib/api.ts";
import { lazyNamed } from "../../../lib/lazy.tsx";
import { setHidden } from "../../../lib/post-cache.ts";
import { toast } from "../../../lib/toast.ts";
import { IconButton } from "../../../ui/Button.tsx";
import { LazyConfirmDialog, LazyDialog } from "../../../ui/lazy-dialogs.ts";
import { Menu, MenuItem } from "../../../ui/Menu.tsx";
import { useMe } from "../../accounts/index.ts";
import { LazyCaptionsDialog } from "../../media/index.ts";
import { ReportMenuItem } from "../../moderation/index.ts";
import { LazyVideoDialog } from "../../sharing/index.ts";
import { useDismiss } from "../marks.ts";
import { REASON_TEXTS } from "../wording.ts";

const EditPostDialog = lazyNamed("EditPostDialog", () => import("../forms/EditPostDialog.tsx"));

function DeleteDialog({ post: { id }, onClose }: { post: Post; onClose(): void }) {
  const remove = useMutation({
    mutationFn: () => api("DELETE /api/posts/:id", { params: { id } }),
    onSuccess() {
      setHidden(id, "deleted");
      toast({ title: t("Post deleted") });
    },
    meta: { failure: t("Couldn't delete the post") },
  });
  return (
    <LazyConfirmDialog
      title={t("Delete this post?")}
      description={t("Its likes and comments go with it. This can't be undone.")}
      confirmLabel={t("Delete")}
      busy={remove.isPending}
      onConfirm={remove.mutate}
      onClose={onClose}
    />
  );
}

function WhyDialog({ post: { reasons = [] }, onClose }: { post: Post; onClose(): void }) {
  const texts =
    reasons.length > 0 ? reasons.map((reason) => REASON_TEXTS[reason]) : [t("It is here for variety.")];
  return (
    <LazyDialog title={t("Why am I seeing this?")} onClose={onClose}>
      <ul className="flex list-disc flex-col gap-2 ps-5 text-lg">
        {texts.map((text) => (
          <li key={text}>{text}</li>
        ))}
      </ul>
    </LazyDialog>
  );
}

function SaveDialog({ post: { media, content }, onClose }: { post: Post; onClose(): void }) {
  return media && <LazyVideoDialog of="media" id={media.id} title={content} onClose={onClose} />;
}

function CaptionsDialog({ post: { media }, onClose }: { post: Post; onClose(): void }) {
  return media && <LazyCaptionsDialog media={media} onClose={onClose} />;
}

const DIALOGS = {
  captions: CaptionsDialog,
  save: SaveDialog,
  edit: EditPostDialog,
  delete: DeleteDialog,
  why: WhyDialog,
};

export function PostMenu({ post }: { post: Post }) {
  const me = useMe();
  const dismiss = useDismiss(post);
  const [opened, setOpened] = useState<keyof typeof DIALOGS | null>(null);
  const isAuthor = me?.id === post.userId;
  const Opened = opened && DIALOGS[opened];

  return (
    <>
      <Menu trigger={<IconButton icon={Ellipsis} label={t("Post options")} variant="plain" small />}>
        {isAuthor ? (
          <MenuItem icon={Pencil} onSelect={() => setOpened("edit")}>
            {t("Edit")}
          </MenuItem>
        ) : (
          <MenuItem icon={EyeOff} onSelect={() => dismiss(true)}>
            {t("Not interested")}
          </MenuItem>
        )}
        {isAuthor && post.media?.kind === "video" && post.media.url && (
          <>
            <MenuItem icon={Captions} onSelect={() => setOpened("captions")}>
              {t("Captions")}
            </MenuItem>
            <MenuItem icon={Download} onSelect={() => setOpened("save")}>
              {t("Save video")}
            </MenuItem>
          </>
        )}
        {post.reasons && (
          <MenuItem icon={CircleHelp} onSelect={() => setOpened("why")}>
            {t("Why am I seeing this?")}
          </MenuItem>
        )}
        {!isAuthor && <ReportMenuItem kind="post" id={post.id} />}
        {(isAuthor || (me && hasRole(me.role, "moderator"))) && (
          <MenuItem icon={Trash2} onSelect={() => setOpened("delete")}>
            {t("Delete")}
          </MenuItem>
        )}
      </Menu>
      {Opened && <Opened post={post} onClose={() => setOpened(null)} />}
    </>
  );
}
