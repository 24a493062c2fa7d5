import type { ColumnType, Generated, Selectable } from "kysely";
import type { SeriesKind } from "../../../contract/series.ts";
import type { Tables } from "../../platform/database/tables.ts";

declare module "../../platform/database/tables.ts" {
  interface Tables {
    series: {
      id: Generated<number>;
      kind: SeriesKind;
      hostId: number;
      title: string;
      description: string;
      posterMediaId: number | null;
      sponsors: ColumnType<{ name: string; logoMediaId: number | null }[], string, string>;
      isRemoved: Generated<boolean>;
      createdAt: Generated<Date>;
    };
    seriesTournaments: { tournamentId: number; kind: SeriesKind; seriesId: number };
  }
}

export type SeriesRow = Selectable<Tables["series"]>;

export const picturesOf = ({ posterMediaId, sponsors }: Pick<SeriesRow, "posterMediaId" | "sponsors">) =>
  [posterMediaId, ...sponsors.map(({ logoMediaId }) => logoMediaId)].filter((mediaId) => mediaId !== null);
