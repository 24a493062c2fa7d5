import { msg } from "../../../../contract/words.ts";
import { Refusal, unavailable } from "../../../platform/errors.ts";
import { messageOf } from "../../../platform/phrases.ts";
import { FAILURES, type Failure } from "../failures.ts";

/** A fault of the file itself. Its owner is told why. Any other error is the server's, and is retried. */
export class UnfitFile extends Refusal {
  readonly failure: Failure;

  constructor(status: number, code: string, failure: Failure) {
    super(status, code, messageOf(FAILURES, failure));
    this.failure = failure;
  }
}

export const unknownFormat = () => new UnfitFile(415, "wrong_type", { code: "unknown_format" });

export const emptyFile = () => new UnfitFile(400, "empty_file", { code: "empty" });

export const damaged = () => new UnfitFile(400, "damaged_file", { code: "damaged" });

export const unreadableTrack = (track: "picture" | "sound") =>
  new UnfitFile(415, "wrong_type", { code: `unreadable_${track}` });

export const tooManyPixels = (limit: number) =>
  new UnfitFile(413, "too_large", { code: "too_many_pixels", limit });

export const tooLong = (seconds: number) => new UnfitFile(413, "too_long", { code: "too_long", seconds });

export const tooSlow = () => new UnfitFile(413, "too_slow", { code: "too_slow" });

export const tooMuchWork = () => new UnfitFile(413, "too_large", { code: "too_much_work" });

export const sourceGone = () => new UnfitFile(409, "source_gone", { code: "source_gone" });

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
