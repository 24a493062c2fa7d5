import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import type { Media } from "../../../../contract/api/media.ts";
import type { Tournament } from "../../../../contract/api/tournaments.ts";
import { formatCredits } from "../../../../contract/credits.ts";
import { t } from "../../../../contract/words.ts";
import { useAgreedFee } from "../../../lib/agreed-fee.ts";
import { api } from "../../../lib/api.ts";
import { toast } from "../../../lib/toast.ts";
import { Button } from "../../../ui/Button.tsx";
import { Dialog } from "../../../ui/Dialog.tsx";
import { Form } from "../../../ui/Field.tsx";
import { ClipTermsNote, useClipOptions } from "../../battles/index.ts";
import { SpendButton } from "../../ledger/index.ts";
import { clearSlots, LazyCaptionsButtons, Preview, UnsentClip } from "../../media/index.ts";
import { ClipField } from "../../studio/index.ts";
import { Payout } from "../page/Payout.tsx";
import { qualifierOf } from "../stages/stage-view.ts";

function textsFor(tournament: Tournament) {
  const qualifier = qualifierOf(tournament);
  if (qualifier?.status !== "waiting")
    return {
      title: t("Your next clip"),
      description: t("It stays sealed until your match starts, and you can replace it until then."),
      saved: t("It stays sealed until your match opens."),
    };
  const audience =
    qualifier.sealed || qualifier.blind
      ? t("For now, only the host and the judges can watch it.")
      : t("Everyone can watch it in the gallery.");
  const saved = t("You can replace your clip until entries close.");
  return { title: t("Your entry"), description: `${audience} ${saved}`, saved };
}

export function ClipDialog({
  tournament,
  dueAt,
  fee,
  onClose,
}: {
  tournament: Tournament;
  dueAt?: string | null;
  /** What sending it costs, where that is how one enters. */
  fee: number;
  onClose(): void;
}) {
  const { id, limits, myClip } = tournament;
  const [clip, setClip] = useState<Media | null>(null);
  const { title, description, saved } = textsFor(tournament);
  const options = useClipOptions(tournament);
  const slotName = `tournament:${id}`;
  const withFee = useAgreedFee(fee);
  const send = useMutation({
    mutationFn: () =>
      withFee((entryFee) =>
        api("POST /api/tournaments/:id/entries", {
          params: { id },
          body: { mediaId: clip?.id, entryFee },
        }),
      ),
    onSuccess() {
      toast({ title: t("Clip saved"), description: saved });
      onClose();
      clearSlots(slotName);
    },
  });

  return (
    <Dialog title={title} description={description} holdsWork onClose={onClose}>
      <Form onSubmit={send.mutate} error={send.error}>
        {/* Once the clip is made, the button that enters it needs the room. */}
        {!clip && <ClipTermsNote terms={tournament} />}
        {myClip && !clip && <Preview media={myClip} />}
        {myClip && !clip && <LazyCaptionsButtons clips={[myClip]} />}
        <ClipField
          {...options}
          slotName={slotName}
          kinds={["video"]}
          label={myClip ? t("Replace it with") : t("Your clip")}
          maxSeconds={limits.maxSeconds}
          onChange={setClip}
        />
        <UnsentClip slotName={slotName} dueAt={dueAt} />
        {fee > 0 && <Payout tournament={tournament} />}
        {fee > 0 && clip?.status === "ready" ? (
          <SpendButton amount={fee} attempt={send}>
            {t("Pay {credits}", { credits: formatCredits(fee) })}
          </SpendButton>
        ) : (
          <Button type="submit" busy={send.isPending} disabled={clip?.status !== "ready"}>
            {t("Use this clip")}
          </Button>
        )}
      </Form>
    </Dialog>
  );
}
