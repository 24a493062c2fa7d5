// Yet more to tune on, written without sight of the method.
import {
  calledBefore,
  cover,
  daysAgo,
  erased,
  idle,
  moments,
  oneOf,
  shuffled,
  sittings,
  throughout,
  whileOpen,
} from "./habits.ts";
import { DAY, FAVOURED, MINUTE, OPENING, SECOND } from "./world.ts";

export const THIRD_CHEATS = whileOpen({
  // Hides the network and the mailbox, with a rack of phones and their SIM cards.
  "A farm of phones, several accounts on each": (w) => {
    const model = oneOf(w, w.whole(1, 3), w.anyBrowser);
    const phones = w.many(w.whole(8, 20), () => throughout(w.newAddress(), model(), w.unique("phone")));
    const count = phones.length * w.whole(3, 6);
    const joined = w.inTurn(count, daysAgo(w, 10, 80), () => w.delay(2 * MINUTE, 0.4));
    return w
      .inTurn(count, w.early(), () => w.delay(12 * SECOND, 0.4))
      .map((at, index) =>
        w.voter({ at, joinedAt: joined[index], ...phones[index % phones.length], ...idle, ...cover(w) }),
      );
  },

  // Hides its lean, by wasting two votes in three.
  "A script that gives the rival a third": (w) => {
    const [server, agent] = [oneOf(w, w.whole(4, 12), w.newAddress), oneOf(w, 2, w.anyBrowser)];
    return w
      .inTurn(w.whole(60, 240), w.early(), () => w.between(2, 12) * SECOND)
      .map((at) =>
        w.newcomer(at, {
          address: server(),
          agent: agent(),
          email: `${w.word()}${w.whole(100, 999)}@outlook.com`,
          ...idle,
          ...cover(w, 0.67),
        }),
      );
  },

  // Hides devices, browsers and networks, with a subscription to an anti-detect browser.
  "An anti-detect browser's profiles, opened one by one": (w) => {
    const joined = sittings(w, w.whole(20, 70), daysAgo(w, 6, 30), 4 * DAY, () => w.delay(3 * MINUTE, 0.3));
    return w
      .inTurn(joined.length, w.early(), () => w.delay(30 * SECOND, 0.35))
      .map((at, index) =>
        w.voter({
          at,
          joinedAt: joined[index],
          ...throughout(w.newAddress(), w.anyBrowser(), w.unique("profile")),
          ...idle,
          ...cover(w),
        }),
      );
  },

  // Hides the accounts' making altogether, by breaking into real ones.
  "Stolen accounts, tried from a few servers": (w) => {
    const [server, agent] = [oneOf(w, w.whole(3, 10), w.newAddress), w.anyBrowser()];
    return w
      .inTurn(w.whole(20, 120), w.early(), () => w.delay(8 * SECOND, 1))
      .map((at) =>
        w.voter({
          at,
          agent,
          address: server(),
          firstAddress: w.newAddress(),
          firstAgent: w.anyBrowser(),
          firstDevice: w.unique("device"),
          ...cover(w, 0.95),
        }),
      );
  },

  // Hides every trace, by giving up the accounts.
  "Accounts deleted after voting": (w) =>
    sittings(w, w.whole(15, 80), OPENING, w.openFor / 2, () => w.delay(80 * SECOND, 0.4)).map((at) =>
      erased(w.newcomer(at, { ...idle, ...cover(w) })),
    ),

  // Hides among a real room, by being there with a laptop.
  "A laptop inside the room's Wi-Fi": (w, honest = []) => {
    const agent = w.anyBrowser();
    const networks = new Map<string, typeof honest>();
    for (const voter of honest)
      if (voter.network) networks.set(voter.network, [...(networks.get(voter.network) ?? []), voter]);
    const busiest = [...networks.values()].sort((a, b) => b.length - a.length)[0];
    const neighbour = busiest && w.pick(busiest);
    const [address, called] = [neighbour?.network ?? w.newAddress(), neighbour?.at ?? w.early()];
    return w
      .inTurn(w.whole(20, 80), called, () => w.between(1, 4) * SECOND)
      .map((at) => w.voter({ at, address, agent, isGuest: true, ...cover(w, 0.95) }));
  },

  // Spreads the work over real phones and homes, for a few favours.
  "A few friends, with a handful of accounts each": (w) => {
    const asked = w.early();
    return w
      .many(w.whole(3, 7), () => {
        const [name, phone] = [
          w.word(),
          {
            address: w.newAddress(),
            agent: w.anyBrowser(),
            ...(w.chance(0.5) ? { device: w.unique("phone") } : {}),
          },
        ];
        return w
          .inTurn(w.whole(5, 12), asked + w.delay(5 * MINUTE), () => w.delay(80 * SECOND, 0.4))
          .map((at, index) =>
            w.newcomer(at, { ...phone, email: `${name}${index + 1}@gmail.com`, side: FAVOURED, ...idle }),
          );
      })
      .flat();
  },

  // Hides everything at the vote, with good proxies, and forgets the sign-up.
  "Careful votes from accounts that a bare script made": (w) => {
    const firstAddress = w.newAddress();
    return moments(w, w.whole(25, 140), daysAgo(w, 12, 150), w.between(1, 10) * DAY).map((joinedAt) =>
      w.voter({
        joinedAt,
        firstAddress,
        firstAgent: "!requests",
        firstDevice: w.unique("jar"),
        address: w.newAddress(),
        ...idle,
        ...cover(w),
      }),
    );
  },

  // Hides networks and browsers, and drips the votes, for a panel's fee.
  "A vote panel that drips guests all through the voting": (w) => {
    const [count, agent] = [w.whole(40, 250), oneOf(w, w.whole(10, 30), () => `outdated ${w.word()}`)];
    return w.many(count, (index) =>
      w.voter({
        at: OPENING + ((index + w.between(0, 0.8)) * w.openFor) / count,
        isGuest: true,
        agent: agent(),
        address: w.newAddress(),
        side: FAVOURED,
      }),
    );
  },

  // Hides the network for free, at the pace of a new circuit a vote.
  "Tor Browser, with a new identity each time": (w) => {
    const exit = oneOf(w, 60, w.newAddress);
    return sittings(w, w.whole(15, 60), OPENING, w.openFor * 0.6, () => w.delay(90 * SECOND, 0.5)).map((at) =>
      w.newcomer(at, {
        agent: "tor browser",
        address: exit(),
        email: `${w.word()}@${w.pick(["proton.me", "tutanota.com", "mail.com"])}`,
        ...idle,
        ...cover(w),
      }),
    );
  },

  // Hides the device and its home address, by wiping the emulator for each vote.
  "An emulator behind a VPN's few exits": (w) => {
    const exit = oneOf(w, w.whole(3, 8), w.newAddress);
    return w
      .inTurn(w.whole(20, 70), w.early(), () => 40 * SECOND + w.delay(20 * SECOND, 0.6))
      .map((at) => w.newcomer(at, { agent: "emulator", address: exit(), ...idle, ...cover(w) }));
  },

  // Hides idleness, networks and browsers, by running the accounts for weeks.
  "A seller's stock, warmed up on earlier battles": (w) => {
    const history = calledBefore(w, w.whole(4, 12), w.between(0.6, 0.85), 0.85, () =>
      w.between(0, 7 * MINUTE),
    );
    const [count, agent] = [w.whole(30, 140), oneOf(w, 10, w.anyBrowser)];
    const joined = shuffled(
      w,
      sittings(w, count, daysAgo(w, 120, 300), 15 * DAY, () => w.delay(25 * SECOND, 0.5)),
    );
    return moments(w, count, w.early(), 7 * MINUTE).map((at, index) =>
      w.voter({
        at,
        ...throughout(w.newAddress(), agent(), w.unique("profile")),
        joinedAt: joined[index],
        pastVotes: history(joined[index] ?? 0),
        isActive: w.chance(0.7),
        ...cover(w),
      }),
    );
  },
});
