// Accounts and clips, written straight into the site: signing up and encoding are slow by design.
import sharp from "sharp";
import { addReadyVideo } from "../../src/demo/seed/ready-media.ts";
import { startSession } from "../../src/demo/sessions.ts";
import type { Platform } from "../../src/server/platform/platform.ts";

export interface Person {
  id: number;
  cookie: string;
}

let serial = 0;

async function addPerson(platform: Platform): Promise<Person> {
  const username = `fan${++serial}`;
  const { id } = await platform.db
    .insertInto("users")
    .values({ username, name: username, email: `${username}@example.com`, birthDate: "1995-04-02" })
    .returning("id")
    .executeTakeFirstOrThrow();
  const [cookie = ""] = (await startSession(platform, id)).split(";");
  return { id, cookie };
}

export const addPeople = (platform: Platform, count: number) =>
  Promise.all(Array.from({ length: count }, () => addPerson(platform)));

export async function addClip(platform: Platform, owner: Person): Promise<number> {
  const size = { width: 90, height: 160 };
  const poster = await sharp({ create: { ...size, channels: 3, background: "teal" } })
    .jpeg()
    .toBuffer();
  return addReadyVideo(platform, { ownerId: owner.id, poster, ...size, durationSeconds: 5 });
}
