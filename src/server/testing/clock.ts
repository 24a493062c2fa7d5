/** Sets the site's clock this far ahead of the real one. */
export const moveClockSql = (offsetSeconds) => `
  create or replace function site_now() returns timestamptz language sql stable
  as 'select statement_timestamp() + make_interval(secs => ${offsetSeconds})'`;

/** Jobs run by the real clock, so they are brought forward instead. */
export const moveJobsSql = (seconds) =>
  `update graphile_worker._private_jobs set run_at = run_at - make_interval(secs => ${seconds})`;
