// Why an upload failed.
import { MEDIA_FORMATS } from "../../../contract/media.ts";
import { msg } from "../../../contract/words.ts";
import { type Phrase, wordStored } from "../../platform/phrases.ts";

export const FAILURES = {
  unknown_format: () =>
    msg("That isn't a video, photo or audio file that we can read. Use one of: {formats}.", {
      formats: Object.values(MEDIA_FORMATS).join(", "),
    }),
  empty: () => msg("That file is empty."),
  damaged: () => msg("That file is damaged or cut short. Try saving or exporting it again."),
  unreadable_picture: () => msg("That file's picture is in a format that we can't read. Export it as MP4."),
  unreadable_sound: () => msg("That file's sound is in a format that we can't read. Export it as MP4."),
  too_many_pixels: ({ limit }: { limit: number }) =>
    msg("That picture is over the limit of {limit, plural, one {# megapixel} other {# megapixels}}.", {
      limit: Math.floor(limit / 1e6),
    }),
  too_long: ({ seconds }: { seconds: number }) =>
    msg("That lasts over the limit of {minutes, plural, one {# minute} other {# minutes}}. Trim it first.", {
      minutes: seconds / 60,
    }),
  too_slow: () => msg("That file took too long to convert. Try a shorter or smaller one."),
  too_much_work: () => msg("That video has too many frames of that size to convert. Trim it first."),
  source_gone: () => msg("A clip or sound that this was to be made from is no longer available."),
  gave_up: () => msg("The server couldn't finish processing this. Your file is safe, so try again."),
  recalled: () => msg("This duet is hidden, because the clip that it answers is no longer available."),
  withheld: () => msg("A moderator removed this file."),
};

export type Failure = Phrase<typeof FAILURES>;

export const errorOf = ({ failure, error }: { failure: Failure | null; error: string | null }) =>
  wordStored(FAILURES, failure, error);
