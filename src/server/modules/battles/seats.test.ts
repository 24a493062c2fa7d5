import { expect, test } from "vitest";
import { idsAt, refusal, useSite } from "../../testing/index.ts";
import { Stage } from "./testing/stage.ts";

const site = useSite();

test("a host's block keeps someone out of their battles and tournaments, and they can ask before uploading", async () => {
  const { host, ana, ben, path } = await Stage.open(site);
  const { id } = await host.post("/api/tournaments", {
    title: "Cup",
    arena: "dance",
    size: 4,
    admission: "link",
  });
  await host.post(`/api/users/${ana.id}/block`);
  const clip = { mediaId: await site.video(ana) };
  expect(await refusal(ana.send("GET", `${path}/seat`))).toBe("403 blocked");
  expect(await refusal(ana.send("POST", `${path}/entries`, clip))).toBe("403 blocked");
  expect(await refusal(ana.send("POST", `/api/tournaments/${id}/entries`, clip))).toBe("403 blocked");
  expect(await ben.get(`${path}/seat`)).toEqual({ isOpen: true });
});

test("a cancelled battle stays among its host's own, and in nobody else's view of them", async () => {
  const { host, ana, id, path } = await Stage.open(site);
  await host.post(`${path}/cancel`);
  expect(await idsAt(host, `/api/battles?userId=${host.id}`)).toEqual([id]);
  expect(await idsAt(ana, `/api/battles?userId=${host.id}`)).toEqual([]);
});
