import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import type { Battle } from "../../../../contract/api/battle-shapes.ts";
import type { Media } from "../../../../contract/api/media.ts";
import { formatCredits } from "../../../../contract/credits.ts";
import type { Privacy } from "../../../../contract/privacy.ts";
import { t } from "../../../../contract/words.ts";
import { useAgreedFee } from "../../../lib/agreed-fee.ts";
import { api } from "../../../lib/api.ts";
import { headerMood } from "../../../lib/mood.ts";
import { battlePath, cardPath } from "../../../lib/paths.ts";
import { reloadFeeds } from "../../../lib/post-cache.ts";
import { createSavedStore } from "../../../lib/store.ts";
import { toast } from "../../../lib/toast.ts";
import { Button } from "../../../ui/Button.tsx";
import { Segmented } from "../../../ui/Choice.tsx";
import { Dialog } from "../../../ui/Dialog.tsx";
import { Form, SelectField } from "../../../ui/Field.tsx";
import { useMe } from "../../accounts/index.ts";
import { clearSlots, UnsentClip } from "../../media/index.ts";
import { PRIVACY_OPTIONS } from "../../posts/index.ts";
import { ClipField } from "../../studio/index.ts";
import { ClipTermsNote } from "../clip-terms/ClipTermsNote.tsx";
import { useClipOptions } from "../clip-terms/use-beat.ts";
import { StakesTerms } from "../parts/StakesTerms.tsx";
import { entryBy } from "../sides.ts";

const PLANS = [
  { value: "single", label: t("One clip") },
  { value: "perRound", label: t("One per round") },
] as const;

const COPY_OPTIONS = [{ value: "none", label: t("No copy") } as const, ...PRIVACY_OPTIONS];

/** The battle that is being given a clip per round. Saved like the uploads, so that all of them come back. */
const perRoundBattleId = createSavedStore<number | null>("per-round-entry", null);

export function UploadEntryDialog({ battle, onClose }: { battle: Battle; onClose(): void }) {
  const isPerRound = perRoundBattleId.use() === battle.id && battle.totalRounds > 1;
  const [clips, setClips] = useState<Record<number, Media | null>>({});
  const rounds = Array.from({ length: isPerRound ? battle.totalRounds : 1 }, (_, index) => index + 1);
  const mediaIds = rounds.flatMap((round) => clips[round]?.id ?? []);

  const [copy, setCopy] = useState<Privacy | "none">("none");
  const feeDue = entryBy(battle, useMe()?.id) ? 0 : battle.entryFee;
  const options = useClipOptions(battle);
  const slotName = `entry:${battle.id}`;

  const withFee = useAgreedFee(battle.entryFee);
  const enter = useMutation({
    async mutationFn() {
      await withFee((entryFee) =>
        api("POST /api/battles/:id/entries", {
          params: { id: battle.id },
          body: { mediaIds, entryFee },
        }),
      );
      if (copy === "none") return;
      const [mediaId] = mediaIds;
      const post = {
        content: t("My entry for {title}", { title: battle.title }),
        mood: headerMood.get(),
        privacy: copy,
        mediaId,
      };
      await api("POST /api/posts", { body: post });
      reloadFeeds();
    },
    onSuccess() {
      toast({
        title: t("You're in"),
        description:
          copy === "none"
            ? t("Your entry stays sealed until voting opens.")
            : t("A copy is on your profile."),
        link: { label: t("Get your “Vote for me” card"), to: cardPath(battlePath(battle)) },
      });
      onClose();
      clearSlots(slotName);
    },
  });

  return (
    <Dialog
      title={t("Upload Entry")}
      description={t(
        "Only you can see your clip until the battle starts, and you can replace it until then.",
      )}
      holdsWork
      onClose={onClose}
    >
      <Form onSubmit={enter.mutate} error={enter.error}>
        <StakesTerms battle={battle} />
        {/* Once the clip is made, the button that enters it needs the room. */}
        {mediaIds.length < rounds.length && <ClipTermsNote terms={battle} />}
        {battle.totalRounds > 1 && (
          <Segmented
            label={t("Clips")}
            value={isPerRound ? "perRound" : "single"}
            options={PLANS}
            onChange={(plan) => perRoundBattleId.set(plan === "perRound" ? battle.id : null)}
          />
        )}
        {rounds.map((round) => (
          <ClipField
            key={round}
            {...options}
            slotName={`${slotName}:${round}`}
            kinds={["video"]}
            label={isPerRound ? t("Round {round}", { round }) : t("Your clip")}
            maxSeconds={battle.limits.maxSeconds}
            onChange={(media) => setClips((current) => ({ ...current, [round]: media }))}
          />
        ))}
        <SelectField
          name="privacy"
          label={t("Post a copy to your profile")}
          value={copy}
          options={COPY_OPTIONS}
          hint={copy !== "none" && copy !== "private" && t("The copy shows at once, so it isn't sealed.")}
          onChange={setCopy}
        />
        <UnsentClip slotName={`${slotName}:1`} dueAt={battle.startsAt} />
        <Button type="submit" busy={enter.isPending} disabled={mediaIds.length < rounds.length}>
          {feeDue > 0 ? t("Pay {credits} and enter", { credits: formatCredits(feeDue) }) : t("Enter battle")}
        </Button>
      </Form>
    </Dialog>
  );
}
