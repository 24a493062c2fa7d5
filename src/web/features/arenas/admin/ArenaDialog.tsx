import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import type { ManagedArena } from "../../../../contract/api/arenas.ts";
import type { Media } from "../../../../contract/api/media.ts";
import { generateLook, restyle } from "../../../../contract/arena-art.ts";
import type { ArenaLook } from "../../../../contract/arena-looks.ts";
import {
  ARENA_LIMITS,
  ARENA_TEXTS,
  type ArenaText,
  CATEGORIES,
  type Category,
} from "../../../../contract/arenas.ts";
import { BATTLE_DEFAULTS, BATTLE_LIMITS } from "../../../../contract/battles.ts";
import { t } from "../../../../contract/words.ts";
import { api } from "../../../lib/api.ts";
import { useFeatures } from "../../../lib/features.tsx";
import { useFields } from "../../../lib/fields.ts";
import { lobbyPath } from "../../../lib/paths.ts";
import { toast } from "../../../lib/toast.ts";
import { Button } from "../../../ui/Button.tsx";
import { CreditsField } from "../../../ui/CreditsField.tsx";
import { Dialog } from "../../../ui/Dialog.tsx";
import { Form, SelectField, TextField } from "../../../ui/Field.tsx";
import { Folded } from "../../../ui/Folded.tsx";
import { clearSlots, MediaField } from "../../media/index.ts";
import { CATEGORY_LABELS } from "../../social/index.ts";
import { ArenaArt } from "../ArenaArt.tsx";
import { blankWords } from "../queries.ts";
import { NumberField, SecondsField, USUAL_SECONDS } from "./fields.tsx";
import { LookFields } from "./LookFields.tsx";
import { suggestSlug } from "./slugs.ts";

const WORDING: [ArenaText, string][] = [
  ["crown", t("Crown")],
  ["title", t("Heading while it has no battle")],
  ["noun", t("Short name, as in “More BBQ Battles”")],
  ["challenge", t("Challenge")],
  ["rule", t("Its own rule")],
  ["finalStatus", t("Status near the end")],
  ["banner", t("Thanks after a vote")],
  ["bonus", t("Name of the bonus")],
];
const PRIZES = [
  ["prize", t("Prize")],
  ["runnerUpPrize", t("Runner-up")],
  ["bonus", t("Bonus")],
] as const;

function draftOf(arena: ManagedArena | null, look: ArenaLook) {
  return {
    ...blankWords(),
    ...arena?.typed,
    maxSeconds: arena?.maxSeconds ?? USUAL_SECONDS,
    rounds: arena?.rounds ?? BATTLE_DEFAULTS.rounds,
    cookingMinutes: arena?.cookingMinutes ?? null,
    category: (arena?.category ?? "other") as Category,
    prizes: arena?.prizes,
    colour: look.tones[0],
    pattern: look.pattern,
    sticker: look.sticker,
  };
}

interface Props {
  /** Null for a new one. */
  arena: ManagedArena | null;
  slugs: string[];
  onClose(): void;
}

export function ArenaDialog({ arena, slugs, onClose }: Props) {
  const look = arena?.look ?? generateLook(slugs.length);
  const [opened] = useState(draftOf(arena, look));
  const { values, set, bind } = useFields(opened);
  const [typedSlug, setSlug] = useState<string | null>(null);
  const slug = arena?.slug ?? typedSlug ?? (values.name && suggestSlug(values.name, slugs));
  const [upload, setUpload] = useState<Media | null>(null);
  const [keepsImage, setKeepsImage] = useState(true);
  const imageUrl = upload?.posterUrl ?? (keepsImage ? arena?.imageUrl : null) ?? null;
  const slotName = `arena:${arena?.slug ?? ""}`;
  const { wallet } = useFeatures();

  const save = useMutation({
    mutationFn() {
      const mediaId = upload?.id ?? (keepsImage ? undefined : null);
      if (!arena) return api("POST /api/admin/arenas", { body: { ...values, slug, mediaId } });
      // Only what was changed here, so that another admin's edit meanwhile stands.
      const changes = Object.entries(values).filter(
        ([name, value]) => value !== opened[name as keyof typeof opened],
      );
      return api("PATCH /api/admin/arenas/:slug", {
        params: { slug },
        body: { ...Object.fromEntries(changes), mediaId },
      });
    },
    onSuccess() {
      toast({ title: arena ? t("Arena saved") : t("Arena added") });
      onClose();
      clearSlots(slotName);
    },
  });

  const text = (name: ArenaText, label: string) => (
    <TextField
      key={name}
      {...bind(name)}
      label={label}
      limit={ARENA_TEXTS[name]}
      autoComplete="off"
      placeholder={arena?.usual[name]}
      required={name === "name" && !arena?.isStock}
    />
  );
  const { prizes } = values;
  return (
    <Dialog
      title={arena ? t("Edit {title}", { title: arena.name }) : t("Add an arena")}
      description={t(
        "What you type is shown as it is. What you leave empty is shown in each reader's language.",
      )}
      holdsWork
      onClose={onClose}
    >
      <Form
        onSubmit={save.mutate}
        error={save.error}
        fields={["slug", "maxSeconds", "rounds", "cookingMinutes", ...Object.keys(ARENA_TEXTS)]}
      >
        {text("name", t("Arena name"))}
        {!arena && (
          <TextField
            name="slug"
            label={t("Short name for links")}
            hint={t("Its lobby is at {path}. This can't be changed later.", { path: lobbyPath(slug) })}
            required
            autoCapitalize="none"
            autoComplete="off"
            value={slug}
            onChange={setSlug}
          />
        )}
        {text("description", t("Tagline"))}
        <SecondsField
          {...bind("maxSeconds")}
          hint={arena ? t("Contests that exist already keep their limits.") : undefined}
        />
        <Folded title={t("Art")}>
          <ArenaArt arena={{ look: restyle(look, values), imageUrl }} className="h-31 rounded-thumb" />
          <LookFields value={values} onChange={set} />
          <MediaField
            slotName={slotName}
            kinds={["image"]}
            label={t("A picture of your own, in place of the sticker")}
            onChange={setUpload}
          />
          {arena?.imageUrl && keepsImage && !upload && (
            <Button variant="soft" onClick={() => setKeepsImage(false)}>
              {t("Remove the picture")}
            </Button>
          )}
        </Folded>
        <Folded title={t("Wording")}>{WORDING.map(([name, label]) => text(name, label))}</Folded>
        <Folded title={t("More options")}>
          <SelectField
            {...bind("category")}
            label={t("Category")}
            options={CATEGORIES.map((value) => ({
              value,
              label: value === "other" ? t("Other") : CATEGORY_LABELS[value],
            }))}
          />
          <NumberField
            {...bind("rounds")}
            label={t("Usual number of rounds")}
            min={1}
            max={BATTLE_LIMITS.maxRounds}
            required
          />
          <NumberField
            name="cookingMinutes"
            label={t("Cooking time, in minutes (optional)")}
            min={1}
            max={ARENA_LIMITS.maxCookingMinutes}
            value={values.cookingMinutes ?? 0}
            onChange={(minutes) => set({ cookingMinutes: minutes || null })}
          />
        </Folded>
        {wallet && prizes && (
          <Folded title={t("Prizes of official battles")}>
            {PRIZES.map(([name, label]) => (
              <CreditsField
                key={name}
                name={`prizes.${name}`}
                label={label}
                value={prizes[name]}
                onChange={(credits) => set({ prizes: { ...prizes, [name]: credits } })}
              />
            ))}
          </Folded>
        )}
        <Button type="submit" busy={save.isPending} disabled={upload !== null && upload.status !== "ready"}>
          {arena ? t("Save") : t("Add arena")}
        </Button>
      </Form>
    </Dialog>
  );
}
