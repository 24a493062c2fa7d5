// Fills every table of one site with many copies of another's rows, so that no table is left small by oversight.
import type pg from "pg";

/** Copies' ids start above those of any seeded row, and each copy has a range of its own. */
const [FIRST_ID, IDS_PER_COPY] = [2_000_000, 5_000];

interface Column {
  name: string;
  type: string;
  isId: boolean;
  isAccount: boolean;
  /** It is free text, in a unique index that no id is part of. */
  isName: boolean;
}

const COLUMNS = `
  with columns as (
    select attrelid, attnum, attname as name, format_type(atttypid, null) as type,
      atttypid in ('int4'::regtype, 'int8'::regtype) and (attname ~ '(^|_)id$' or attidentity <> '' or atthasdef and pg_get_serial_sequence(attrelid::regclass::text, attname) is not null or exists (
        select from pg_constraint where conrelid = attrelid and contype = 'f' and conkey = array[attnum]
      )) as "isId",
      exists (
        select from pg_constraint where conrelid = attrelid and confrelid = 'users'::regclass and conkey = array[attnum]
      ) as "isAccount"
    from pg_attribute join pg_class on pg_class.oid = attrelid
    where relkind = 'r' and relnamespace = 'public'::regnamespace and attnum > 0 and not attisdropped and attgenerated = ''
      and relname not in ('arenas', 'promos') -- A site can have only a few of these.
  )
  select attrelid::regclass::text as "table", json_agg(json_build_object(
    'name', quote_ident(name), 'type', type, 'isId', "isId", 'isAccount', "isAccount", 'isName', not exists (
      select from pg_constraint where conrelid = attrelid and conkey = array[attnum] and pg_get_constraintdef(oid) ~ '= ANY'
    ) and exists (
      select from pg_index where indrelid = attrelid and indisunique
        and (attnum = any(indkey) or pg_get_expr(indexprs, indrelid) ~ ('\\m' || name || '\\M'))
        and not exists (select from columns id where id.attrelid = indrelid and id."isId" and id.attnum = any(indkey))
    )
  )) as columns
  from columns group by attrelid having bool_or("isId")`;

function copyOf(table: string, { name, type, isId, isName }: Column): string {
  if (isId) return `${name} + ${FIRST_ID} + copy * ${IDS_PER_COPY}`;
  // A site's staff doesn't grow with it.
  if (table === "users" && name === "role") return "'user'";
  if (isName && type === "text") return `${name} || '_' || copy`;
  if (isName && type === "bytea") return `sha256(${name} || int4send(copy))`;
  return name;
}

/** Foreign keys go unchecked, and a row that would repeat a unique value is left out. */
export async function multiply(from: pg.Pool, to: pg.Pool, copies: number): Promise<number> {
  const { rows: tables } = await from.query<{ table: string; columns: Column[] }>(COLUMNS);
  const client = await to.connect();
  let added = 0;
  await client.query("set session_replication_role = replica");
  for (const { table, columns } of tables) {
    const { rows } = await from.query(`select json_agg(row)::text as json from ${table} row`);
    const { rowCount } = await client.query(
      `insert into ${table} (${columns.map(({ name }) => name)}) overriding system value
       select ${columns.map((column) => copyOf(table, column))} from generate_series(1, ${copies}) copy, json_populate_recordset(null::${table}, $1)
       on conflict do nothing`,
      [rows[0].json],
    );
    added += Number(rowCount);
  }
  await client.query("vacuum analyze");
  client.release(true);
  return added;
}
