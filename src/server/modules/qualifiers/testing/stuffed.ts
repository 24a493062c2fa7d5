// A crowd's qualifier that a script has voted in, for tests.
import { cupsOn } from "../../tournaments/testing/cup.ts";
import { newReceipt } from "../../voting/index.ts";

const CHROME = { "user-agent": "Mozilla/5.0 (Linux; Android 10; K) Chrome/140.0.0.0 Mobile Safari/537.36" };
const TWO_GO_THROUGH = [{ format: "qualifier", advance: 2 }, { format: "knockout" }];

/** Three fans like Ana best and Cy least, and a script's eight accounts keep to `ringOrder`. Judging is still open. */
export async function stuffedQualifier(
  site,
  { ringOrder = "ana cy ben", stages = TWO_GO_THROUGH, roles = {}, cast: given = {} } = {},
) {
  const cast = {};
  for (const name of ["host", "ana", "ben", "cy"])
    cast[name] = given[name] ?? (await site.user({ role: roles[name] ?? "user" }));
  const cup = await cupsOn(site).open(cast.host, { size: 50, stages }, [cast.ana, cast.ben, cast.cy]);
  await cast.host.post(`${cup.path}/start`);

  async function judge(voter, order, headers) {
    const liked = order.split(" ").map((name) => cast[name].id);
    for (let pair = await voter.get(`${cup.path}/pair`); pair; ) {
      const winnerUserId = liked.find((id) => pair.entries.some(({ userId }) => userId === id));
      pair = (await voter.post(`${cup.path}/pair`, { id: pair.id, winnerUserId, withNext: true }, headers))
        .next;
    }
  }
  for (let n = 0; n < 3; n++) {
    const email = `${newReceipt().replace(/\W|\d/g, "")}@gmail.com`;
    await judge(await site.user({ createdAt: new Date(2020, n), email }), "ana ben cy", CHROME);
  }
  const ring = (await site.users(8)).sort((a, b) => a.id - b.id);
  for (const account of ring) await judge(account, ringOrder);
  return { ...cup, ...cast, ring };
}
