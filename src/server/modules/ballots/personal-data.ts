import { sql } from "kysely";
import { NAMED_LIST_FORMAT } from "../../../contract/ballots/shapes.ts";
import { t } from "../../../contract/words.ts";
import { countRows, type PersonalData } from "../../platform/personal-data.ts";
import { battleFacts, battlesNaming } from "../battles/index.ts";

/** Nothing is erased here: a list is labelled as it is served, and what was signed never changes. */
export const personalData: PersonalData = {
  async consequences(db, userId) {
    const named = sql`
      ${battleFacts} battle where id in ${battlesNaming(userId)} and exists (
        select from ballot_lists where battle_id = battle.id and head::json ->> 'format' = ${NAMED_LIST_FORMAT}
      )`;
    const battles = await countRows(db, named);
    if (!battles) return [];
    return [
      t(
        "Your username stays in the signed ballot lists of {battles, plural, one {your older battle} other {your # older battles}}. It is part of the signature, and others rely on those lists to check the result.",
        { battles },
      ),
    ];
  },
};
