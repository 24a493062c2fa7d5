import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import type { Track } from "../../../contract/api/music.ts";
import { trackLabel } from "../../../contract/music.ts";
import { t } from "../../../contract/words.ts";
import { api } from "../../lib/api.ts";
import { patchPosts } from "../../lib/post-cache.ts";
import { Button } from "../../ui/Button.tsx";
import { ConfirmDialog } from "../../ui/Dialog.tsx";
import { CoverDialog } from "./CoverDialog.tsx";
import { LinkDialog } from "./LinkDialog.tsx";
import { expireTracks } from "./tracks.ts";

/** A sound is renamed and removed through its post, so only its cover is changed here. */
export function ManageTrack({ track, onRemoved }: { track: Track; onRemoved?(): unknown }) {
  const { id } = track;
  const [dialog, setDialog] = useState<"cover" | "edit" | "remove" | null>(null);
  const close = () => setDialog(null);
  const remove = useMutation({
    mutationFn: () => api("DELETE /api/music/:id", { params: { id } }),
    async onSuccess() {
      patchPosts(({ trackId }) => trackId === id, { trackId: null });
      expireTracks();
      await onRemoved?.();
    },
    meta: { failure: t("Couldn't remove the track") },
  });
  const opener = (name: typeof dialog, label: string) => (
    <Button variant="soft" small onClick={() => setDialog(name)}>
      {label}
    </Button>
  );

  return (
    <div className="flex flex-wrap gap-2">
      {opener("cover", t("Change cover"))}
      {!track.postId && opener("edit", t("Edit"))}
      {!track.postId && opener("remove", t("Remove"))}
      {dialog === "cover" && <CoverDialog track={track} onClose={close} />}
      {dialog === "edit" && (
        <LinkDialog
          track={track}
          onSaved={(saved) => patchPosts(({ trackId }) => trackId === id, { musicTrack: trackLabel(saved) })}
          onClose={close}
        />
      )}
      {dialog === "remove" && (
        <ConfirmDialog
          title={t("Remove this track?")}
          description={t("Its likes and plays go with it. Posts that use it keep its name, as plain text.")}
          confirmLabel={t("Remove")}
          busy={remove.isPending}
          onConfirm={remove.mutate}
          onClose={close}
        />
      )}
    </div>
  );
}
