import type { Generated, Selectable } from "kysely";
import type { ArenaLook } from "../../../contract/arena-looks.ts";
import type { ArenaId, ArenaWords, Category, ContestLimits, USUAL_LAYOUT } from "../../../contract/arenas.ts";

interface ArenasTable extends ContestLimits {
  slug: ArenaId;
  position: number;
  archived: Generated<boolean>;
  category: Category;
  prize: Generated<number>;
  runnerUpPrize: Generated<number>;
  bonus: Generated<number>;
  layout: Generated<Partial<typeof USUAL_LAYOUT>>;
  look: ArenaLook;
  imageId: number | null;
  words: Generated<Partial<ArenaWords>>;
}
export type ArenaRow = Selectable<ArenasTable>;

declare module "../../platform/database/tables.ts" {
  interface Tables {
    arenas: ArenasTable;
  }
}
