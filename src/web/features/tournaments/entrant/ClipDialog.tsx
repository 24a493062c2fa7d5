import { useState } from "react";
import type { Media } from "../../../../contract/api/media.ts";
import type { Tournament } from "../../../../contract/api/tournaments.ts";
import { ARENAS } from "../../../../contract/arenas.ts";
import { t } from "../../../../contract/words.ts";
import { api } from "../../../lib/api.ts";
import { toast } from "../../../lib/toast.ts";
import { Button } from "../../../ui/Button.tsx";
import { Dialog } from "../../../ui/Dialog.tsx";
import { Form } from "../../../ui/Field.tsx";
import { clearSlots, MediaField, Preview, UnsentClip } from "../../media/index.ts";
import { useTournamentChange } from "../queries.ts";

export function ClipDialog({
  tournament,
  dueAt,
  onClose,
}: {
  tournament: Tournament;
  dueAt?: string | null;
  onClose(): void;
}) {
  const { id, arena, myClip } = tournament;
  const [clip, setClip] = useState<Media | null>(null);
  const slotName = `tournament:${id}`;
  const send = useTournamentChange(
    () => api("POST /api/tournaments/:id/entries", { params: { id }, body: { mediaId: clip?.id } }),
    {
      onDone() {
        toast({ title: t("Clip saved"), description: t("It stays sealed until your match opens.") });
        onClose();
        clearSlots(slotName);
      },
    },
  );

  return (
    <Dialog
      title={t("Your next clip")}
      description={t("Only you can see it until your match starts, and you can replace it until then.")}
      holdsWork
      onClose={onClose}
    >
      <Form onSubmit={send.mutate} error={send.error}>
        {myClip && !clip && <Preview media={myClip} />}
        <MediaField
          slotName={slotName}
          kinds={["video"]}
          label={myClip ? t("Replace it with") : t("Your clip")}
          maxSeconds={ARENAS[arena].maxClipSeconds}
          onChange={setClip}
        />
        <UnsentClip slotName={slotName} dueAt={dueAt} />
        <Button type="submit" busy={send.isPending} disabled={clip?.status !== "ready"}>
          {t("Use this clip")}
        </Button>
      </Form>
    </Dialog>
  );
}
