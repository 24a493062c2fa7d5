/** For a PostgreSQL that is thrown away. The tests of what survives a crash start servers of their own. */
export async function skipDiskSyncs(server) {
  for (const setting of ["fsync", "full_page_writes"])
    await server.query(`alter system set ${setting} = off`);
  await server.query("select pg_reload_conf()");
}
