// More cheats to tune on, written without sight of the method.
import {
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
import { DAY, FAVOURED, MINUTE, OPENING, RIVAL, SECOND } from "./world.ts";

export const SECOND_CHEATS = whileOpen({
  // Each hides its devices, and one its network too, for a VPN's fee.
  "Two rings at once, one for each side": (w) =>
    [FAVOURED, RIVAL].flatMap((side) => {
      const [agent, name, exit] = [
        w.anyBrowser(),
        w.word(),
        oneOf(w, side === FAVOURED ? 12 : 1, w.newAddress),
      ];
      return w
        .inTurn(w.whole(12, 50), w.early(), () => w.delay(55 * SECOND, 0.45))
        .map((at) =>
          w.newcomer(at, {
            side,
            agent,
            address: exit(),
            email: side === RIVAL ? w.anyEmail() : `${name}${w.whole(1, 999)}@gmail.com`,
            ...idle,
          }),
        );
    }),

  // Hides the rhythm and the network, with an evening's work and a free proxy list.
  "Disposable mail, in three browsers by hand": (w) => {
    const [agent, domain] = [oneOf(w, 3, w.anyBrowser), oneOf(w, w.whole(2, 5), () => `${w.word()}.com`)];
    return sittings(w, w.whole(15, 55), OPENING, w.openFor * 0.7, () => w.delay(100 * SECOND, 0.6)).map(
      (at) =>
        w.newcomer(at, {
          agent: agent(),
          address: w.newAddress(),
          email: `${w.word()}${w.whole(10, 9_999)}@${domain()}`,
          ...idle,
          ...cover(w),
        }),
    );
  },

  // Hides the rhythm and the device, by coming back all day.
  "A guest who drops cookies at home, at work and on the bus": (w) => {
    const places = w.many(3, () => ({ address: w.newAddress(), agent: w.anyBrowser() }));
    return moments(w, w.whole(5, 10), OPENING, w.openFor * 0.9).flatMap((start) => {
      const place = w.pick(places);
      return w
        .inTurn(w.whole(4, 12), start, () => w.delay(15 * SECOND, 0.5))
        .map((at) => w.voter({ at, ...place, isGuest: true, ...cover(w, 0.97) }));
    });
  },

  // Hides networks and a steady beat, with a pool of proxies used in parallel.
  "Bursts of guests from parallel workers": (w) => {
    const agent = oneOf(w, w.whole(2, 6), w.anyBrowser);
    return moments(w, w.whole(4, 10)).flatMap((start) =>
      w.many(w.whole(8, 25), () =>
        w.voter({
          at: start + w.between(0, 2 * SECOND),
          isGuest: true,
          agent: agent(),
          address: w.newAddress(),
          ...cover(w),
        }),
      ),
    );
  },

  // Hides networks, mailboxes and the beat, with residential proxies and bought mail.
  "A last-minute top-up from a stealth browser": (w) => {
    const [agent, provider] = [w.anyBrowser(), w.pick(["hotmail.com", "rambler.ru", "gmx.com"])];
    const joined = shuffled(
      w,
      w.inTurn(w.whole(30, 150), daysAgo(w, 0.3, 3), () => w.delay(30 * SECOND, 0.7)),
    );
    return moments(w, joined.length, OPENING + w.openFor - 5 * MINUTE, 5 * MINUTE).map((at, index) =>
      w.voter({
        at,
        joinedAt: joined[index],
        ...throughout(w.newAddress(), agent, w.unique("context")),
        firstAddress: w.newAddress(),
        email: `${w.word()}${w.word()}${w.whole(10, 99)}@${provider}`,
        ...idle,
        ...cover(w, 0.95),
      }),
    );
  },

  // Hides the device and the network, at two minutes of tapping a vote.
  "A teenager with flight mode and dotted addresses": (w) => {
    const [agent, carrier, name] = [w.anyBrowser(), oneOf(w, 3, () => subnet(w)), `${w.word()}${w.word()}`];
    const dotted = () =>
      [...name].map((letter, index) => (index && w.chance(0.3) ? `.${letter}` : letter)).join("");
    return sittings(w, w.whole(12, 40), OPENING, w.openFor / 2, () => w.delay(2 * MINUTE, 0.4)).map((at) =>
      w.newcomer(at, {
        agent,
        address: carrier()(),
        email: `${dotted()}@gmail.com`,
        ...idle,
        ...cover(w, 0.95),
      }),
    );
  },

  // Hides the accounts' making, by buying them from many sellers.
  "Bought accounts, signed in to from one laptop": (w) => {
    const [agent, exit] = [w.anyBrowser(), oneOf(w, w.whole(2, 6), w.newAddress)];
    return sittings(w, w.whole(20, 80), OPENING, w.openFor * 0.7, () => w.delay(35 * SECOND, 0.35)).map(
      (at) =>
        w.voter({
          at,
          agent,
          address: exit(),
          firstAddress: w.newAddress(),
          firstAgent: w.anyBrowser(),
          firstDevice: w.unique("device"),
          joinedAt: daysAgo(w, 60, 600),
          ...idle,
          ...cover(w),
        }),
    );
  },

  // Hides browsers, mailboxes and rhythm, but rents the cheapest proxies.
  "A subnet of proxies, at random moments": (w) => {
    const proxy = subnet(w);
    const agent = oneOf(w, w.whole(8, 20), () => `listed ${w.word()}`);
    return moments(w, w.whole(30, 160)).map((at) =>
      w.voter({
        at,
        joinedAt: at - w.between(300, 1_500),
        address: proxy(),
        agent: agent(),
        ...idle,
        ...cover(w),
      }),
    );
  },

  // Wants the votes seen, and hides only who sent them, behind a rented server.
  "The loser stuffs the winner's side": (w) => {
    const [address, name] = [w.newAddress(), w.word()];
    return w
      .inTurn(w.whole(30, 200), OPENING + w.openFor - 6 * MINUTE, () => w.delay(SECOND, 0.5))
      .map((at, index) =>
        w.newcomer(at, {
          side: RIVAL,
          address,
          agent: w.chance(0.5) ? "!curl" : "browser 1",
          email: `${name}${index}@${w.pick(["yahoo.com", "gmail.com"])}`,
          ...idle,
        }),
      );
  },

  // Hides networks and browsers, for the price of proxies and a domain.
  "A freelancer's script, with a catch-all domain": (w) => {
    const [domain, agent, gap] = [
      `${w.word()}.xyz`,
      oneOf(w, w.whole(5, 12), w.anyBrowser),
      w.between(4, 25) * SECOND,
    ];
    return w
      .inTurn(w.whole(30, 200), w.early(), () => w.delay(gap, 0.6))
      .map((at) =>
        w.newcomer(at, {
          agent: agent(),
          address: w.newAddress(),
          email: `${w.word()}.${w.word()}@${domain}`,
          ...idle,
          ...cover(w),
        }),
      );
  },

  // Hides networks and mailboxes, which are bought by the hundred.
  "A script that takes a short list of browsers in turn": (w) => {
    const [agents, gap] = [w.many(w.whole(3, 8), () => `listed ${w.word()}`), w.between(5, 40) * SECOND];
    return w
      .inTurn(w.whole(30, 150), w.early(), () => gap * w.between(0.2, 1.8))
      .map((at, index) =>
        w.voter({
          at,
          joinedAt: at - w.between(2, 4) * SECOND,
          agent: agents[index % agents.length],
          address: w.newAddress(),
          ...idle,
          ...cover(w),
        }),
      );
  },

  // Hides the accounts' age and the voting rhythm, by starting weeks ahead.
  "Accounts made at home over several evenings": (w) => {
    const [home, agent] = [w.newAddress(), w.anyBrowser()];
    return sittings(w, w.whole(15, 60), daysAgo(w, 25, 60), 20 * DAY, () => w.delay(2 * MINUTE, 0.4)).map(
      (joinedAt) =>
        w.voter({
          joinedAt,
          agent,
          firstAgent: agent,
          firstAddress: home,
          firstDevice: w.unique("window"),
          address: w.newAddress(),
          ...idle,
          ...cover(w),
        }),
    );
  },
});
