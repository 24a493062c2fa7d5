import { msg } from "./words.ts";

export const MEDIA_KINDS = ["video", "image", "audio"] as const;
export type MediaKind = (typeof MEDIA_KINDS)[number];

/** All are explained in docs/media.md. */
export const MEDIA_LIMITS = {
  uploadMegabytes: 200,
  /** 8K video. */
  videoPixels: 8192 * 4320,
  videoSeconds: 15 * 60,
  audioSeconds: 60 * 60,
  /** The largest phone sensors make 200 megapixels. An animation counts all its frames together. */
  photoPixels: 210_000_000,
  /** HEIC is decoded whole, in memory. An iPhone's largest is 49 megapixels. */
  heicPixels: 65_000_000,
  shortestTrimSeconds: 0.5,
  altTextCharacters: 1_000,
  captionKilobytes: 1_024,
  captionTracks: 20,
  unfinishedUploads: 50,
  /** A sender is cut off after this long with less than `stallKilobytes` sent. */
  stallSeconds: 30,
  stallKilobytes: 16,
  /** The most work that one rendition may be, in seconds of one core. 15 minutes of 4K at 60 frames fits. */
  workSeconds: 25 * 60,
  /** Up to this much work, a clip never waits behind a longer one. */
  shortWorkSeconds: 30,
  /** From this much work, a short clip first plays as a draft. */
  draftWorkSeconds: 2,
  /** How long an interrupted upload can be resumed, and how long an upload that nothing uses is kept. */
  keptHours: 48,
} as const;

export const MAX_UPLOAD_BYTES = MEDIA_LIMITS.uploadMegabytes * 1024 * 1024;
export const TOO_LARGE = msg("That file is over the {uploadMegabytes} MB limit.", {
  uploadMegabytes: MEDIA_LIMITS.uploadMegabytes,
});

// not-text: names of formats
export const MEDIA_FORMATS: Record<MediaKind, string> = {
  video: "MP4, MOV, AVI, WEBM, MKV, MTS, MPG, DV, MXF, WMV",
  image: "JPEG, PNG, WebP, GIF, AVIF, HEIC",
  audio: "MP3, M4A, WAV, OGG, FLAC",
};

/** The tus endpoint. */
export const UPLOADS_PATH = "/api/uploads";
/** Names a finished upload's media, on its last PATCH and on any HEAD after that. */
export const MEDIA_ID_HEADER = "Media-Id";
/** The signal on `user:OWNER` when one of their uploads changes. */
export const MEDIA_SIGNAL = "media";
/** The page that lists someone's uploads. */
export const STORAGE_PATH = "/storage";
