// For the queries that nearly every page, or a whole crowd, causes. Building and planning one costs several
// times more than running it, so it is built once in each process and planned once on each connection.
import { type CompiledQuery, type RawBuilder, sql } from "kysely";
import pg from "pg";
import type { Db } from "./connection.ts";

/** Stands in a query for a value that each call supplies. */
class Slot {
  readonly name: string;

  constructor(name: string) {
    this.name = name;
  }
}

export type Slots<Values> = { [Name in keyof Values]: RawBuilder<Values[Name]> };

const slots = new Proxy({}, { get: (_target, name: string) => sql`${new Slot(name)}` });
const statementNames = new Map<string, string>();

/** Kysely makes a parameter of each use, and a page's query names its reader fifty times. */
function withEachSlotOnce<Row>(query: CompiledQuery<Row>): CompiledQuery<Row> {
  const parameters: unknown[] = [];
  const text = query.sql.replace(/\$(\d+)/g, (_mark, place) => {
    const value = query.parameters[place - 1];
    const earlier = parameters.findIndex(
      (other) => other instanceof Slot && value instanceof Slot && other.name === value.name,
    );
    return `$${earlier < 0 ? parameters.push(value) : earlier + 1}`;
  });
  return { ...query, sql: text, parameters };
}

/**
 * `build` runs once, so the query's shape can't depend on its values. PostgreSQL may keep one plan for all
 * values: use this only where the best plan is always the same, as in a lookup by key.
 */
export function prepared<Values extends Record<string, unknown>, Row>(
  build: (db: Db, slots: Slots<Values>) => { compile(db: Db): CompiledQuery<Row> },
): (db: Db, values: Values) => Promise<Row[]> {
  let query: CompiledQuery<Row> | undefined;

  return async (db, values) => {
    if (!query) {
      query = withEachSlotOnce(build(db, slots as Slots<Values>).compile(db));
      if (!statementNames.has(query.sql)) statementNames.set(query.sql, `prepared_${statementNames.size}`);
    }
    const parameters = query.parameters.map((value) => (value instanceof Slot ? values[value.name] : value));
    return (await db.executeQuery<Row>({ ...query, parameters })).rows;
  };
}

/** Kysely passes on only a query's text, and `pg` prepares only a query that has a name. */
export class PreparingClient extends pg.Client {
  override query<Result>(query: unknown, ...rest: unknown[]): Result {
    const name = typeof query === "string" && statementNames.get(query);
    return Reflect.apply(super.query, this, [name ? { name, text: query } : query, ...rest]);
  }
}
