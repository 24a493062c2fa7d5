import fc from "fast-check";
import { expect, test } from "vitest";
import { useSite } from "../../testing/index.ts";
import { walk } from "../../testing/paging.ts";

const site = useSite();
const READ_TIMES = [null, new Date("2026-01-01"), new Date("2026-01-02")];

const tell = (star, notices) =>
  site.db
    .insertInto("notifications")
    .values(
      notices.map(({ actor, group, readAt }, place) => ({
        ...{ userId: star.id, actorId: actor.id, groupKey: `follow:${group}`, readAt, shown: true },
        ...{ kind: "follow", subject: `user:${star.id}`, source: `notice:${place}`, title: "Followed" },
      })),
    )
    .returning("id")
    .execute();

test("however groups are interleaved, each comes once, at its newest readable notification", async () => {
  const fans = await site.users(4);
  const notice = fc.record({
    actor: fc.constantFrom(...fans),
    group: fc.nat(4),
    readAt: fc.constantFrom(...READ_TIMES),
  });
  async function check(notices, limit) {
    const star = await site.user();
    await star.post(`/api/users/${fans[0].id}/mute`);
    const ids = await tell(star, notices);
    const groups = new Map();
    for (const [place, { actor, group, readAt }] of [...notices.entries()].reverse()) {
      if (actor === fans[0]) continue;
      const known = groups.get(`${group} ${readAt}`) ?? {
        id: ids[place].id,
        isRead: !!readAt,
        actors: new Set(),
      };
      groups.set(`${group} ${readAt}`, { ...known, actors: known.actors.add(actor) });
    }
    const expected = [...groups.values()].map(({ actors, ...group }) => ({
      ...group,
      actorCount: actors.size,
    }));
    expect(await walk(star, "/api/notifications", limit)).toMatchObject(expected);
    expect(await star.get(`/api/notifications?offset=2&limit=${limit}`)).toMatchObject(
      expected.slice(2, 2 + limit),
    );
    expect((await star.get("/api/notifications/unread")).count).toBe(
      expected.filter(({ isRead }) => !isRead).length,
    );
  }
  const inbox = fc.array(notice, { minLength: 1, maxLength: 40, size: "max" });
  await fc.assert(fc.asyncProperty(inbox, fc.integer({ min: 1, max: 5 }), check), { seed: 7, numRuns: 15 });
});

test("a very large group counts each person once, and nobody who is muted", async () => {
  const [star, ...fans] = await site.users(4);
  const notices = Array.from({ length: 450 }, (_, place) => ({
    actor: fans[place === 0 ? 2 : place % 2],
    group: 1,
    readAt: null,
  }));
  await tell(star, notices);
  expect(await star.get("/api/notifications")).toMatchObject([{ actorCount: 3 }]);
  await star.post(`/api/users/${fans[2].id}/mute`);
  expect(await star.get("/api/notifications")).toMatchObject([{ actorCount: 2 }]);
});
