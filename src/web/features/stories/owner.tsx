// What only a story's author is offered.
import { useMutation } from "@tanstack/react-query";
import { Eye, Trash2 } from "lucide-react";
import type { Story } from "../../../contract/api/stories.ts";
import { t } from "../../../contract/words.ts";
import { api } from "../../lib/api.ts";
import { usePagedList } from "../../lib/paged.ts";
import { toast } from "../../lib/toast.ts";
import { Button, IconButton } from "../../ui/Button.tsx";
import { ConfirmDialog, Dialog } from "../../ui/Dialog.tsx";
import { Loaded, ShowMore, Skeletons } from "../../ui/States.tsx";
import { TimeAgo } from "../../ui/Time.tsx";
import { PersonRow } from "../social/index.ts";

export type OwnerDialog = "viewers" | "delete";

interface StoryDialogProps {
  story: Story;
  onClose(): void;
}

export function OwnerBar({ story, onOpen }: { story: Story; onOpen(dialog: OwnerDialog): void }) {
  return (
    <div className="flex justify-between">
      <Button variant="soft" onClick={() => onOpen("viewers")}>
        <Eye /> {t("{views, plural, one {# viewer} other {# viewers}}", { views: story.views ?? 0 })}
      </Button>
      <IconButton icon={Trash2} label={t("Delete story")} onClick={() => onOpen("delete")} />
    </div>
  );
}

export function ViewersDialog({ story: { id }, onClose }: StoryDialogProps) {
  const list = usePagedList("GET /api/stories/:id/viewers", { params: { id } }, { pageSize: 30 });
  return (
    <Dialog
      title={t("Viewers")}
      description={t("Only you can see this list. Guests aren't counted.")}
      onClose={onClose}
    >
      <div className="flex min-h-32 flex-col gap-3">
        <Loaded
          query={list}
          skeleton={<Skeletons count={2} className="h-11 rounded-thumb" />}
          empty={<p className="m-auto text-muted">{t("Nobody has viewed this story yet.")}</p>}
        >
          {(views) => (
            <ul className="flex flex-col gap-3">
              {views.map(({ user, viewedAt }) => (
                <PersonRow key={user.id} person={user} note={<TimeAgo time={viewedAt} />} />
              ))}
            </ul>
          )}
        </Loaded>
        <ShowMore list={list} />
      </div>
    </Dialog>
  );
}

export function DeleteStoryDialog({ story: { id }, onClose }: StoryDialogProps) {
  const remove = useMutation({
    mutationFn: () => api("DELETE /api/stories/:id", { params: { id } }),
    onSuccess() {
      toast({ title: t("Story deleted") });
    },
    meta: { failure: t("Couldn't delete your story") },
  });
  return (
    <ConfirmDialog
      title={t("Delete this story?")}
      description={t("It disappears for everyone, along with its list of viewers.")}
      confirmLabel={t("Delete")}
      busy={remove.isPending}
      onConfirm={() => remove.mutate()}
      onClose={onClose}
    />
  );
}
