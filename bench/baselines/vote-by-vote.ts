// The plain way to take a vote, on the site's own tables: look the login up, then one transaction.
import { randomUUID } from "node:crypto";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import pg from "pg";

const pool = new pg.Pool({ connectionString: process.argv[2], max: 12 });

async function storeVote(token: string | undefined, battleId: number, entryId: number): Promise<string> {
  const receipt = randomUUID();
  const client = await pool.connect();
  try {
    const { rows } = await client.query("select user_id from sessions where token = $1", [token]);
    await client.query("begin");
    await client.query("select from battles where id = $1 and status = 'live' for share", [battleId]);
    await client.query(
      "insert into votes (battle_id, user_id, round, entry_id, vote_type, receipt) values ($1, $2, 1, $3, 'like', $4)",
      [battleId, rows[0].user_id, entryId, receipt],
    );
    await client.query(
      "insert into tallies values ($1, 1, 1) on conflict (entry_id, round) do update set votes = tallies.votes + 1",
      [entryId],
    );
    await client.query("commit");
    return receipt;
  } finally {
    client.release();
  }
}

const server = createServer(async (request, reply) => {
  const { battleId, entryId } = (await json(request)) as { battleId: number; entryId: number };
  const token = request.headers.cookie?.match(/session_token=(\w+)/)?.[1];
  reply.end(JSON.stringify({ receipt: await storeVote(token, battleId, entryId) }));
});
server.listen(0, "127.0.0.1", () => process.send?.(server.address()));
