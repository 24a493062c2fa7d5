// Reads a list a page at a time, from just after the last row of the page before.
import { type Expression, type SelectQueryBuilder, sql } from "kysely";
import { z } from "zod";
import type { Page } from "../../../contract/api/fields.ts";
import { msg } from "../../../contract/words.ts";
import { badInput, errorCode } from "../errors.ts";

export interface SortKey {
  value: Expression<unknown>;
  isDescending: boolean;
}

const expressionOf = (value: string | Expression<unknown>) =>
  typeof value === "string" ? sql.ref(value) : value;
export const asc = (value: string | Expression<unknown>): SortKey => ({
  value: expressionOf(value),
  isDescending: false,
});
export const desc = (value: string | Expression<unknown>): SortKey => ({
  value: expressionOf(value),
  isDescending: true,
});

/** PostgreSQL's class of errors for a value that isn't of its type. */
const BAD_DATA = /^22/;
export const badCursor = () =>
  badInput("bad_cursor", msg("cursor: That isn't a place in this list.")).about("cursor");

export function decodeCursor(cursor: string, length: number): string[] {
  try {
    return z.array(z.string()).length(length).parse(JSON.parse(cursor));
  } catch {
    throw badCursor();
  }
}

function comesAfter(order: SortKey[], values: string[]): Expression<boolean> {
  const turn = order.findIndex(({ isDescending }) => isDescending !== order[0]?.isDescending);
  // Keys that run one way compare as a row, which an index can serve.
  const end = turn < 0 ? order.length : turn;
  const keys = sql`(${sql.join(order.slice(0, end).map(({ value }) => sql`(${value})`))})`;
  const last = sql`(${sql.join(values.slice(0, end))})`;
  const beyond = order[0]?.isDescending ? sql<boolean>`${keys} < ${last}` : sql<boolean>`${keys} > ${last}`;
  if (turn < 0) return beyond;
  return sql<boolean>`(${beyond} or (${keys} = ${last} and ${comesAfter(order.slice(end), values.slice(end))}))`;
}

/** For a query that narrows its rows before `readPage` sees them. */
export function pastCursor({ cursor }: Page, order: SortKey[]): Expression<boolean> {
  return cursor?.after ? comesAfter(order, decodeCursor(cursor.after, order.length)) : sql<boolean>`true`;
}

/** A row's place in an order. As text, since a JavaScript date would lose the microseconds. */
export const placeIn = (order: SortKey[]) =>
  sql<string[]>`json_build_array(${sql.join(order.map(({ value }) => sql`(${value})::text`))})`.as(
    "pagePlace",
  );

/** Takes one row more than the page holds, which tells whether there is a next. */
export function cutPage<Row extends { pagePlace: string[] }>(rows: Row[], { limit, cursor }: Page): Row[] {
  const last = rows.length > limit ? rows[limit - 1] : undefined;
  if (cursor) cursor.next = last && JSON.stringify(last.pagePlace);
  return rows.slice(0, limit);
}

export function inOrder<Tables, From extends keyof Tables, Row>(
  query: SelectQueryBuilder<Tables, From, Row>,
  order: SortKey[],
) {
  return order.reduce(
    (sorted, { value, isDescending }) => sorted.orderBy(value, isDescending ? "desc" : "asc"),
    query,
  );
}

/** A page's rows and one more, each with its place, for `cutPage`. */
export async function readPlaces<Tables, From extends keyof Tables, Row>(
  query: SelectQueryBuilder<Tables, From, Row>,
  page: Page,
  order: SortKey[],
) {
  const { limit, offset, cursor } = page;
  const paged = inOrder(query, order)
    .select(placeIn(order))
    .where(pastCursor(page, order))
    .limit(limit + 1)
    .offset(offset);
  return (await paged.execute().catch((error) => {
    throw cursor?.after && BAD_DATA.test(errorCode(error) ?? "") ? badCursor() : error;
  })) as (Row & { pagePlace: string[] })[];
}

/**
 * No key of `order` may be null, the last must be unique, and none should be a running count: see `refreshScore`.
 * To sort by an aggregate, page a query that selects from the grouped one.
 */
export async function readPage<Tables, From extends keyof Tables, Row>(
  query: SelectQueryBuilder<Tables, From, Row>,
  page: Page,
  order: SortKey[],
): Promise<Row[]> {
  return cutPage(await readPlaces(query, page, order), page).map(({ pagePlace, ...row }) => row as Row);
}
