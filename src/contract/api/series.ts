import { z } from "zod";
import { BATTLE_LIMITS } from "../battles.ts";
import { SERIES_LIMITS as LIMITS, SERIES_KINDS } from "../series.ts";
import { msg, t } from "../words.ts";
import { personSchema } from "./accounts.ts";
import type { Calls } from "./call.ts";
import { count, id, idParams, idText, line, paging, paragraphs, timestamp } from "./fields.ts";
import { summarySchema as tournamentSummarySchema } from "./tournaments.ts";

const summarySchema = z.object({
  id,
  kind: z.enum(SERIES_KINDS),
  title: z.string(),
  description: z.string(),
  host: personSchema,
  posterUrl: z.string().nullable(),
  sponsors: z.array(
    z.object({ name: z.string(), logoMediaId: id.nullable(), logoUrl: z.string().nullable() }),
  ),
});
export type SeriesSummary = z.infer<typeof summarySchema>;

const seriesSchema = summarySchema
  .extend({
    tournaments: z.array(tournamentSummarySchema),
    schedule: z
      .array(z.object({ tournamentId: id, name: z.string(), startsAt: timestamp }))
      .meta({ description: "Every round that has a set time, earliest first." }),
    table: z
      .array(
        z.object({
          user: personSchema,
          crewName: z.string().nullable().meta({
            description: "Where set, the row is that of their crew, and it is `user.displayName` too.",
          }),
          place: id,
          points: count,
          places: z.array(id).meta({ description: "Best first." }),
        }),
      )
      .meta({
        description: `A season's best ${LIMITS.tableRows}. Equal points go to the better best place, then the next.`,
      }),
  })
  .meta({ id: "Series" });
export type Series = z.infer<typeof seriesSchema>;

const wordsSchema = z.object({
  title: line(BATTLE_LIMITS.titleLength).min(1, { error: () => t("Give it a title.") }),
  description: paragraphs(LIMITS.descriptionLength).optional(),
  posterMediaId: id.nullish(),
  sponsors: z
    .array(
      z.object({
        name: line(LIMITS.sponsorLength).min(1, { error: () => t("Give each sponsor a name.") }),
        logoMediaId: id.nullish(),
      }),
    )
    .max(LIMITS.sponsors, { error: () => t("Name at most {count} sponsors.", { count: LIMITS.sponsors }) })
    .optional(),
});
export type SeriesWords = z.infer<typeof wordsSchema>;

const changing = { access: "user", params: idParams, reply: seriesSchema, invalidates: ["series"] } as const;
const onTournament = {
  ...changing,
  params: idParams.extend({ tournamentId: idText }),
  invalidates: ["series", "tournament", "tournaments"],
} as const;

export const seriesCalls = {
  "GET /api/series": {
    summary: "Events and seasons, newest first",
    access: "anyone",
    query: z.object({ hostId: idText.optional(), tournamentId: idText.optional(), ...paging(24) }),
    reply: z.array(summarySchema),
    provides: ["series"],
  },
  "GET /api/series/:id": {
    summary: "An event with its schedule, or a season with its table",
    access: "anyone",
    params: idParams,
    reply: seriesSchema,
    provides: ["series", "tournaments"],
  },
  "POST /api/series": {
    summary: "Make an event or a season",
    access: "user",
    body: wordsSchema.extend({ kind: z.enum(SERIES_KINDS) }),
    reply: seriesSchema,
    creates: { what: msg("event or season"), page: "/series/:id" },
    invalidates: ["series"],
  },
  "PATCH /api/series/:id": { ...changing, summary: "Its host: change it", body: wordsSchema.partial() },
  "DELETE /api/series/:id": {
    summary: "Its host: delete it. Its tournaments stay",
    access: "user",
    params: idParams,
    invalidates: ["series"],
  },
  "PUT /api/series/:id/tournaments/:tournamentId": {
    ...onTournament,
    summary: "Its host: add a tournament that you host",
  },
  "DELETE /api/series/:id/tournaments/:tournamentId": {
    ...onTournament,
    summary: "Its host, or the tournament's: take a tournament out",
  },
  "POST /api/series/:id/tournaments/:tournamentId/seed": {
    ...onTournament,
    summary:
      "The tournament's organiser: close its entries and publish seeds by this season's table, with the rest by rating",
  },
} satisfies Calls;
