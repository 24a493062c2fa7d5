import { type Expression, sql } from "kysely";

/** For a query on `report_cases`. Nobody sees the reports about themselves, and only admins those about other staff. */
export const isCaseFor = (staffId: number | Expression<number>) => sql<boolean>`exists (
  select from users reader, users author
  where reader.id = ${staffId} and author.id = report_cases.author_id and reader.id <> author.id
    and (reader.role = 'admin' or (reader.role = 'moderator' and author.role = 'user'))
)`;
