import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import type { Battle } from "../../../../contract/api/battle-shapes.ts";
import type { Media } from "../../../../contract/api/media.ts";
import { ARENAS } from "../../../../contract/arenas.ts";
import { api } from "../../../lib/api.ts";
import { toast } from "../../../lib/toast.ts";
import { Button } from "../../../ui/Button.tsx";
import { Segmented } from "../../../ui/Choice.tsx";
import { Dialog } from "../../../ui/Dialog.tsx";
import { Form } from "../../../ui/Field.tsx";
import { MediaField } from "../../media/MediaField.tsx";
import { clearSlots } from "../../media/slots.ts";
import { refreshBattles } from "../queries.ts";

const PLANS = [
  { value: "single", label: "One clip" },
  { value: "perRound", label: "One per round" },
] as const;

export function UploadEntryDialog({ battle, onClose }: { battle: Battle; onClose(): void }) {
  const [plan, setPlan] = useState<(typeof PLANS)[number]["value"]>("single");
  const [clips, setClips] = useState<Record<number, Media | null>>({});
  const rounds = Array.from({ length: plan === "single" ? 1 : battle.totalRounds }, (_, index) => index + 1);
  const mediaIds = rounds.flatMap((round) => clips[round]?.id ?? []);

  const slotName = `entry:${battle.id}`;

  const enter = useMutation({
    mutationFn: () => api("POST /api/battles/:id/entries", { params: { id: battle.id }, body: { mediaIds } }),
    async onSuccess() {
      await refreshBattles();
      toast({ title: "You're in", description: "Your clip stays sealed until voting opens." });
      onClose();
      clearSlots(slotName);
    },
  });

  return (
    <Dialog
      title="Upload Entry"
      description="Only you can see your clip until the battle starts, and you can replace it until then."
      holdsWork
      onClose={onClose}
    >
      <Form onSubmit={enter.mutate} error={enter.error}>
        {battle.totalRounds > 1 && (
          <Segmented label="Clips" value={plan} options={PLANS} onChange={setPlan} />
        )}
        {rounds.map((round) => (
          <MediaField
            key={round}
            slotName={`${slotName}:${round}`}
            kinds={["video"]}
            label={plan === "single" ? "Your clip" : `Round ${round}`}
            maxSeconds={ARENAS[battle.arena].maxClipSeconds}
            onChange={(media) => setClips((current) => ({ ...current, [round]: media }))}
          />
        ))}
        <Button type="submit" busy={enter.isPending} disabled={mediaIds.length < rounds.length}>
          Enter battle
        </Button>
      </Form>
    </Dialog>
  );
}
