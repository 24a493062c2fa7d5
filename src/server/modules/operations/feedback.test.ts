import { expect, test } from "vitest";
import { refusal, useSite } from "../../testing/index.ts";

const site = useSite();

test("anyone sends feedback, and only admins read it", async () => {
  const [ana, admin] = [await site.user({ role: "moderator" }), await site.user({ role: "admin" })];
  await site.guest().post("/api/feedback", { content: "Love it", page: "/arena" });
  await ana.post("/api/feedback", { content: "Too loud", page: "/battle/1" });
  expect(await refusal(ana.send("POST", "/api/feedback", { content: " " }))).toBe("400 bad_input");
  expect(await refusal(ana.send("GET", "/api/feedback"))).toBe("403 role_required");

  const [newest] = await admin.get("/api/feedback?limit=1");
  expect(newest).toMatchObject({ content: "Too loud", page: "/battle/1", user: { id: ana.id } });
  expect(await admin.get(`/api/feedback?before=${newest.id}`)).toMatchObject([
    { page: "/arena", user: null },
  ]);
});
