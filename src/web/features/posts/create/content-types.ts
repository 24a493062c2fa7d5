import { AudioLines, Image, Video } from "lucide-react";
import { ARENA_LOOKS } from "../../../../contract/arena-looks.ts";

/** `name` is what `?type=` takes. */
export const CONTENT_TYPES = [
  {
    name: "video",
    kind: "video",
    label: "Video",
    icon: Video,
    hint: "Upload a clip, or record one here",
    sticker: "clapper-board",
    look: ARENA_LOOKS.dance,
  },
  {
    name: "photo",
    kind: "image",
    label: "Photo",
    icon: Image,
    hint: "A picture, or an animated GIF",
    sticker: "sparkles",
    look: ARENA_LOOKS.athlete,
  },
  {
    name: "audio",
    kind: "audio",
    label: "Audio",
    icon: AudioLines,
    hint: "A beat, a song or a voice note",
    sticker: "microphone",
    look: ARENA_LOOKS.singing,
  },
] as const;

export type ContentType = (typeof CONTENT_TYPES)[number];
