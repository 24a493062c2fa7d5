import { expect, test } from "vitest";
import { MODERATION_LIMITS } from "../../../contract/moderation.ts";
import { refusal, useSite } from "../../testing/index.ts";
import { leave, member, PASSWORD } from "./testing/people.ts";

const site = useSite();
const DAY = 86_400;

function rejoin({ email, username }) {
  const account = { email: email.toUpperCase(), username, name: "Back", birthDate: "1990-01-01" };
  return refusal(site.guest().send("POST", "/api/auth/sign-up/email", { ...account, password: PASSWORD }));
}

async function sweepAfter(days) {
  await site.moveClock(days * DAY);
  await site.runJob("moderation:sweep-records");
}

test("an account deleted under open reports is free to return once they are dismissed", async () => {
  const [user, reporter, moderator] = [
    await member(site),
    await site.user(),
    await site.user({ role: "moderator" }),
  ];
  const { id } = await reporter.post("/api/reports", { kind: "user", id: user.id, reason: "Rude" });
  await leave(user);
  await sweepAfter(0);
  expect(await rejoin(user)).toBe("403 email_barred");
  await moderator.post(`/api/admin/reports/${id}/resolve`, { action: "dismiss" });
  await sweepAfter(0);
  expect(await rejoin(user)).toBe("200 undefined");
});

test("a suspended account's reports and their files outlast it, and bar its email, for the stated time", async () => {
  const [troll, reporter, moderator] = [
    await member(site),
    await site.user(),
    await site.user({ role: "moderator" }),
  ];
  const mediaId = await site.video(troll);
  const post = await troll.post("/api/posts", { content: "A threat", mediaId, mediaType: "video" });
  const reports = [
    await reporter.post("/api/reports", { kind: "post", id: post.id, reason: "Threat" }),
    await reporter.post("/api/reports", { kind: "user", id: troll.id, reason: "Name" }),
  ];
  await moderator.post(`/api/admin/users/${troll.id}/discipline`, {
    action: "suspend",
    reason: "Threats",
    days: 1,
  });
  await leave(troll);
  await sweepAfter(2);

  const poster = async (viewer) => (await viewer.send("GET", post.media.posterUrl)).status;
  expect([await poster(moderator), await poster(reporter)]).toEqual([200, 404]);
  expect((await moderator.get("/api/admin/reports"))[0]).toMatchObject({
    author: { displayName: "Deleted account" },
    evidence: [{ text: "A threat", media: [{ id: mediaId }] }],
    history: [{ reason: "Threats" }],
  });
  for (const { id } of reports) {
    await moderator.post(`/api/admin/reports/${id}/resolve`, {
      action: "suspend",
      alsoRemove: true,
      reason: "Yes",
    });
  }

  await sweepAfter(MODERATION_LIMITS.keptAfterDeletionDays - 3);
  expect(await rejoin(troll)).toBe("403 email_barred");
  await sweepAfter(1);
  for (const table of ["reportCases", "decisions", "barredEmails", "media"]) {
    expect(await site.db.selectFrom(table).selectAll().execute()).toEqual([]);
  }
  expect(
    await site.platform.storage.size(`media/${mediaId}/${post.media.posterUrl.split("/").at(-1)}`),
  ).toBeNull();
  expect(await rejoin(troll)).toBe("200 undefined");
});
