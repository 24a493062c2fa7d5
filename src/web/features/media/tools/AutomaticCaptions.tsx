import { useQuery } from "@tanstack/react-query";
import { LoaderCircle, Sparkles } from "lucide-react";
import type { Media } from "../../../../contract/api/media.ts";
import { t } from "../../../../contract/words.ts";
import { api, reasonOf } from "../../../lib/api.ts";
import { apiQuery } from "../../../lib/queries.ts";
import { Button } from "../../../ui/Button.tsx";
import { ErrorPanel } from "../../../ui/States.tsx";
import { useMediaChange } from "../queries.ts";

function noteOn({ transcription, captions }: Media): string {
  if (transcription === "waiting")
    return t("Listening to the clip. You needn't wait: its captions join it when they are ready.");
  if (captions.some(({ isAutomatic }) => !isAutomatic)) return "";
  if (transcription === "no_speech") return t("No speech was found in the clip.");
  if (transcription === "failed") return t("Automatic captions couldn't be made this time.");
  return captions.length > 0 ? t("Automatic captions can be wrong, so read them through.") : "";
}

export function TranscriptionNote({ media }: { media: Media }) {
  return (
    <p role="status" className="flex items-center gap-2 text-sm text-muted empty:sr-only">
      {media.transcription === "waiting" && <LoaderCircle className="shrink-0 animate-spin" />}
      {noteOn(media) || null}
    </p>
  );
}

/** Shown only where the site has a speech model. */
export function TranscribeButton({ mediaId: id, language }: { mediaId: number; language: string }) {
  const { data: site } = useQuery(apiQuery("GET /api/site"));
  const ask = useMediaChange(() =>
    api("POST /api/media/:id/transcription", { params: { id }, body: { language } }),
  );
  if (!site?.models.speech) return null;
  return (
    <>
      <Button variant="soft" busy={ask.isPending} onClick={() => ask.mutate()}>
        {!ask.isPending && <Sparkles />} {t("Make captions automatically")}
      </Button>
      {ask.error && <ErrorPanel message={reasonOf(ask.error)} />}
    </>
  );
}
