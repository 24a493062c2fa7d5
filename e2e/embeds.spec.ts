import { createServer } from "node:http";
import { DESKTOP, expect, test } from "./support/test.ts";

test("a bracket that is pasted into another site follows the tournament", async ({
  site,
  signUp,
  openBrowser,
}) => {
  const page = await openBrowser(DESKTOP);
  const [clip, host, ...entrants] = await Promise.all([
    site.clip(),
    signUp("Hana Host"),
    ...["Ana Ruiz", "Ben Ito", "Cleo Park"].map((name) => signUp(name)),
  ]);
  const { id } = await host.post("/api/tournaments", { title: "City open", arena: "dance", size: 4 });
  for (const entrant of entrants)
    await entrant.post(`/api/tournaments/${id}/entries`, { mediaId: await entrant.upload(clip) });

  await page.goto(`/tournaments/${id}`);
  await page.getByRole("button", { name: "More about this tournament" }).click();
  await page.getByRole("menuitem", { name: "Post or embed" }).click();
  const snippet = await page.getByRole("dialog").locator("code").textContent();
  const download = page.waitForEvent("download");
  await page.getByRole("link", { name: "Save the picture" }).click();
  expect((await download).suggestedFilename()).toBe(`tournament-${id}.jpg`);

  const blog = createServer((_request, response) =>
    response.setHeader("content-type", "text/html").end(snippet),
  );
  await new Promise((resolve) => blog.listen(0, "127.0.0.1", resolve));
  try {
    await page.goto(`http://127.0.0.1:${blog.address().port}`);
    const embed = page.frameLocator("iframe");
    await expect(embed.getByRole("heading", { name: "Entrants" })).toBeVisible();
    await host.post(`/api/tournaments/${id}/start`);
    await expect(embed.getByRole("link", { name: /LIVE/ })).toHaveAttribute("href", /^\/battle\/\d+$/);
  } finally {
    blog.closeAllConnections();
    blog.close();
  }
});
