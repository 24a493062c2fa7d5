import { expect, test } from "vitest";
import { useSite } from "../../testing/index.ts";
import { createFileCheck } from "./file-access.ts";

const site = useSite();

test("people who ask for one private file at the same moment each get their own answer", async () => {
  const [owner, stranger] = await site.users(2);
  const id = await site.video(owner);
  const name = (await owner.get(`/api/media/${id}`)).url.split("/").at(-1);
  const check = createFileCheck(site.db);
  const askers = [owner, stranger, null, owner, stranger, owner];
  const answers = await Promise.all(
    askers.map((asker) => check(asker && { id: asker.id, role: "user" }, id, name)),
  );
  expect(answers.map(Boolean)).toEqual(askers.map((asker) => asker === owner));
});
