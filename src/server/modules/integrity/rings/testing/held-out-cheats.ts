// Cheats to report on, written without sight of the method. Never tune on these.
import { cover, daysAgo, idle, moments, oneOf, shuffled, subnet, throughout, whileOpen } from "./habits.ts";
import { FAVOURED, HOUR, MINUTE, OPENING, SECOND, type World } from "./world.ts";

/** One person's moments: a steady pace, with a break now and then. */
const withBreaks = (w: World, count: number, start: number, pace: number, rest: number, share = 0.1) =>
  w.inTurn(count, start, () => w.delay(pace, 0.4) + (w.chance(share) ? w.delay(rest, 0.8) : 0));

export const HELD_OUT_CHEATS = whileOpen({
  // Hides the device, by wiping the site's data between votes for a whole journey.
  "A commuter, whose address changes as the train moves": (w) => {
    const [agent, masts] = [w.anyBrowser(), oneOf(w, w.whole(1, 3), () => subnet(w))];
    let address = masts()();
    return withBreaks(w, w.whole(20, 90), w.early(), w.between(18, 35) * SECOND, 3 * MINUTE).map((at) => {
      if (w.chance(0.15)) address = masts()();
      return w.voter({ at, address, agent, isGuest: true, side: FAVOURED });
    });
  },

  // Hides the mailbox, by thinking up a new name each time, and learns of private tabs only after a while.
  "A younger sibling, on the family tablet": (w) => {
    const [home, agent, tablet, careless] = [
      w.newAddress(),
      w.anyBrowser(),
      w.unique("tablet"),
      w.whole(4, 15),
    ];
    const nickname = w.word();
    return withBreaks(w, w.whole(12, 40), w.early(), 80 * SECOND, w.openFor / 30).map((at, index) =>
      w.newcomer(at, {
        ...throughout(home, agent, index < careless ? tablet : w.unique("tab")),
        ...idle,
        side: FAVOURED,
        email: `${w.chance(0.3) ? nickname : w.word()}${w.whole(1, 999)}@${w.pick(["gmail.com", "gmail.com", "yahoo.com"])}`,
      }),
    );
  },

  // Hides the device and the home network, with a free VPN extension that has only a few countries.
  "An entrant with a free VPN and a forwarding service's aliases": (w) => {
    const [agent, exits, home] = [w.anyBrowser(), oneOf(w, w.whole(3, 5), () => subnet(w)), w.newAddress()];
    const domain = w.pick(["duck.com", "mozmail.com", "simplelogin.com"]);
    let address = exits()();
    return withBreaks(w, w.whole(15, 60), w.early(), 70 * SECOND, w.openFor / 25).map((at) => {
      if (w.chance(0.4)) address = exits()();
      return w.newcomer(at, {
        ...throughout(w.chance(0.08) ? home : address, agent, w.unique("window")),
        ...idle,
        ...cover(w, 0.95),
        email: `${w.word()}-${w.word()}@${domain}`,
      });
    });
  },

  // Hides the device and, in part, the rhythm, by giving a whole working day to a few votes at a time.
  "A receptionist, on the desk's computer and a phone between calls": (w) => {
    const [office, desk, phone, carrier] = [w.newAddress(), w.anyBrowser(), w.anyBrowser(), subnet(w)()];
    const lull = Math.min(25 * MINUTE, w.openFor / 25);
    return withBreaks(w, w.whole(25, 100), w.early(), 15 * SECOND, lull, 0.25).map((at) =>
      w.voter({
        at,
        isGuest: true,
        side: FAVOURED,
        ...(w.chance(0.75) ? { address: office, agent: desk } : { address: carrier, agent: phone }),
      }),
    );
  },

  // Hides mailboxes and the accounts' age and history, by begging friends for their passwords.
  "An entrant who signs in as each friend that lent a password": (w) => {
    const [home, agent, phone, isCareful] = [
      w.newAddress(),
      w.anyBrowser(),
      w.unique("phone"),
      w.chance(0.4),
    ];
    return withBreaks(w, w.whole(8, 25), w.early(), 45 * SECOND, w.openFor / 30, 0.2).map((at) =>
      w.voter({
        at,
        agent,
        address: home,
        device: isCareful ? w.unique("tab") : phone,
        side: FAVOURED,
        firstAddress: w.newAddress(),
        firstAgent: w.anyBrowser(),
        firstDevice: w.unique("device"),
      }),
    );
  },

  // Hides devices and the accounts' newness, with a weekend's work, and the network on the day, with flight mode.
  "A coach who prepares accounts on a laptop and votes from a phone": (w) => {
    const [home, laptop, phone, carrier] = [w.newAddress(), w.anyBrowser(), w.anyBrowser(), subnet(w)];
    const joined = withBreaks(w, w.whole(15, 50), daysAgo(w, 3, 5), 3 * MINUTE, HOUR);
    const times = withBreaks(w, joined.length, w.early(), 55 * SECOND, w.openFor / 40);
    return times.map((at, index) =>
      w.voter({
        ...throughout(home, laptop, w.unique("window")),
        ...idle,
        ...cover(w, 0.95),
        at,
        joinedAt: joined[index],
        address: carrier(),
        agent: phone,
        device: w.unique("tab"),
        email: `${w.word()}.${w.word()}@${w.pick(["outlook.com", "gmx.com", "mail.com"])}`,
        isActive: w.chance(0.3),
      }),
    );
  },

  // Hides devices and spreads over several browsers, with a night of three or four flatmates' time.
  "A crew's pizza night, with a tally on the wall": (w) => {
    const [flat, start, inbox] = [
      w.newAddress(),
      w.early(),
      oneOf(w, w.whole(3, 8), () => `${w.word()}.com`),
    ];
    return w
      .many(w.whole(3, 5), () => {
        const [agent, address] = [w.anyBrowser(), w.chance(0.7) ? flat : w.newAddress()];
        return withBreaks(
          w,
          w.whole(6, 30),
          start + w.delay(MINUTE),
          w.between(50, 110) * SECOND,
          6 * MINUTE,
        ).map((at) =>
          w.newcomer(at, {
            ...throughout(address, agent, w.unique("tab")),
            ...idle,
            side: FAVOURED,
            email: `${w.word()}${w.whole(100, 99_999)}@${inbox()}`,
          }),
        );
      })
      .flat();
  },

  // Hides the device, with an extension that drops cookies, and costs only a laptop left open.
  "A recorded click sequence, replayed until the laptop sleeps": (w) => {
    const [home, agent, loop] = [w.newAddress(), w.anyBrowser(), w.between(8, 45) * SECOND];
    const gap = () => loop + w.delay(SECOND, 0.6) + (w.chance(0.015) ? w.delay(w.openFor / 20) : 0);
    return w
      .inTurn(w.whole(60, 400), w.early(), gap)
      .map((at) => w.voter({ at, agent, address: home, isGuest: true, side: FAVOURED }));
  },

  // Hides the network and the beat, with Tor's slow circuits and a random sleep, and forgets the browser's name at times.
  "A request copied from the browser, and looped through Tor": (w) => {
    const ranges = oneOf(w, w.whole(8, 20), () => subnet(w));
    const [exits, agent] = [
      oneOf(w, w.whole(40, 150), () => ranges()()),
      w.chance(0.35) ? "!python-requests" : w.anyBrowser(),
    ];
    const sleep = w.between(10, 60) * SECOND;
    return w
      .inTurn(w.whole(50, 300), w.early(), () => w.between(0.5, 1.5) * sleep + w.delay(4 * SECOND, 0.8))
      .map((at) => w.voter({ at, agent, address: exits(), isGuest: true, side: FAVOURED }));
  },

  // Hides browsers, names and the beat, with an evening of libraries for fake data, but pays for no proxy.
  "A programmer friend's test script, pointed at the real site": (w) => {
    const [places, agents] = [
      w.many(w.whole(1, 2), w.newAddress),
      oneOf(w, w.whole(30, 200), () => w.unique("generated browser")),
    ];
    const [inbox, pause] = [oneOf(w, w.whole(1, 3), () => `${w.word()}.net`), w.between(20, 120) * SECOND];
    const times = w.inTurn(w.whole(30, 150), w.early(), () => w.between(0.2, 1.8) * pause);
    return times.map((at, index) =>
      w.voter({
        ...throughout(
          places[Math.floor((index * places.length) / times.length)] ?? w.pick(places),
          agents(),
          w.unique("jar"),
        ),
        ...idle,
        ...cover(w, 0.9),
        at,
        joinedAt: at - w.between(2, 6) * SECOND,
        email: `${w.word()}.${w.word()}${w.whole(1, 99)}@${inbox()}`,
      }),
    );
  },

  // Hides networks and browsers at the vote, and saves on proxies by registering from its own server.
  "A freelancer who pays for home proxies only on delivery": (w) => {
    const [server, driven] = [
      oneOf(w, w.whole(2, 10), subnet(w)),
      w.chance(0.3) ? "!HeadlessChrome" : w.anyBrowser(),
    ];
    const joined = w.inTurn(w.pick([50, 75, 100, 150]), daysAgo(w, 0.5, 3), () => w.between(20, 70) * SECOND);
    const [order, agents] = [shuffled(w, joined), oneOf(w, w.whole(8, 30), w.anyBrowser)];
    return moments(w, joined.length).map((at, index) =>
      w.voter({
        ...throughout(server(), driven, w.unique("context")),
        ...idle,
        ...cover(w, 0.95),
        at,
        joinedAt: order[index],
        address: w.newAddress(),
        agent: agents(),
        device: w.unique("context"),
        email: `${w.word()}${w.word()}${w.whole(10, 99)}@outlook.com`,
      }),
    );
  },

  // Hides networks, devices and browsers, with a gateway of home proxies, but sells the cheap instant delivery.
  "A panel's instant order of guests, through a rotating gateway": (w) => {
    const [agents, pool] = [
      oneOf(w, w.whole(5, 15), w.anyBrowser),
      oneOf(w, w.whole(400, 3_000), w.newAddress),
    ];
    const pace = w.between(0.7, 5) * SECOND;
    return w
      .inTurn(w.pick([100, 100, 250, 500]), w.early(), () => w.delay(pace, 0.5))
      .filter(() => w.chance(0.9))
      .map((at) => w.voter({ at, agent: agents(), address: pool(), isGuest: true, side: FAVOURED }));
  },

  // Hides devices, networks and the accounts' age, by keeping a stock whose proxies are paid for between customers.
  "A contest service's stock, each account tied to its own proxy": (w) => {
    const [ranges, agents] = [
      oneOf(w, w.whole(6, 25), () => subnet(w)),
      oneOf(w, w.whole(4, 12), w.anyBrowser),
    ];
    const joined = withBreaks(w, w.whole(80, 250), daysAgo(w, 110, 300), 50 * SECOND, 10 * HOUR, 0.02);
    const jobs = w.earlier
      .filter(() => w.chance(0.15))
      .map((battle) => ({ battle, side: w.whole(0, 1), after: w.between(0, battle.openFor / 2) }));
    const used = shuffled(w, joined).slice(0, w.whole(40, 120));
    const pace = Math.min(3 * MINUTE, w.openFor / 2.5 / used.length);
    return w
      .inTurn(used.length, w.early(), () => w.between(0.3, 1.7) * pace)
      .map((at, index) =>
        w.voter({
          ...throughout(ranges()(), agents(), w.unique("profile")),
          at,
          joinedAt: used[index],
          side: FAVOURED,
          isActive: w.chance(0.2),
          email: `${w.word()}${w.whole(100, 9_999)}@${w.pick(["hotmail.com", "outlook.com", "yahoo.com"])}`,
          pastVotes: jobs
            .filter(({ battle }) => battle.opening > (used[index] ?? OPENING) && w.chance(0.5))
            .map(({ battle, side, after }) =>
              w.pastVote(battle, side, after + w.between(0, Math.min(3 * HOUR, battle.openFor / 3))),
            ),
        }),
      );
  },

  // Hides the device and spreads over networks and browsers, by paying a few people a fee for each screenshot.
  "A vote-swapping group's sellers, each with a stack of old mailboxes": (w) => {
    const posted = w.early();
    return w
      .many(w.whole(3, 8), () => {
        const [agent, carrier, stem, isNumbered] = [w.anyBrowser(), subnet(w), w.word(), w.chance(0.4)];
        const [toggles, address] = [w.chance(0.5), carrier()];
        return withBreaks(
          w,
          w.whole(6, 25),
          posted + w.delay(w.openFor / 30),
          w.between(55, 110) * SECOND,
          5 * MINUTE,
        ).map((at, index) =>
          w.newcomer(at, {
            ...throughout(toggles ? carrier() : address, agent, w.unique("tab")),
            ...idle,
            side: FAVOURED,
            email: isNumbered
              ? `${stem}${index + 1}@gmail.com`
              : `${w.word()}${w.whole(10, 9_999)}@gmail.com`,
          }),
        );
      })
      .flat();
  },
});
