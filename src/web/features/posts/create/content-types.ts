import { AudioLines, Image, Video } from "lucide-react";
import { BACKDROPS } from "../../../../contract/arena-looks.ts";
import { t } from "../../../../contract/words.ts";

/** `name` is what `?type=` takes. */
export const CONTENT_TYPES = [
  {
    name: "video",
    kind: "video",
    label: t("Video"),
    icon: Video,
    hint: t("Upload a clip, or record one here"),
    sticker: "clapper-board",
    look: BACKDROPS.violet,
  },
  {
    name: "photo",
    kind: "image",
    label: t("Photo"),
    icon: Image,
    hint: t("A picture, or an animated GIF"),
    sticker: "sparkles",
    look: BACKDROPS.teal,
  },
  {
    name: "audio",
    kind: "audio",
    label: t("Audio"),
    icon: AudioLines,
    hint: t("A beat, a song or a voice note"),
    sticker: "microphone",
    look: BACKDROPS.rose,
  },
] as const;

export type ContentType = (typeof CONTENT_TYPES)[number];
