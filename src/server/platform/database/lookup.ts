import { type Expression, sql } from "kysely";

/** Rows loaded in one batch, by id. */
export class Lookup<Row extends { id: number }> {
  readonly #rows: Map<number, Row>;

  constructor(rows: Row[]) {
    this.#rows = new Map(rows.map((row) => [row.id, row]));
  }

  find(id: number | null | undefined): Row | null {
    return (id && this.#rows.get(id)) || null;
  }

  /** For an id that a foreign key vouches for. */
  get(id: number): Row {
    const row = this.find(id);
    if (!row) throw new Error(`Row ${id} was not loaded.`);
    return row;
  }
}

/** For `.where("id", "=", anyOf(ids))`. Unlike `in`, it takes an empty list, as a single parameter. */
export const anyOf = <Value>(values: readonly Value[] | Expression<Value[]>): Expression<Value> =>
  sql<Value>`any(${values})`;
