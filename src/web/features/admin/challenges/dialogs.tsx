import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import type { Challenge } from "../../../../contract/api/challenges.ts";
import type { Media } from "../../../../contract/api/media.ts";
import type { ArenaId } from "../../../../contract/arenas.ts";
import { BATTLE_LIMITS } from "../../../../contract/battles.ts";
import {
  CHALLENGE_PRIZES,
  CHALLENGE_TYPES,
  DIFFICULTIES,
  TIME_LIMITS,
  type TimeLimit,
} from "../../../../contract/challenges.ts";
import { formatCredits } from "../../../../contract/credits.ts";
import { api } from "../../../lib/api.ts";
import { type Fields, useFields } from "../../../lib/fields.ts";
import { refresh } from "../../../lib/queries.ts";
import { toast } from "../../../lib/toast.ts";
import { Button } from "../../../ui/Button.tsx";
import { CreditsField } from "../../../ui/CreditsField.tsx";
import { Dialog } from "../../../ui/Dialog.tsx";
import { Checkbox, Form, SelectField, TextField } from "../../../ui/Field.tsx";
import { ARENA_OPTIONS } from "../../battles/forms/voting-fields.tsx";
import { MediaField } from "../../media/MediaField.tsx";
import { clearSlots } from "../../media/slots.ts";

const SLOT = "challenge-video";

type Presentation = Pick<Challenge, "title" | "description" | "type" | "difficulty" | "featured">;

const BLANK: Presentation = {
  title: "",
  description: "",
  type: "creative",
  difficulty: "advanced",
  featured: false,
};

const optionsOf = <Value extends string>(values: readonly Value[]) =>
  values.map((value) => ({ value, label: value.charAt(0).toUpperCase() + value.slice(1) }));

function PresentationFields({ fields: { values, bind, set } }: { fields: Fields<Presentation> }) {
  return (
    <>
      <TextField label="Title" required limit={BATTLE_LIMITS.titleLength} {...bind("title")} />
      <TextField
        label="Description (optional)"
        rows={2}
        limit={BATTLE_LIMITS.descriptionLength}
        {...bind("description")}
      />
      <div className="grid grid-cols-2 gap-3">
        <SelectField label="Type" options={optionsOf(CHALLENGE_TYPES)} {...bind("type")} />
        <SelectField label="Difficulty" options={optionsOf(DIFFICULTIES)} {...bind("difficulty")} />
      </div>
      <Checkbox checked={values.featured} onChange={(featured) => set({ featured })}>
        Feature it, so that it comes first
      </Checkbox>
    </>
  );
}

export function NewChallengeDialog({
  onSet,
  onClose,
}: {
  onSet(challenge: Challenge): void;
  onClose(): void;
}) {
  const presentation = useFields(BLANK);
  const { values, bind } = useFields({
    arena: "dance" as ArenaId,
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
    async onSuccess(challenge) {
      toast({ title: "Challenge set" });
      await refresh("/api/challenges");
      onSet(challenge);
      onClose();
      clearSlots(SLOT);
    },
  });
  return (
    <Dialog
      title="New challenge"
      description="Its arena, times and prize can't be changed later."
      wide
      holdsWork
      onClose={onClose}
    >
      <Form onSubmit={create.mutate} error={create.error} fields={Object.keys({ ...BLANK, ...values })}>
        <PresentationFields fields={presentation} />
        <div className="grid gap-3 sm:grid-cols-3">
          <SelectField label="Arena" options={ARENA_OPTIONS} {...bind("arena")} />
          <SelectField label="Lasts" options={optionsOf(TIME_LIMITS)} {...bind("timeLimit")} />
          <TextField
            label="Starts"
            type="datetime-local"
            max="9999-12-31T23:59"
            hint="Leave it empty to start now."
            {...bind("startsAt")}
          />
        </div>
        <div className="grid gap-3 sm:grid-cols-2">
          <CreditsField
            label="Prize for each winner, in credits"
            hint={`The treasury pays up to ${formatCredits(values.prize * prizeCount)}.`}
            {...bind("prize")}
          />
          <TextField
            label="Battles that carry it"
            type="number"
            required
            min={1}
            max={CHALLENGE_PRIZES.most}
            {...bind("prizeCount")}
          />
        </div>
        <MediaField
          slotName={SLOT}
          kinds={["video"]}
          label="A video to introduce it (optional)"
          onChange={setVideo}
        />
        <Button type="submit" busy={create.isPending}>
          Set challenge
        </Button>
      </Form>
    </Dialog>
  );
}

export function EditChallengeDialog({ challenge, onClose }: { challenge: Challenge; onClose(): void }) {
  const { id, title, description, type, difficulty, featured } = challenge;
  const fields = useFields({ title, description, type, difficulty, featured });
  const save = useMutation({
    mutationFn: () => api("PATCH /api/challenges/:id", { params: { id }, body: fields.values }),
    async onSuccess() {
      await refresh("/api/challenges");
      onClose();
    },
  });
  return (
    <Dialog
      title="Edit challenge"
      description="Battles that it has already made keep their words."
      holdsWork
      onClose={onClose}
    >
      <Form onSubmit={save.mutate} error={save.error} fields={Object.keys(BLANK)}>
        <PresentationFields fields={fields} />
        <Button type="submit" busy={save.isPending}>
          Save
        </Button>
      </Form>
    </Dialog>
  );
}
