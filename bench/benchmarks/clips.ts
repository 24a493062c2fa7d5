// Serving public posts' clips to guests, with the check of access, beside nginx sending the same files.
import { link, mkdir } from "node:fs/promises";
import { join } from "node:path";
import { inTurns, rateOf } from "../tools/baselines.ts";
import { CAMERAS, record } from "../tools/cameras.ts";
import { addressOf } from "../tools/crowd.ts";
import { httpRequest } from "../tools/load.ts";
import { withNginx } from "../tools/nginx.ts";
import { percent, report, whole } from "../tools/report.ts";
import { type BenchSite, posting, until } from "../tools/site.ts";
import { untilReady, upload } from "../tools/uploads.ts";

const CONNECTIONS = 32;
const GUESTS = 3_000;
/** Far more than the site keeps in memory. */
const MANY = 300;
const TARGET = 0.5;

const filesOf = ({ folder }: BenchSite) => join(folder, "data", "files", "media");

/** Posts a clip, and gives the rendition that a phone starts with. */
async function postClip(site: BenchSite) {
  const id = await upload(site, await record(site, CAMERAS["H.264"]));
  await untilReady(site, id);
  await site.send("/api/posts", posting({ content: "The final", mood: "happy", mediaId: id }));
  const isBusy = "select from graphile_worker.jobs where task_identifier like 'media%' and run_at <= now()";
  await until(async () => (await site.database.query(isBusy)).rowCount === 0, 500);
  const smallest = `select name, bytes from media_files where media_id = $1 and role = 'rendition' order by bytes`;
  return { id, ...(await site.database.query<{ name: string; bytes: number }>(smallest, [id])).rows[0] };
}

/** Other uploads with the same bytes, written straight into the database and the folder. */
async function copiesOf(site: BenchSite, id: number, name: string): Promise<number[]> {
  const { rows } = await site.database.query<{ id: number }>(
    `with copies as (
       insert into media (owner_id, kind, status)
       select owner_id, kind, status from media, generate_series(1, ${MANY}) where id = $1 returning id
     ), files as (
       insert into media_files (media_id, name, role, bytes, width, height)
       select id, name, role, bytes, width, height from copies, media_files where media_id = $1 and name = $2
     )
     insert into media_grants (use, media_id, audience) select 'copy:' || id, id, 'public' from copies
     returning media_id as id`,
    [id, name],
  );
  for (const copy of rows) {
    await mkdir(join(filesOf(site), String(copy.id)));
    await link(join(filesOf(site), String(id), name), join(filesOf(site), String(copy.id), name));
  }
  return rows.map((copy) => copy.id);
}

export async function clips(site: BenchSite): Promise<boolean> {
  const { id, name = "", bytes } = await postClip(site);
  const cases = { "One clip": [id], [`${MANY} clips in turn`]: await copiesOf(site, id, name) };
  const location = `location ~ ^/api/media/(\\d+)/files/(.+)$ { alias ${filesOf(site)}/$1/$2; }`;

  return withNginx(site, location, async (nginx) => {
    const verdicts = [];
    for (const [label, ids] of Object.entries(cases)) {
      const requests = Array.from({ length: GUESTS }, (_, guest) =>
        httpRequest(site.origin, `/api/media/${ids[guest % ids.length]}/files/${name}`, {
          address: addressOf(guest),
        }),
      );
      const from = (origin: string) => () => rateOf(origin, requests, CONNECTIONS, 2);
      await from(site.origin)();
      const { rate, baseline, share } = await inTurns(from(site.origin), from(nginx.origin));
      const figure = `${label} of ${whole(Number(bytes) / 1024)} KB: ${whole(rate)} a second, ${percent(share)} of nginx's ${whole(baseline)}`;
      verdicts.push(report(figure, percent(TARGET), share >= TARGET));
    }
    return verdicts.every(Boolean);
  });
}
