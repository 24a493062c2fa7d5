import { useMutation } from "@tanstack/react-query";
import { X } from "lucide-react";
import { useState } from "react";
import type { Media } from "../../../contract/api/media.ts";
import type { Series } from "../../../contract/api/series.ts";
import { BATTLE_LIMITS } from "../../../contract/battles.ts";
import { SERIES_LIMITS } from "../../../contract/series.ts";
import { t } from "../../../contract/words.ts";
import { api } from "../../lib/api.ts";
import { useFields } from "../../lib/fields.ts";
import { Button, IconButton } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { Checkbox, Form, TextField } from "../../ui/Field.tsx";
import { Folded } from "../../ui/Folded.tsx";
import { clearSlots, MediaField } from "../media/index.ts";

export function EditSeriesDialog({ series, onClose }: { series: Series; onClose(): void }) {
  const { id, title, description, sponsors, posterUrl } = series;
  const [posterSlot, logoSlot] = [`series-poster-${id}`, `series-logo-${id}`];
  const { values, set, bind } = useFields({ title, description, sponsors, sponsor: "", keepsPoster: true });
  const [[poster, setPoster], [logo, setLogo]] = [useState<Media | null>(null), useState<Media | null>(null)];
  const save = useMutation({
    mutationFn() {
      const added = values.sponsor || logo ? [{ name: values.sponsor, logoMediaId: logo?.id }] : [];
      const posterMediaId = poster?.id ?? (values.keepsPoster ? undefined : null);
      return api("PATCH /api/series/:id", {
        params: { id },
        body: { ...values, sponsors: [...values.sponsors, ...added], posterMediaId },
      });
    },
    onSuccess() {
      for (const slot of [posterSlot, logoSlot]) clearSlots(slot);
      onClose();
    },
  });
  return (
    <Dialog title={t("Edit")} holdsWork onClose={onClose}>
      <Form onSubmit={save.mutate} error={save.error} fields={["title", "description"]}>
        <TextField {...bind("title")} label={t("Title")} limit={BATTLE_LIMITS.titleLength} required />
        <TextField
          {...bind("description")}
          label={t("Description (optional)")}
          rows={3}
          limit={SERIES_LIMITS.descriptionLength}
        />
        <Folded title={t("Poster")}>
          <MediaField
            slotName={posterSlot}
            kinds={["image"]}
            label={t("A wide picture, for the top of its page")}
            onChange={setPoster}
          />
          {posterUrl && !poster && (
            <Checkbox checked={values.keepsPoster} onChange={bind("keepsPoster").onChange}>
              {t("Keep the present poster")}
            </Checkbox>
          )}
        </Folded>
        <Folded title={t("Sponsors")}>
          {values.sponsors.map((sponsor) => (
            <div
              key={sponsor.name + sponsor.logoMediaId}
              className="flex items-center justify-between gap-2 font-bold"
            >
              <bdi>{sponsor.name}</bdi>
              <IconButton
                icon={X}
                variant="plain"
                small
                label={t("Remove {name}", { name: sponsor.name })}
                onClick={() => set({ sponsors: values.sponsors.filter((other) => other !== sponsor) })}
              />
            </div>
          ))}
          <TextField {...bind("sponsor")} label={t("Add a sponsor")} limit={SERIES_LIMITS.sponsorLength} />
          <MediaField
            slotName={logoSlot}
            kinds={["image"]}
            label={t("Their logo (optional)")}
            onChange={setLogo}
          />
        </Folded>
        <Button type="submit" busy={save.isPending}>
          {t("Save")}
        </Button>
      </Form>
    </Dialog>
  );
}
