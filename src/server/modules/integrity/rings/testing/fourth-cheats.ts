// A fourth set to tune on, written without sight of the method.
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

export const FOURTH_CHEATS = whileOpen({
  // Hides the mailboxes and the single device, by borrowing whatever is in the house.
  "A parent, on every screen in the house": (w) => {
    const [home, surname] = [w.newAddress(), w.word()];
    const screen = oneOf(w, w.whole(3, 5), () => throughout(home, w.anyBrowser(), w.unique("screen")));
    return sittings(w, w.whole(12, 40), OPENING, w.openFor * 0.7, () => w.delay(3 * MINUTE, 0.5)).map((at) =>
      w.newcomer(at, {
        ...screen(),
        ...idle,
        side: FAVOURED,
        email: w.chance(0.4) ? `${w.word()}.${surname}@${w.pick(["gmail.com", "yahoo.com"])}` : w.anyEmail(),
      }),
    );
  },

  // Hides the device and the mailbox, with private tabs and a monthly fee for hidden addresses.
  "A teenager with hidden addresses, on Wi-Fi and mobile data": (w) => {
    const [home, carrier, agent] = [w.newAddress(), subnet(w), w.anyBrowser()];
    return moments(w, w.whole(2, 5), OPENING, w.openFor * 0.7).flatMap((start) => {
      const address = w.chance(0.55) ? home : carrier();
      return w
        .inTurn(w.whole(5, 14), start, () => w.delay(75 * SECOND, 0.4))
        .map((at) =>
          w.newcomer(at, {
            ...throughout(address, agent, w.unique("tab")),
            ...idle,
            ...cover(w, 0.97),
            email: `${w.word()}.${w.word()}${w.whole(0, 9)}@icloud.com`,
          }),
        );
    });
  },

  // Hides the device, and some of the rhythm, by watching the score and answering it.
  "A guest who tops up whenever the rival gains": (w, honest = []) => {
    const [agent, exit] = [w.anyBrowser(), oneOf(w, w.whole(2, 5), w.newAddress)];
    const against = honest.filter(({ side, at }) => side !== FAVOURED && at < OPENING + w.openFor);
    let free = OPENING;
    return w
      .many(w.whole(4, 9), () => (against.length > 0 ? w.pick(against).at : w.early()))
      .sort((a, b) => a - b)
      .flatMap((noticed) => {
        const address = exit();
        const times = w.inTurn(w.whole(4, 14), Math.max(free, noticed + w.delay(MINUTE)), () =>
          w.delay(14 * SECOND, 0.4),
        );
        free = Math.max(...times);
        return times.map((at) => w.voter({ at, address, agent, isGuest: true, side: FAVOURED }));
      });
  },

  // Hides the browser and the device, with a free extension that changes the browser's name.
  "A browser-name switcher and ten-minute mail, at home": (w) => {
    const home = w.newAddress();
    const agent = oneOf(w, w.whole(6, 15), () => (w.chance(0.4) ? w.anyBrowser() : w.unique("preset")));
    const domain = oneOf(w, w.whole(2, 4), () => `${w.word()}.com`);
    return sittings(w, w.whole(15, 50), OPENING, w.openFor * 0.6, () => w.delay(80 * SECOND, 0.45)).map(
      (at) =>
        w.newcomer(at, {
          ...throughout(home, agent(), w.unique("window")),
          ...idle,
          ...cover(w, 0.95),
          email: `${w.word()}${w.whole(100, 99_999)}@${domain()}`,
        }),
    );
  },

  // Hides the device and the network, by leaving a phone to tap and reconnect by itself.
  "A tapping macro that toggles mobile data": (w) => {
    const [agent, loop] = [w.anyBrowser(), w.between(18, 50) * SECOND];
    const carrier = oneOf(w, w.whole(2, 8), () => subnet(w));
    return w
      .inTurn(w.whole(40, 260), w.early(), () => loop * (w.chance(0.1) ? 2 : 1) + w.delay(SECOND, 0.6))
      .map((at) => w.voter({ at, agent, address: carrier()(), isGuest: true, side: FAVOURED }));
  },

  // Hides the device and the accounts' age, by keeping a list of passwords from round to round.
  "An entrant's spare accounts, a few more each round": (w) => {
    const [home, agent, name] = [w.newAddress(), w.anyBrowser(), w.word()];
    const exit = w.chance(0.5) ? () => home : oneOf(w, w.whole(2, 4), w.newAddress);
    const rounds = w.earlier
      .filter(({ openFor }) => openFor > HOUR)
      .slice(0, w.whole(2, 5))
      .reverse()
      .map((battle) => ({ battle, start: w.between(0, battle.openFor / 3) }));
    const batch = w.whole(4, 8);
    const times = w.inTurn(rounds.length * batch, w.early(), () => w.delay(35 * SECOND, 0.4));
    return times.map((at, index) => {
      const pastVotes = rounds
        .slice(Math.floor(index / batch))
        .map(({ battle, start }) => w.pastVote(battle, 0, start + (index + w.random()) * 70 * SECOND));
      return w.voter({
        ...throughout(home, agent, w.unique("window")),
        at,
        address: exit(),
        device: w.unique("window"),
        side: FAVOURED,
        joinedAt: Math.min(...pastVotes.map(([, cast]) => cast)) - w.between(1, 20) * SECOND,
        email: w.chance(0.3) ? `${name}${w.word()}@gmail.com` : w.anyEmail(),
        pastVotes,
        isActive: w.chance(0.5),
      });
    });
  },

  // Hides the device, the home network and the mailbox, by staying late at work.
  "An employee who signs up the staff list": (w) => {
    const [office, domain] = [w.newAddress(), `${w.word()}.com`];
    const agent = oneOf(w, w.whole(1, 2), w.anyBrowser);
    return w
      .inTurn(w.whole(15, 60), w.early(), () =>
        w.chance(0.06) ? w.delay(8 * MINUTE) : w.delay(45 * SECOND, 0.3),
      )
      .map((at) =>
        w.newcomer(at, {
          ...throughout(office, agent(), w.unique("window")),
          ...idle,
          side: FAVOURED,
          email: `${w.word()}.${w.word()}@${domain}`,
        }),
      );
  },

  // Hides the mailboxes and the beat, with made-up names and random pauses, in an afternoon's coding.
  "A student's first script, on free cloud runners": (w) => {
    const cloud = oneOf(w, w.whole(3, 10), () => subnet(w));
    const [agent, pause] = [w.chance(0.5) ? "!node" : w.anyBrowser(), w.between(3, 15) * SECOND];
    return moments(w, w.whole(3, 10), OPENING, w.openFor * 0.8).flatMap((start) => {
      const address = cloud()();
      return w
        .inTurn(w.whole(8, 25), start, () => pause * w.between(0.4, 1.6))
        .map((at) =>
          w.voter({
            ...throughout(address, agent, w.unique("jar")),
            ...idle,
            ...cover(w),
            at,
            joinedAt: at - w.between(150, 600),
            email: `${w.word()}_${w.word()}${w.whole(1, 99)}@${w.pick(["gmail.com", "yahoo.com", "hotmail.com"])}`,
          }),
        );
    });
  },

  // Hides networks, browsers and the voting rhythm, with rotating proxies paid by the gigabyte.
  "A freelancer who registers overnight and delivers next day": (w) => {
    const agent = oneOf(w, w.whole(15, 40), () => (w.chance(0.5) ? w.anyBrowser() : w.unique("listed")));
    const gap = w.between(10, 45) * SECOND;
    const joined = w.inTurn(w.whole(50, 250), daysAgo(w, 0.4, 2), () => gap * w.between(0.5, 1.5));
    return moments(w, joined.length).map((at, index) =>
      w.voter({
        at,
        joinedAt: joined[index],
        ...throughout(w.newAddress(), agent(), w.unique("jar")),
        firstAddress: w.newAddress(),
        firstAgent: agent(),
        email: `${w.word()}${w.word()}${w.whole(1_970, 2_005)}@${w.pick(["outlook.com", "hotmail.com"])}`,
        ...idle,
        ...cover(w, 0.93),
      }),
    );
  },

  // Hides devices, mailboxes and any machine's beat, by paying a room of workers by the hour.
  "A click shop's shift, each worker with a quota": (w) => {
    const [start, lines] = [w.early(), oneOf(w, w.whole(2, 4), () => subnet(w))];
    const model = oneOf(w, w.whole(2, 4), w.anyBrowser);
    return w
      .many(w.whole(4, 10), () => {
        const [agent, line, pace] = [model(), lines(), w.between(60, 140) * SECOND];
        return w
          .inTurn(w.whole(8, 20), start + w.delay(2 * MINUTE), () => w.delay(pace, 0.35))
          .map((at) =>
            w.newcomer(at, {
              ...throughout(line(), agent, w.unique("window")),
              ...idle,
              side: FAVOURED,
              email: `${w.word()}${w.whole(10, 9_999)}@gmail.com`,
            }),
          );
      })
      .flat();
  },

  // Hides networks and the accounts' age, with a stock kept for every customer and a proxy for each account.
  "A shop's packs of votes, ordered two or three times": (w) => {
    const history = calledBefore(w, w.whole(3, 9), w.between(0.3, 0.6), 1, () => w.between(0, 4 * MINUTE));
    const [pack, orders] = [w.pick([25, 50, 100]), moments(w, w.whole(2, 3), OPENING, w.openFor * 0.85)];
    const [agent, maker] = [oneOf(w, w.whole(4, 10), w.anyBrowser), w.anyBrowser()];
    const proxies = oneOf(w, w.whole(10, 30), () => subnet(w));
    const joined = shuffled(
      w,
      sittings(w, pack * orders.length, daysAgo(w, 70, 300), 20 * DAY, () => w.delay(15 * SECOND, 0.4)),
    );
    return orders
      .flatMap((start) => w.inTurn(pack, start, () => w.delay(2 * SECOND, 0.7)))
      .map((at, index) =>
        w.voter({
          ...throughout(proxies()(), agent(), w.unique("jar")),
          at,
          side: FAVOURED,
          joinedAt: joined[index],
          firstAgent: maker,
          email: `${w.word()}${w.whole(1, 9_999)}@${w.pick(["mail.ru", "rambler.ru", "outlook.com"])}`,
          pastVotes: history(joined[index] ?? 0),
          isActive: false,
        }),
      );
  },

  // Hides the network and the timing, with a VPN's fee and by voting only while real fans do.
  "A manager who hops VPN servers during the fans' rush": (w, honest = []) => {
    const fans = honest.filter(({ side }) => side === FAVOURED).sort((a, b) => a.at - b.at);
    const start = fans[Math.floor(fans.length / 4)]?.at ?? w.early();
    const [agent, name, stay] = [w.anyBrowser(), w.word(), w.whole(2, 5)];
    const servers = w.many(30, w.newAddress);
    return w
      .inTurn(w.whole(15, 55), Math.max(OPENING, start), () => w.delay(65 * SECOND, 0.45))
      .map((at, index) =>
        w.newcomer(at, {
          address: servers[Math.floor(index / stay)],
          agent,
          email: w.chance(0.25) ? `${name}.${w.word()}@gmail.com` : w.anyEmail(),
          ...idle,
          ...cover(w, 0.95),
        }),
      );
  },

  // Hides the device, the rhythm and the idleness, by dressing up a profile or two every day for weeks.
  "A superfan's characters, each in its own browser container": (w) => {
    const [home, agent] = [w.newAddress(), w.anyBrowser()];
    const times = sittings(w, w.whole(10, 35), OPENING, w.openFor * 0.7, () => w.delay(40 * SECOND, 0.8));
    return times.map((at) => {
      const joinedAt = daysAgo(w, 2, 45);
      return w.voter({
        ...throughout(home, agent, w.unique("container")),
        at,
        joinedAt,
        side: FAVOURED,
        pastVotes: w.someHistory(joinedAt, 0.12),
        isActive: w.chance(0.85),
      });
    });
  },

  // Hides networks and browsers, with a scraped list of open proxies, of which few still work.
  "A downloaded poll bot, on open proxies": (w) => {
    const proxies = w.many(w.whole(15, 60), w.newAddress);
    const agent = oneOf(w, w.whole(10, 50), () => w.unique("outdated"));
    const [start, passes] = [w.early(), w.whole(2, 6)];
    const working = w.many(passes, () => proxies.filter(() => w.chance(0.7))).flat();
    return w
      .inTurn(working.length, start, () => w.delay(2 * SECOND, 0.6) + (w.chance(0.3) ? 10 * SECOND : 0))
      .map((at, index) =>
        w.voter({ at, address: working[index], agent: agent(), isGuest: true, side: FAVOURED }),
      );
  },
});
