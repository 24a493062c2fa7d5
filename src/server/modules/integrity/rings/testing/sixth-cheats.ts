// A sixth set to tune on, written without sight of the method.
import {
  cover,
  daysAgo,
  erased,
  idle,
  moments,
  oneOf,
  shuffled,
  sittings,
  subnet,
  throughout,
  whileOpen,
} from "./habits.ts";
import { DAY, FAVOURED, HOUR, MINUTE, OPENING, SECOND, type World } from "./world.ts";

/** One person's sittings, each of which waits for the last to end. */
function oneAfterAnother(w: World, starts: number[], size: () => number, gap: () => number) {
  let free = OPENING;
  return starts.map((start) => {
    const times = w.inTurn(size(), Math.max(start, free), gap);
    free = Math.max(...times);
    return times;
  });
}

export const SIXTH_CHEATS = whileOpen({
  // Hides the device, with a private tab for each vote and a late night.
  "A teenager in bed, who gets faster with practice and then tires": (w) => {
    const [home, agent, count] = [w.newAddress(), w.anyBrowser(), w.whole(25, 130)];
    let done = 0;
    const gap = () => {
      done += 1;
      const pace = 9 + 25 / Math.sqrt(done) + 15 * (done / count) ** 3;
      return w.chance(0.05) ? w.delay(4 * MINUTE) : w.delay(pace * SECOND, 0.3);
    };
    return w
      .inTurn(count, w.early(), gap)
      .map((at) => w.voter({ at, address: home, agent, isGuest: true, side: FAVOURED }));
  },

  // Hides the mailbox, by asking relatives for the codes sent to theirs, but only signs out in between.
  "An entrant who registers the whole family without them": (w) => {
    const [home, carrier, agent, phone] = [w.newAddress(), subnet(w), w.anyBrowser(), w.unique("phone")];
    const surname = w.word();
    const starts = moments(w, w.whole(2, 4), OPENING, w.openFor * 0.7);
    return oneAfterAnother(
      w,
      starts,
      () => w.whole(4, 10),
      () => w.delay(150 * SECOND, 0.6),
    ).flatMap((times) => {
      const address = w.chance(0.7) ? home : carrier();
      return times.map((at) =>
        w.newcomer(at, {
          ...throughout(address, agent, phone),
          ...idle,
          side: FAVOURED,
          email: w.chance(0.4) ? `${w.word()}.${surname}@gmail.com` : w.anyEmail(),
        }),
      );
    });
  },

  // Hides the device and the home network, with an afternoon spent going between free hotspots.
  "A fan who tours a shopping centre's Wi-Fi networks": (w) => {
    const [agent, inbox] = [w.anyBrowser(), oneOf(w, w.whole(3, 6), () => `${w.word()}.com`)];
    const stops = w.inTurn(w.whole(4, 9), w.early() - 8 * MINUTE, () => w.between(8, 20) * MINUTE);
    return oneAfterAnother(
      w,
      stops,
      () => w.whole(3, 8),
      () => w.delay(65 * SECOND, 0.35),
    ).flatMap((times) => {
      const address = w.newAddress();
      return times.map((at) =>
        w.newcomer(at, {
          ...throughout(address, agent, w.unique("tab")),
          ...idle,
          side: FAVOURED,
          email: `${w.word()}${w.whole(100, 999)}@${inbox()}`,
        }),
      );
    });
  },

  // Hides the device and the network later on, with private tabs and a paid relay, but reuses one mailbox.
  "A partner with plus-addresses, who reads of detection halfway": (w) => {
    const [home, relay, agent, name] = [w.newAddress(), subnet(w), w.anyBrowser(), w.word()];
    const [phone, careless] = [w.unique("phone"), w.whole(4, 12)];
    const first = w.inTurn(careless, w.early(), () => w.delay(45 * SECOND, 0.3));
    const resumed = Math.max(...first) + w.delay(w.openFor / 20, 0.5);
    const rest = w.inTurn(w.whole(10, 35), resumed, () => w.delay(2 * MINUTE, 0.7));
    return [...first, ...rest].map((at, index) =>
      w.newcomer(at, {
        ...(index < careless ? throughout(home, agent, phone) : throughout(relay(), agent, w.unique("tab"))),
        ...idle,
        ...cover(w, index < careless ? 1 : 0.9),
        email: `${name}+${index < careless ? index : w.word()}@gmail.com`,
      }),
    );
  },

  // Hides the device and spreads over a few networks and browsers, by taking the evenings of several fans.
  "A fan chat that passes round a guide to voting again": (w) => {
    const shared = w.early();
    return w
      .many(w.whole(4, 14), () => {
        const [home, carrier, agent] = [w.newAddress(), subnet(w), w.anyBrowser()];
        const [togglesData, pace] = [w.chance(0.35), w.between(10, 30) * SECOND];
        const count = Math.min(80, 3 + Math.round(w.delay(10, 0.8)));
        return w
          .inTurn(
            count,
            shared + w.delay(w.openFor / 30),
            () => w.delay(pace, 0.4) + (togglesData ? 10 * SECOND : 0),
          )
          .map((at) =>
            w.voter({ at, agent, address: togglesData ? carrier() : home, isGuest: true, side: FAVOURED }),
          );
      })
      .flat();
  },

  // Hides the device and the accounts' idleness, with an hour spent on profiles and a password manager.
  "A finalist who brings back the semi-final's accounts": (w) => {
    const [home, agent, exits] = [w.newAddress(), w.anyBrowser(), oneOf(w, w.whole(2, 5), subnet(w))];
    const [semi, usesVpn] = [w.pick(w.earlier.slice(0, 3)), w.chance(0.5)];
    const joined = w.inTurn(w.whole(12, 45), semi.opening + w.between(0, semi.openFor / 4), () =>
      w.delay(2 * MINUTE, 0.5),
    );
    const order = w.chance(0.5) ? joined : shuffled(w, joined);
    let at = w.early();
    return order.map((joinedAt) => {
      at += w.delay(30 * SECOND, 0.45);
      const after = joinedAt - semi.opening + w.between(200, 900);
      return w.voter({
        ...throughout(home, agent, w.unique("window")),
        ...{ at, joinedAt, address: usesVpn ? exits() : home, device: w.unique("window") },
        side: FAVOURED,
        email: `${w.word()}.${w.word()}@${w.pick(["proton.me", "outlook.com", "gmx.com"])}`,
        pastVotes: after < semi.openFor ? [w.pastVote(semi, 0, after)] : [],
        isActive: w.chance(0.6),
      });
    });
  },

  // Hides the device and the browser, with the phone presets in the browser's developer tools.
  "A flatmate who picks another phone model for each account": (w) => {
    const [home, presets] = [w.newAddress(), oneOf(w, w.whole(6, 14), () => w.unique("preset"))];
    const [domain, leaving] = [`${w.word()}.me`, w.pick([0, 0, 0.2])];
    const starts = moments(w, w.whole(1, 3), OPENING, w.openFor * 0.6);
    return oneAfterAnother(
      w,
      starts,
      () => w.whole(12, 28),
      () => w.delay(50 * SECOND, 0.4),
    )
      .flat()
      .map((at) =>
        w.newcomer(at, {
          ...throughout(home, presets(), w.unique("window")),
          ...idle,
          ...cover(w, 0.95),
          email: `${w.word()}@${domain}`,
        }),
      )
      .map((voter) => (w.chance(leaving) ? erased(voter) : voter));
  },

  // Hides the device and the network, with a shortcut that toggles the connection and sends the request itself.
  "A phone's automation, left running on the charger": (w) => {
    const [carrier, pause] = [oneOf(w, w.whole(2, 6), () => subnet(w)), w.pick([15, 30, 60, 120]) * SECOND];
    const agent = w.chance(0.4) ? "!okhttp" : w.unique("automation app");
    let address = carrier()();
    return w
      .inTurn(w.whole(40, 300), w.early(), () => pause + w.delay(6 * SECOND, 0.35))
      .filter(() => w.chance(0.92))
      .map((at) => {
        if (w.chance(0.7)) address = carrier()();
        return w.voter({ at, address, agent, isGuest: true, side: FAVOURED });
      });
  },

  // Hides the browser and the beat, with a list of browser names and a few dollars of small servers.
  "A cousin's scheduled job, on three or four rented servers": (w) => {
    const [agents, start] = [oneOf(w, w.whole(20, 60), w.anyBrowser), w.early()];
    const [every, inbox] = [
      Math.max(MINUTE, w.openFor / w.whole(60, 150)),
      oneOf(w, 3, () => `${w.word()}.xyz`),
    ];
    return w
      .many(w.whole(3, 4), () => {
        const server = w.newAddress();
        return w.many(w.whole(12, 50), (run) => {
          const at = start + run * every + w.between(0, every / 2);
          return w.voter({
            ...throughout(server, agents(), w.unique("jar")),
            ...idle,
            ...cover(w, 0.95),
            at,
            joinedAt: at - w.between(1, 4) * SECOND,
            email: `${w.word()}_${w.word()}@${inbox()}`,
          });
        });
      })
      .flat();
  },

  // Hides networks, devices and mailboxes, with home proxies paid by the gigabyte and mailboxes bought by the hundred.
  "A gig seller's threads, with a paid puzzle solver": (w) => {
    const [start, agents] = [w.early(), oneOf(w, w.whole(1, 4), w.anyBrowser)];
    const each = w.whole(12, 45);
    return w
      .many(w.whole(3, 8), () => w.inTurn(each, start, () => 12 * SECOND + w.delay(20 * SECOND, 0.5)))
      .flat()
      .map((at) =>
        w.voter({
          ...throughout(w.newAddress(), agents(), w.unique("context")),
          ...idle,
          at,
          side: FAVOURED,
          joinedAt: at - w.between(4, 9) * SECOND,
          email: `${w.word()}${w.word()}${w.whole(1_000, 9_999)}@${w.chance(0.7) ? "hotmail.com" : "outlook.com"}`,
        }),
      );
  },

  // Hides networks and browsers, with rented private proxies, one of which serves several accounts.
  "A forum seller's free sample, and then the paid order": (w) => {
    const range = oneOf(w, w.whole(3, 8), () => subnet(w));
    const [proxies, agents] = [
      oneOf(w, w.whole(20, 50), () => range()()),
      oneOf(w, w.whole(10, 25), w.anyBrowser),
    ];
    const gap = () => w.between(5, 25) * SECOND;
    const sample = w.inTurn(w.pick([5, 10]), OPENING + w.between(0, w.openFor / 4), gap);
    const paid = Math.max(...sample) + w.between(0.05, 0.3) * w.openFor;
    const times = [...sample, ...w.inTurn(w.pick([50, 100, 100, 200]), paid, gap)];
    const joined = w.inTurn(times.length, daysAgo(w, 2, 5), () => w.between(15, 45) * SECOND);
    return times.map((at, index) =>
      w.voter({
        ...throughout(proxies(), agents(), w.unique("profile")),
        ...idle,
        at,
        side: FAVOURED,
        joinedAt: joined[index],
        email: `${w.word()}${w.whole(1975, 2005)}@${w.pick(["rambler.ru", "mail.ru", "gmx.com"])}`,
      }),
    );
  },

  // Hides networks, devices and the voting rhythm, with home proxies and a panel's dearer slow delivery.
  "A panel's guests, delivered along a curve with a refill": (w) => {
    const [ordered, agents] = [w.early(), oneOf(w, w.whole(4, 12), () => w.unique("dated browser"))];
    const [count, pool] = [w.whole(60, 350), oneOf(w, w.whole(150, 900), w.newAddress)];
    return [
      ...w.many(count, () => ordered + w.delay(w.openFor / 10, 0.7)),
      ...moments(w, Math.round(count / 5), OPENING + w.openFor * 0.9, w.openFor / 30),
    ].map((at) => w.voter({ at, address: pool(), agent: agents(), isGuest: true, ...cover(w, 0.97) }));
  },

  // Hides devices, mailboxes and the accounts' age, by paying a shop to keep accounts on its drawer of old handsets.
  "A phone repairer's stock, on two mobile routers": (w) => {
    const [shop, carriers] = [w.newAddress(), w.many(2, () => subnet(w))];
    const handsets = w.many(w.whole(10, 24), () => ({ agent: w.anyBrowser(), address: w.pick(carriers)() }));
    const joined = sittings(w, w.whole(25, 70), daysAgo(w, 70, 200), 20 * DAY, () =>
      w.delay(3 * MINUTE, 0.4),
    );
    const jobs = w.earlier
      .slice(0, 12)
      .filter(({ openFor }) => openFor >= 2 * HOUR && w.chance(0.3))
      .map((battle) => ({ battle, side: w.whole(0, 1), after: w.between(0, battle.openFor / 3) }));
    let at = w.early();
    return joined.map((joinedAt, index) => {
      const { agent, address } = handsets[index % handsets.length] ?? w.pick(handsets);
      at += w.delay(25 * SECOND, 0.5);
      return w.voter({
        ...throughout(shop, agent, w.unique("profile")),
        ...{ at, address, joinedAt },
        side: FAVOURED,
        email: `${w.word()}${w.whole(10, 9_999)}@gmail.com`,
        pastVotes: jobs
          .filter(() => w.chance(0.8))
          .map(({ battle, side, after }) =>
            w.pastVote(battle, side, after + (index + w.random()) * 30 * SECOND),
          ),
        isActive: w.chance(0.15),
      });
    });
  },

  // Hides the device and the network, with a month of a VPN, and waits so that the rival cannot answer.
  "A manager who readies windows and votes in them at the bell": (w) => {
    const [agents, exits] = [oneOf(w, w.whole(1, 2), w.anyBrowser), oneOf(w, w.whole(4, 9), () => subnet(w))];
    const count = w.whole(15, 45);
    const [last, provider] = [exits()(), w.pick(["tuta.com", "proton.me", "mail.com"])];
    const joined = w.inTurn(count, OPENING + w.openFor - w.between(4, 9) * HOUR, () =>
      w.delay(150 * SECOND, 0.45),
    );
    let [at, address] = [OPENING + w.openFor - count * 6 * SECOND - MINUTE, exits()()];
    return joined.map((joinedAt) => {
      if (w.chance(0.3)) address = exits()();
      at += w.delay(4 * SECOND, 0.4);
      return w.voter({
        ...throughout(address, agents(), w.unique("profile")),
        ...idle,
        ...{ at, joinedAt, address: last },
        side: FAVOURED,
        email: w.chance(0.6) ? `${w.word()}${w.whole(1, 99)}@${provider}` : w.anyEmail(),
      });
    });
  },
});
