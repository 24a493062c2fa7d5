// Signed-in fans, and live battles for them to vote in.

import { createHmac, randomBytes } from "node:crypto";
import { openAsBlob } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import type { Battle } from "../../src/contract/api/battle-shapes.ts";
import type { Media } from "../../src/contract/api/media.ts";
import type { Voters } from "../../src/contract/battles.ts";
import { httpRequest } from "./load.ts";
import { type BenchSite, exec, posting, until } from "./site.ts";

export interface Fan {
  id: number;
  cookie: string;
  address: string;
}

/** A different address for each number, from the range set aside for benchmarks. */
export const addressOf = (number: number) =>
  `198.${18 + ((number >> 16) & 1)}.${(number >> 8) & 255}.${number & 255}`;

/** Accounts with logins, written straight into the database. They come in no order, as a crowd does. */
export async function seedFans({ database, folder, cookie }: BenchSite, count: number): Promise<Fan[]> {
  const { rows } = await database.query<{ id: number; token: string }>(
    `with fans as (
       insert into users (username, name, email, birth_date)
       select $2 || n, 'Fan ' || n, $2 || n || '@example.com', '1995-04-02' from generate_series(1, $1) n
       returning id
     ), logins as (
       insert into sessions (user_id, token, expires_at, created_at, updated_at)
       select id, md5(random()::text), now() + interval '30 days', now(), now() from fans
       returning user_id as id, token
     )
     select * from logins order by token`,
    [count, `fan${randomBytes(2).toString("hex")}`],
  );
  await database.query("vacuum analyze users, sessions");

  const { secret } = JSON.parse(await readFile(join(folder, "data", "site.json"), "utf8"));
  const [loginName, deviceName] = [/[\w-]+\.session_token/, /[\w-]+\.device/].map(
    (name) => cookie.match(name)?.[0],
  );
  return rows.map(({ id, token }) => {
    const signed = `${token}.${createHmac("sha256", secret).update(token).digest("base64")}`;
    const device = randomBytes(32).toString("base64url");
    return {
      id,
      address: addressOf(id),
      cookie: `${loginName}=${encodeURIComponent(signed)}; ${deviceName}=${device}`,
    };
  });
}

export async function uploadClip({ send }: BenchSite, path: string, { cookie }: Fan): Promise<Media> {
  const body = new FormData();
  body.set("file", await openAsBlob(path), "clip.mp4");
  return (await send("/api/media", { method: "POST", body, headers: { cookie } })).json() as Promise<Media>;
}

/** Returns the way to start live battles between two creators. */
export async function prepareBattles(site: BenchSite): Promise<(voters?: Voters) => Promise<Battle>> {
  const { send, folder } = site;
  const clip = join(folder, "entry.mp4");
  await exec("ffmpeg", [..."-v error -y -f lavfi -i testsrc2=180x320:d=2 -pix_fmt yuv420p".split(" "), clip]);
  const creators = await seedFans(site, 2);
  const entrants = await Promise.all(
    creators.map(async (creator) => ({ ...creator, mediaId: (await uploadClip(site, clip, creator)).id })),
  );

  return async (voters) => {
    // Or its host's and entrants' budgets would end a long series.
    await site.database.query("delete from rate_limits");
    const terms = {
      voters,
      title: "The final",
      arena: "dance",
      votingMode: "immediate",
      roundSeconds: 3_600,
    };
    const { id } = (await (await send("/api/battles", posting(terms))).json()) as Battle;
    for (const { mediaId, cookie } of entrants)
      await send(`/api/battles/${id}/entries`, posting({ mediaId }, cookie));
    const read = async () => (await (await send(`/api/battles/${id}`)).json()) as Battle;
    await until(async () => (await read()).status === "live");
    return read();
  };
}

export function votesIn({ origin }: BenchSite, { id, entries }: Battle, fans: Fan[]): Buffer[] {
  return fans.map((fan, index) => {
    const body = { battleId: id, entryId: entries[index % 2]?.id, voteType: "like", round: 1 };
    return httpRequest(origin, "/api/battles/vote", { ...fan, body });
  });
}
