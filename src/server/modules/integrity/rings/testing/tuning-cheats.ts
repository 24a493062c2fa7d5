// The cheats that the method was tuned on. Each hides some of its marks, and gives the rival a few votes.
import { DAY, type Kind, MINUTE, OPENING, SECOND, type World } from "./world.ts";

const size = (w: World) => w.whole(15, 120);
const cover = (w: World) => ({ side: w.sideWith(0.88) });
const unused = { pastVotes: [], isActive: false };
const longAgo = (w: World) => OPENING - w.between(100, 200) * DAY;
/** At random moments, as people come. */
const scattered = (w: World, count: number, start = w.early(), over = w.openFor / 3) =>
  w.many(count, () => start + w.between(0, over));

export const TUNING_CHEATS: Record<string, Kind> = {
  "New accounts by hand, on one phone": (w) => {
    const phone = { address: w.newAddress(), device: "phone", agent: w.anyBrowser() };
    return w
      .inTurn(w.whole(8, 40), w.early(), () => w.delay(50 * SECOND, 0.3))
      .map((at) => w.newcomer(at, { ...phone, ...cover(w) }));
  },

  "By hand in private windows, on mobile data": (w) => {
    const agent = w.anyBrowser();
    return w
      .inTurn(w.whole(15, 50), w.early(), () => w.delay(70 * SECOND, 0.3))
      .map((at) => w.newcomer(at, { agent, ...cover(w) }));
  },

  "A guest who keeps clearing cookies": (w) => {
    const phone = { address: w.newAddress(), agent: w.anyBrowser(), isGuest: true };
    return w
      .inTurn(w.whole(15, 80), w.early(), () => w.delay(12 * SECOND, 0.35))
      .map((at) => w.voter({ at, ...phone, ...cover(w) }));
  },

  "A bare script, through proxies": (w) =>
    scattered(w, size(w)).map((at) =>
      w.newcomer(at, { agent: "!script", address: w.newAddress(), ...cover(w) }),
    ),

  "A script with varied browsers, on a timer": (w) => {
    const gap = w.between(2, 20) * SECOND;
    return w
      .inTurn(size(w) + 15, w.early(), () => gap * w.between(0.7, 1.3))
      .map((at) => w.newcomer(at, { address: w.newAddress(), ...cover(w) }));
  },

  "Aliases of one mailbox": (w) =>
    scattered(w, size(w)).map((at) =>
      w.voter({ at, email: `sam+${w.word()}@gmail.com`, ...unused, ...cover(w) }),
    ),

  "Numbered addresses, aged": (w) =>
    scattered(w, size(w)).map((at, index) =>
      w.voter({ at, email: `biafan${index}@outlook.com`, joinedAt: longAgo(w), ...unused, ...cover(w) }),
    ),

  "A batch that a script made months ago": (w) =>
    w
      .inTurn(size(w), longAgo(w), () => w.between(4, 9) * SECOND)
      .map((joinedAt) => w.voter({ joinedAt, address: w.newAddress(), ...unused, ...cover(w) })),

  "An aged list, voted from top to bottom": (w) => {
    const count = size(w);
    const joined = scattered(w, count, longAgo(w), 30 * MINUTE).sort((a, b) => a - b);
    return scattered(w, count)
      .sort((a, b) => a - b)
      .map((at, index) => w.voter({ at, joinedAt: joined[index], ...unused, ...cover(w) }));
  },

  "One headless browser, through proxies, at random moments": (w) =>
    scattered(w, size(w) + 15).map((at) =>
      w.newcomer(at, { agent: "headless", address: w.newAddress(), ...cover(w) }),
    ),

  "A ring for hire, with a history": (w) => {
    const jobs = w.earlier.filter(({ openFor }) => openFor > 15 * MINUTE).slice(0, w.whole(4, 7));
    const starts = jobs.map(({ openFor }) => w.between(0, openFor / 2));
    return scattered(w, size(w), w.early(), 10 * MINUTE).map((at) => {
      const done = jobs.flatMap((job, index) =>
        w.chance(0.95) ? [w.pastVote(job, 1, (starts[index] ?? 0) + w.between(0, 10 * MINUTE))] : [],
      );
      const others = w.earlier
        .filter((battle) => !jobs.includes(battle) && w.chance(0.1))
        .map((battle) => w.pastVote(battle, w.whole(0, 1)));
      return w.voter({
        at,
        joinedAt: OPENING - w.between(100, 600) * DAY,
        pastVotes: [...done, ...others],
        ...cover(w),
      });
    });
  },
};
