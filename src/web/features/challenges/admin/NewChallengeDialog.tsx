import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import type { Challenge } from "../../../../contract/api/challenges.ts";
import type { Media } from "../../../../contract/api/media.ts";
import { CHALLENGE_PRIZES, TIME_LIMITS, type TimeLimit } from "../../../../contract/challenges.ts";
import { formatCredits } from "../../../../contract/credits.ts";
import { t } from "../../../../contract/words.ts";
import { api } from "../../../lib/api.ts";
import { useFeatures } from "../../../lib/features.tsx";
import { useFields } from "../../../lib/fields.ts";
import { toast } from "../../../lib/toast.ts";
import { Button } from "../../../ui/Button.tsx";
import { CreditsField } from "../../../ui/CreditsField.tsx";
import { Dialog } from "../../../ui/Dialog.tsx";
import { Form, SelectField, TextField } from "../../../ui/Field.tsx";
import { ArenaField } from "../../arenas/index.ts";
import { clearSlots } from "../../media/index.ts";
import { ClipField } from "../../studio/index.ts";
import { BLANK, optionsOf, PresentationFields } from "./PresentationFields.tsx";

const SLOT = "challenge-video";

const TIME_LIMIT_LABELS: Record<TimeLimit, string> = {
  "1 hour": t("1 hour"),
  "3 days": t("3 days"),
  "5 days": t("5 days"),
  "1 week": t("1 week"),
  "2 weeks": t("2 weeks"),
  ongoing: t("Ongoing"),
};

export function NewChallengeDialog({
  onSet,
  onClose,
}: {
  onSet(challenge: Challenge): void;
  onClose(): void;
}) {
  const { wallet } = useFeatures();
  const presentation = useFields(BLANK);
  const { values, bind } = useFields({
    arena: "",
    // not-text: a code of the API
    timeLimit: "1 week" as TimeLimit,
    startsAt: "",
    prize: 0,
    prizeCount: String(CHALLENGE_PRIZES.usual),
  });
  const [video, setVideo] = useState<Media | null>(null);
  const prizeCount = Number(values.prizeCount);
  const create = useMutation({
    mutationFn() {
      const startsAt = values.startsAt ? new Date(values.startsAt).toISOString() : null;
      const body = { ...presentation.values, ...values, startsAt, prizeCount, mediaId: video?.id };
      return api("POST /api/challenges", { body });
    },
    onSuccess(challenge) {
      toast({ title: t("Challenge set") });
      onSet(challenge);
      onClose();
      clearSlots(SLOT);
    },
  });
  return (
    <Dialog
      title={t("New challenge")}
      description={t("Its arena, times and prize can't be changed later.")}
      wide
      holdsWork
      onClose={onClose}
    >
      <Form onSubmit={create.mutate} error={create.error} fields={Object.keys({ ...BLANK, ...values })}>
        <PresentationFields fields={presentation} />
        <div className="grid gap-3 sm:grid-cols-3">
          <ArenaField value={values.arena} onChange={({ slug }) => bind("arena").onChange(slug)} />
          <SelectField
            label={t("Lasts")}
            options={optionsOf(TIME_LIMITS, TIME_LIMIT_LABELS)}
            {...bind("timeLimit")}
          />
          <TextField
            label={t("Starts")}
            type="datetime-local"
            max="9999-12-31T23:59"
            hint={t("Leave it empty to start now.")}
            {...bind("startsAt")}
          />
        </div>
        {(wallet || values.prize > 0) && (
          <div className="grid gap-3 sm:grid-cols-2">
            <CreditsField
              label={t("Prize for each winner, in credits")}
              hint={t("The treasury pays up to {credits}.", {
                credits: formatCredits(values.prize * prizeCount),
              })}
              {...bind("prize")}
            />
            <TextField
              label={t("Battles that carry it")}
              type="number"
              required
              min={1}
              max={CHALLENGE_PRIZES.most}
              {...bind("prizeCount")}
            />
          </div>
        )}
        <ClipField
          slotName={SLOT}
          kinds={["video"]}
          label={t("A video to introduce it (optional)")}
          onChange={setVideo}
        />
        <Button type="submit" busy={create.isPending}>
          {t("Set challenge")}
        </Button>
      </Form>
    </Dialog>
  );
}
