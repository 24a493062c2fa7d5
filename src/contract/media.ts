export const MEDIA_KINDS = ["video", "image", "audio"] as const;
export type MediaKind = (typeof MEDIA_KINDS)[number];

export const MEDIA_LIMITS = {
  uploadMegabytes: 200,
  /** 8K video. */
  videoPixels: 8192 * 4320,
  videoSeconds: 15 * 60,
} as const;

export const MAX_UPLOAD_BYTES = MEDIA_LIMITS.uploadMegabytes * 1024 * 1024;
export const TOO_LARGE = `That file is over the ${MEDIA_LIMITS.uploadMegabytes} MB limit.`;
