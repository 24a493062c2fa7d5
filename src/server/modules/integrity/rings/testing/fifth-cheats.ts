// A fifth set to tune on, written without sight of the method.
import {
  calledBefore,
  cover,
  daysAgo,
  idle,
  moments,
  oneOf,
  shuffled,
  sittings,
  subnet,
  throughout,
  whileOpen,
} from "./habits.ts";
import { DAY, FAVOURED, HOUR, MINUTE, OPENING, SECOND } from "./world.ts";

export const FIFTH_CHEATS = whileOpen({
  // Hides the device and varies the browser, by installing every free browser and wiping each in turn.
  "A teenager who goes round the phone's browsers": (w) => {
    const [home, apps] = [w.newAddress(), w.many(w.whole(3, 6), w.anyBrowser)];
    let turn = 0;
    return w
      .inTurn(w.whole(20, 90), w.early(), () =>
        ++turn % apps.length === 0 ? w.delay(50 * SECOND, 0.8) : w.delay(11 * SECOND, 0.35),
      )
      .map((at, index) =>
        w.voter({ at, address: home, agent: apps[index % apps.length], isGuest: true, side: FAVOURED }),
      );
  },

  // Hides the device and the mailbox, with private windows and two evenings spent opening real mailboxes.
  "A couple who race each other from the sofa": (w) => {
    const [home, start] = [w.newAddress(), w.early()];
    return w
      .many(2, () => {
        const [agent, pace] = [w.anyBrowser(), w.between(50, 110) * SECOND];
        const [address, provider] = [
          w.chance(0.7) ? home : w.newAddress(),
          w.pick(["gmx.com", "outlook.com"]),
        ];
        return w
          .inTurn(w.whole(8, 25), start, () => w.delay(pace, 0.45))
          .map((at) =>
            w.newcomer(at, {
              ...throughout(address, agent, w.unique("window")),
              ...idle,
              side: FAVOURED,
              email: `${w.word()}${w.whole(1, 99)}@${provider}`,
            }),
          );
      })
      .flat();
  },

  // Hides the device and the home network, by restarting the router and waiting for a new address.
  "An entrant who restarts the router every few accounts": (w) => {
    const [provider, agent, name] = [oneOf(w, w.whole(1, 3), () => subnet(w)), w.anyBrowser(), w.word()];
    let free = w.early();
    return w
      .many(w.whole(5, 14), () => {
        const address = provider()();
        const times = w.inTurn(w.whole(2, 5), free, () => w.delay(55 * SECOND, 0.35));
        free = Math.max(...times) + w.delay(3 * MINUTE, 0.3);
        return times.map((at) =>
          w.newcomer(at, {
            ...throughout(address, agent, w.unique("window")),
            ...idle,
            ...cover(w, 0.97),
            email: w.chance(0.3) ? `${name}${w.whole(1, 999)}@yahoo.com` : w.anyEmail(),
          }),
        );
      })
      .flat();
  },

  // Hides the device and the beat, with ten minutes spent on a snippet that drops cookies and pauses at random.
  "A loop pasted into the browser's console": (w) => {
    const [agent, exit] = [w.anyBrowser(), oneOf(w, w.whole(1, 3), w.newAddress)];
    let free = OPENING;
    return moments(w, w.whole(2, 4), OPENING, w.openFor * 0.7).flatMap((start) => {
      const [address, pause] = [exit(), w.between(2, 20) * SECOND];
      const times = w.inTurn(w.whole(20, 120), Math.max(start, free), () => pause * w.between(0.5, 1.5));
      free = Math.max(...times) + MINUTE;
      return times.map((at) => w.voter({ at, address, agent, isGuest: true, side: FAVOURED }));
    });
  },

  // Hides the device and the home network, by walking along a computer room after class.
  "A pupil who works down a row of school computers": (w) => {
    const [school, image] = [w.newAddress(), w.anyBrowser()];
    const [desks, inbox] = [
      w.many(w.whole(8, 24), () => w.unique("desk")),
      w.pick(["yopmail.com", "maildrop.cc"]),
    ];
    return w
      .inTurn(w.whole(14, 45), w.early(), () => w.delay(70 * SECOND, 0.35))
      .map((at, index) =>
        w.newcomer(at, {
          ...throughout(school, image, desks[index % desks.length] ?? image),
          ...idle,
          side: FAVOURED,
          email: `${w.word()}@${inbox}`,
        }),
      );
  },

  // Hides the voting network and the accounts' age, with a weekend's preparation and a VPN's fee.
  "A band's spreadsheet of accounts, shared out among its members": (w) => {
    const [studio, laptop, band] = [w.newAddress(), w.anyBrowser(), w.word()];
    const [members, share, agreed] = [w.whole(3, 5), w.whole(6, 14), w.early()];
    const joined = w.inTurn(members * share, daysAgo(w, 3, 25), () => w.delay(100 * SECOND, 0.5));
    return w
      .many(members, (member) => {
        const [agent, exit] = [w.anyBrowser(), oneOf(w, w.whole(1, 4), w.newAddress)];
        return w
          .inTurn(share, agreed + w.delay(w.openFor / 12), () => w.delay(40 * SECOND, 0.4))
          .map((at, row) =>
            w.voter({
              ...throughout(studio, laptop, w.unique("window")),
              ...{ at, agent, address: exit(), device: w.unique("window") },
              side: FAVOURED,
              joinedAt: joined[member * share + row],
              email: w.chance(0.2) ? `${band}.${w.word()}@gmail.com` : w.anyEmail(),
              pastVotes: [],
              isActive: w.chance(0.3),
            }),
          );
      })
      .flat();
  },

  // Hides the device and the mailbox, with an app that clones the browser and a free forwarding service.
  "Cloned apps on one phone, kept for every battle": (w) => {
    const [home, carrier, agent] = [w.newAddress(), subnet(w), w.anyBrowser()];
    const joined = w.inTurn(w.whole(10, 30), daysAgo(w, 25, 90), () =>
      w.chance(0.15) ? w.delay(12 * HOUR, 0.4) : w.delay(3 * MINUTE, 0.4),
    );
    const calls = w.earlier
      .slice(0, 6)
      .filter((_, index) => index === 0 || w.chance(0.5))
      .map((battle) => ({ battle, after: w.between(0, battle.openFor / 4) }));
    const address = w.chance(0.5) ? home : carrier();
    return w
      .inTurn(joined.length, w.early(), () => w.delay(18 * SECOND, 0.4))
      .map((at, index) => {
        const joinedAt = joined[index] ?? 0;
        return w.voter({
          ...throughout(home, agent, w.unique("clone")),
          ...{ at, address, joinedAt },
          side: FAVOURED,
          email: `${w.word()}@duck.com`,
          pastVotes: calls
            .filter(({ battle }) => battle.opening > joinedAt && w.chance(0.9))
            .map(({ battle, after }) => w.pastVote(battle, 0, after + (index + w.random()) * 20 * SECOND)),
          isActive: w.chance(0.4),
        });
      });
  },

  // Hides the device and the network, with a free VPN extension that has few servers.
  "A fan who votes as a guest in every advert break": (w) => {
    const [agent, servers] = [w.anyBrowser(), oneOf(w, w.whole(3, 5), () => subnet(w))];
    let free = OPENING;
    return moments(w, w.whole(4, 10), OPENING, w.openFor * 0.9).flatMap((start) => {
      const times = w.inTurn(w.whole(4, 12), Math.max(start, free), () => w.delay(24 * SECOND, 0.45));
      free = Math.max(...times);
      return times.map((at) =>
        w.voter({ at, agent, address: servers()(), isGuest: true, ...cover(w, 0.97) }),
      );
    });
  },

  // Hides networks and mailboxes, with a trial of a proxy service and a library of made-up names.
  "A chatbot's script, whose browser is named only after a trial run": (w) => {
    const [home, proxies] = [w.newAddress(), oneOf(w, 10, w.newAddress)];
    const [trial, agent, pause] = [w.whole(3, 12), w.unique("copied"), w.between(4, 20) * SECOND];
    const first = w.inTurn(trial, w.early(), () => w.delay(SECOND, 0.3));
    const rest = w.inTurn(w.whole(40, 220), Math.max(...first) + w.delay(w.openFor / 15, 0.5), () =>
      w.between(pause / 2, pause * 1.5),
    );
    return [...first, ...rest].map((at, index) =>
      w.voter({
        ...(index < trial
          ? throughout(home, "!python-requests", w.unique("jar"))
          : throughout(proxies(), agent, w.unique("jar"))),
        ...idle,
        at,
        side: FAVOURED,
        joinedAt: at - w.between(200, 500),
        email: `${w.word()}.${w.word()}${w.whole(10, 99)}@${w.pick(["gmail.com", "yahoo.com", "outlook.com"])}`,
      }),
    );
  },

  // Hides networks, browsers and devices, with a rented mobile proxy that changes address every few minutes.
  "A freelancer's driven browser, behind a mobile proxy": (w) => {
    const [carrier, agents] = [
      oneOf(w, w.whole(2, 5), () => subnet(w)),
      oneOf(w, w.whole(8, 25), w.anyBrowser),
    ];
    const [start, lease, solving] = [w.early(), w.pick([2, 5, 10]) * MINUTE, w.between(20, 50) * SECOND];
    const [addresses, domain] = [
      w.many(100, () => carrier()()),
      oneOf(w, w.whole(3, 8), () => `${w.word()}.shop`),
    ];
    return w
      .inTurn(w.whole(50, 200), start, () => 10 * SECOND + w.delay(solving, 0.3))
      .map((at) =>
        w.voter({
          ...throughout(
            addresses[Math.floor((at - start) / lease) % 100] ?? "",
            agents(),
            w.unique("context"),
          ),
          ...idle,
          ...cover(w, 0.92),
          at,
          joinedAt: at - w.between(3, 7) * SECOND,
          email: `${w.word()}${w.word()}@${domain()}`,
        }),
      );
  },

  // Hides networks and the voting rhythm, with proxies paid by the gigabyte and a watch on the score.
  "A service that guarantees the lead, from a day-old batch": (w, honest = []) => {
    const against = honest.filter(({ side, at }) => side !== FAVOURED && at >= OPENING);
    const [servers, maker] = [oneOf(w, w.whole(2, 6), w.newAddress), w.anyBrowser()];
    const agents = oneOf(w, w.whole(3, 8), w.anyBrowser);
    const joined = w.inTurn(w.whole(40, 200), daysAgo(w, 1, 3), () => w.delay(25 * SECOND, 0.5));
    return shuffled(w, joined).map((joinedAt) =>
      w.voter({
        ...throughout(servers(), maker, w.unique("jar")),
        ...idle,
        at: (against.length > 10 ? w.pick(against).at : w.early()) + w.delay(w.openFor / 60),
        address: w.newAddress(),
        agent: agents(),
        side: FAVOURED,
        joinedAt,
        email: `${w.word()}${w.whole(100, 9_999)}@${w.pick(["outlook.com", "hotmail.com"])}`,
      }),
    );
  },

  // Hides the single device and network, by paying cents a vote to workers, who each claim the task many times.
  "A task board's workers, each claiming several rewards": (w) => {
    const posted = w.early();
    return w
      .many(w.whole(8, 28), () => {
        const [address, agent, phone] = [w.newAddress(), w.anyBrowser(), w.unique("phone")];
        const [name, isCareful] = [w.word(), w.chance(0.5)];
        return w
          .inTurn(w.whole(3, 9), posted + w.delay(w.openFor / 25), () => w.delay(80 * SECOND, 0.35))
          .map((at, index) =>
            w.newcomer(at, {
              ...throughout(address, agent, isCareful ? w.unique("window") : phone),
              ...idle,
              side: FAVOURED,
              email: w.chance(0.6) ? `${name}${index + 1}${w.whole(0, 99)}@gmail.com` : w.anyEmail(),
            }),
          );
      })
      .flat();
  },

  // Hides the accounts' age, idleness and browsers, by keeping a stock that also sells likes, on rented proxies.
  "A reseller of likes, who delivers votes in hourly lots": (w) => {
    const [lot, lots] = [w.whole(10, 35), w.whole(3, 7)];
    const history = calledBefore(w, w.whole(4, 12), w.between(0.2, 0.5), 0.98, () =>
      w.between(0, 6 * MINUTE),
    );
    const [range, agents] = [
      oneOf(w, w.whole(4, 12), () => subnet(w)),
      oneOf(w, w.whole(10, 30), w.anyBrowser),
    ];
    const joined = shuffled(
      w,
      sittings(w, lot * lots, daysAgo(w, 120, 500), 60 * DAY, () => w.delay(40 * SECOND, 0.5)),
    );
    const [start, every] = [w.early(), Math.min(HOUR, w.openFor / 10)];
    return w
      .many(lots, (index) => w.inTurn(lot, start + index * every, () => w.delay(3 * SECOND, 0.6)))
      .flat()
      .map((at, index) =>
        w.voter({
          ...throughout(range()(), agents(), w.unique("jar")),
          at,
          side: FAVOURED,
          joinedAt: joined[index],
          email: `${w.word()}.${w.word()}.${w.whole(70, 99)}@${w.pick(["gmx.com", "mail.com", "inbox.lv"])}`,
          pastVotes: history(joined[index] ?? 0),
          isActive: w.chance(0.9),
        }),
      );
  },

  // Hides the address and the device, with a few cents of cloud functions, each of which starts on a new machine.
  "A developer's cloud functions, in the closing minutes": (w) => {
    const region = oneOf(w, w.whole(10, 40), () => subnet(w));
    const agents = w.chance(0.4) ? () => "!HeadlessChrome" : oneOf(w, w.whole(3, 6), w.anyBrowser);
    const [over, count] = [w.between(2, 10) * MINUTE, w.whole(50, 400)];
    return moments(w, count, OPENING + w.openFor - over - 20 * SECOND, over).map((at) =>
      w.voter({ at, address: region()(), agent: agents(), isGuest: true, ...cover(w, 0.9) }),
    );
  },
});
