// First votes from browsers that the site has never seen, beside members' votes.
import { castAll, openPages } from "../tools/casting.ts";
import { prepareBattles, seedFans } from "../tools/crowd.ts";
import { percent, report, whole } from "../tools/report.ts";
import type { BenchSite } from "../tools/site.ts";

const VOTERS = 30_000;
const TURNS = 3;

export async function guestVotes(site: BenchSite): Promise<boolean> {
  const [newBattle, members] = [await prepareBattles(site), await seedFans(site, VOTERS)];
  const guests = members.map((fan) => ({ ...fan, cookie: "" }));
  await openPages(site, members);
  const takeTurn = async () => ({
    members: (await castAll(site, await newBattle(), members)).rate,
    guests: (await castAll(site, await newBattle("anyone"), guests)).rate,
  });

  // The first turn compiles the code. The rest alternate, because a shared machine's speed drifts.
  await takeTurn();
  const total = { members: 0, guests: 0 };
  for (let turn = 0; turn < TURNS; turn++) {
    const rates = await takeTurn();
    total.members += rates.members;
    total.guests += rates.guests;
  }
  const share = total.guests / total.members;
  return report(
    `Guests' votes: ${whole(total.guests / TURNS)} a second, ${percent(share)} of members'`,
    "90%",
    share >= 0.9,
  );
}
