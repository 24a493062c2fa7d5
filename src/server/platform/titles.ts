// Titles that the site words itself, in place of a typed one or around it.

import { wordArena } from "../../contract/arena-words.ts";
import { type ArenaId, CUSTOM_ARENA } from "../../contract/arenas.ts";
import { BATTLE_LIMITS } from "../../contract/battles.ts";
import { nameRound, type RoundPart } from "../../contract/stages.ts";
import { excerpt } from "../../contract/text.ts";
import { msg, t } from "../../contract/words.ts";
import { type Phrase, wordStored } from "./phrases.ts";

interface Match {
  /** Its tournament's, or null if a moderator removed that. */
  title: string | null;
  /** The rounds that follow this one. */
  left: number;
  /** Outside a knockout: which round of which part it is. */
  round?: number;
  part?: RoundPart;
}

export const TITLES = {
  title_removed: () => msg("Title removed by a moderator"),
  match({ title, left, round: number = 0, part }: Match) {
    const round = nameRound({ round: number, rounds: number + left, part });
    const room = BATTLE_LIMITS.titleLength - t("{title} · {round}", { title: "", round }).length;
    return msg("{title} · {round}", {
      title: excerpt(title ?? t("Title removed by a moderator"), room),
      round,
    });
  },
  /** `name` is the one that an admin had given the arena by then. */
  call_out: ({ arena, name }: { arena: ArenaId; name?: string }) =>
    arena === CUSTOM_ARENA && !name
      ? msg("Call-out")
      : msg("{arena} call-out", { arena: name ?? wordArena(arena, {}).name }),
  ad_erased: () => msg("An ad of a deleted account"),
  offer_erased: () => msg("An offer from a deleted account"),
  stream_erased: () => msg("A stream of a deleted account"),
};

export type TitlePhrase = Phrase<typeof TITLES>;

export interface Titled {
  /** As typed. It is empty once it has been removed or erased. */
  title: string;
  titlePhrase: TitlePhrase | null;
}

export const titleOf = ({ title, titlePhrase }: Titled) => wordStored(TITLES, titlePhrase, title);

/** For another row that quotes the title, such as a transfer. */
export const quoteTitle = ({ title, titlePhrase }: Titled) => titlePhrase ?? title;

export const withTitle = <Row extends Titled>({ titlePhrase, ...row }: Row) => ({
  ...row,
  title: titleOf({ title: row.title, titlePhrase }),
});
