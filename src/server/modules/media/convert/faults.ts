import { MEDIA_FORMATS } from "../../../../contract/media.ts";
import { msg } from "../../../../contract/words.ts";
import { Refusal, unavailable } from "../../../platform/errors.ts";

/** A fault of the file itself. Its owner is told why. Any other error is the server's, and is retried. */
export class UnfitFile extends Refusal {}

export const unknownFormat = () =>
  new UnfitFile(
    415,
    "wrong_type",
    msg("That isn't a video, photo or audio file that we can read. Use one of: {object}.", {
      object: Object.values(MEDIA_FORMATS).join(", "),
    }),
  );

export const emptyFile = () => new UnfitFile(400, "empty_file", msg("That file is empty."));

export const damaged = () =>
  new UnfitFile(
    400,
    "damaged_file",
    msg("That file is damaged or cut short. Try saving or exporting it again."),
  );

export const unreadableTrack = (track: "picture" | "sound") =>
  new UnfitFile(
    415,
    "wrong_type",
    msg("That file's {track} is in a format that we can't read. Export it as MP4.", { track }),
  );

export const tooManyPixels = (limit: number) =>
  new UnfitFile(
    413,
    "too_large",
    msg("That picture is over the limit of {limit} megapixels.", { limit: Math.floor(limit / 1e6) }),
  );

export const tooLong = (limitSeconds: number) =>
  new UnfitFile(
    413,
    "too_long",
    msg("That lasts over the limit of {limitSeconds} minutes. Trim it first.", {
      limitSeconds: limitSeconds / 60,
    }),
  );

export const tooSlow = () =>
  new UnfitFile(413, "too_slow", msg("That file took too long to convert. Try a shorter or smaller one."));

export const tooMuchWork = () =>
  new UnfitFile(
    413,
    "too_large",
    msg("That video has too many frames of that size to convert. Trim it first."),
  );

export const diskFull = () =>
  unavailable("disk_full", msg("The site has no room for uploads just now. Try again later.")).retryAfter(
    300,
  );

export const cannotConvert = (lack: string) =>
  unavailable(
    "cannot_convert",
    msg("The site can't work on that file just now, because its server lacks {lack}.", { lack }),
  ).retryAfter(300);

/** Something that only the operator can mend. Accepted work waits for that, however long it takes. */
export const isShortage = (error: unknown): error is Refusal =>
  error instanceof Refusal && ["disk_full", "cannot_convert"].includes(error.code);
