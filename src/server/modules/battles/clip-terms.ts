// How an entry must have been made: to the host's beat, in one take, and with nobody else's picture.

import type { Terms } from "../../../contract/api/battles.ts";
import type { Media } from "../../../contract/api/media.ts";
import { type Message, msg } from "../../../contract/words.ts";
import type { Db } from "../../platform/database/index.ts";
import { badInput } from "../../platform/errors.ts";
import { readMaking } from "../media/index.ts";
import { findBeat, soundOfTrack } from "../music/index.ts";

type ClipTerms = Pick<Terms, "trackId" | "oneTake">;

export const settleClipTerms = ({ trackId = null, oneTake = false }: ClipTerms) => ({ trackId, oneTake });

/** For a beat that a host has just chosen. One that goes later is simply no longer asked for. */
export async function assertBeatUsable(db: Db, trackId?: number | null): Promise<void> {
  if (trackId) await soundOfTrack(db, undefined, trackId, "trackId");
}

const unfit = (code: string, message: Message) => badInput(code, message).about("mediaId");

export async function assertMadeToTerms(
  db: Db,
  { trackId, oneTake }: ClipTerms,
  userId: number,
  clip: Media,
) {
  const making = await readMaking(db, clip.id);
  if (making.isBorrowing)
    throw unfit(
      "is_duet",
      msg("A duet can't enter a contest, because the other clip's author could take it back."),
    );
  if (oneTake && !clip.isOneTake)
    throw unfit(
      "not_one_take",
      msg("The host asks for one unedited take. Record it with the camera here, with no cuts or text."),
    );
  if (oneTake && making.addedSound && making.addedSound.trackId !== trackId)
    throw unfit(
      "sound_added",
      msg("The host asks for one unedited take, so you can't add a sound of your own choosing."),
    );

  const beat = trackId && making.beatId !== trackId && (await findBeat(db, userId, trackId));
  if (!beat) return;
  const { title } = beat;
  throw unfit(
    "wrong_beat",
    beat.isCreatorBlocked
      ? msg("Every entry must be made to “{title}”. Unblock its creator to use it.", { title })
      : msg(
          "Every entry must be made to “{title}”. Record or edit yours here, with that beat playing for most of it.",
          {
            title,
          },
        ),
  );
}
