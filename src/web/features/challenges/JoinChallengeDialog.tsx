import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { useNavigate } from "react-router";
import type { Challenge } from "../../../contract/api/challenges.ts";
import type { Media } from "../../../contract/api/media.ts";
import { t } from "../../../contract/words.ts";
import { api } from "../../lib/api.ts";
import { battlePath } from "../../lib/paths.ts";
import { toast } from "../../lib/toast.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { Form } from "../../ui/Field.tsx";
import { clearSlots } from "../media/index.ts";
import { ClipField } from "../studio/index.ts";

const OUTCOMES = {
  waiting: { title: t("You're in"), description: t("The next creator to join becomes your rival.") },
  paired: { title: t("You have a rival"), description: t("Share the link to bring in the crowd.") },
};

export function JoinChallengeDialog({ challenge, onClose }: { challenge: Challenge; onClose(): void }) {
  const navigate = useNavigate();
  const [clip, setClip] = useState<Media | null>(null);
  const slotName = `challenge:${challenge.id}`;
  const join = useMutation({
    mutationFn: (mediaId: number) =>
      api("POST /api/challenges/:id/join", { params: { id: challenge.id }, body: { mediaId } }),
    onSuccess({ myStanding }) {
      onClose();
      clearSlots(slotName);
      if (!myStanding) return;
      toast(OUTCOMES[myStanding.state]);
      navigate(battlePath({ id: myStanding.battleId }));
    },
  });

  return (
    <Dialog title={challenge.title} description={challenge.description} holdsWork onClose={onClose}>
      <Form onSubmit={() => clip && join.mutate(clip.id)} error={join.error}>
        <ClipField
          label={t("Your clip")}
          slotName={slotName}
          kinds={["video"]}
          maxSeconds={challenge.limits.maxSeconds}
          onChange={setClip}
        />
        <p className="text-muted">
          {t("You are paired with the next entrant, and your clip stays sealed until that battle starts.")}
        </p>
        <Button type="submit" busy={join.isPending} disabled={clip?.status !== "ready"}>
          {clip?.status === "processing" ? t("Getting your clip ready...") : t("Join challenge")}
        </Button>
      </Form>
    </Dialog>
  );
}
