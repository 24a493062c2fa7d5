import { useMutation } from "@tanstack/react-query";
import type { Track } from "../../../contract/api/music.ts";
import type { Mood } from "../../../contract/moods.ts";
import { MUSIC_LIMITS, SOURCE_NAMES } from "../../../contract/music.ts";
import { parseMusicLink } from "../../../contract/music-links.ts";
import { t } from "../../../contract/words.ts";
import { api } from "../../lib/api.ts";
import { IfOn } from "../../lib/features.tsx";
import { useFields } from "../../lib/fields.ts";
import { MOOD_OPTIONS } from "../../lib/mood.ts";
import { toast } from "../../lib/toast.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { Form, SelectField, TextField } from "../../ui/Field.tsx";

const MOODS = [{ value: "" as const, label: t("None") }, ...MOOD_OPTIONS];

interface LinkDialogProps {
  /** The link to correct. Without one, the dialog adds a link. */
  track?: Track;
  pasted?: string;
  onSaved(track: Track): void;
  onClose(): void;
}

export function LinkDialog({ track, pasted = "", onSaved, onClose }: LinkDialogProps) {
  const { values, bind } = useFields<{ url: string; title: string; artist: string; mood: Mood | "" }>({
    url: pasted,
    title: track?.title ?? "",
    artist: track?.artist ?? "",
    mood: track?.mood ?? "",
  });
  const link = parseMusicLink(values.url);
  const save = useMutation({
    mutationFn() {
      const { url, ...details } = { ...values, mood: values.mood || null };
      return track
        ? api("PATCH /api/music/:id", { params: { id: track.id }, body: details })
        : api("POST /api/music", { body: { ...details, url } });
    },
    onSuccess(saved) {
      if (!saved.mayEdit) toast({ title: t("That link was here already"), description: saved.title });
      onClose();
      onSaved(saved);
    },
  });

  return (
    <Dialog
      title={track ? t("Edit track") : t("Add a link")}
      description={t("Everyone can find it here, and it opens on its own service.")}
      holdsWork
      onClose={onClose}
    >
      <Form onSubmit={save.mutate} error={save.error} fields={Object.keys(values)}>
        {!track && (
          <TextField
            {...bind("url")}
            label={t("Link")}
            inputMode="url"
            autoComplete="off"
            hint={
              link
                ? t("Found a link to {sourceName}.", { sourceName: SOURCE_NAMES[link.source] })
                : t("A song on Spotify, YouTube, Apple Music or SoundCloud.")
            }
          />
        )}
        <TextField
          {...bind("title")}
          label={t("Title")}
          limit={MUSIC_LIMITS.titleLength}
          autoComplete="off"
        />
        <TextField
          {...bind("artist")}
          label={t("Artist")}
          limit={MUSIC_LIMITS.artistLength}
          autoComplete="off"
        />
        <IfOn feature="moods">
          <SelectField {...bind("mood")} label={t("Mood (optional)")} options={MOODS} />
        </IfOn>
        <Button type="submit" busy={save.isPending}>
          {track ? t("Save") : t("Add track")}
        </Button>
      </Form>
    </Dialog>
  );
}
