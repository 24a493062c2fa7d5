// More audiences to tune on, written without sight of the method.
import { calledBefore, daysAgo, idle, moments, oneOf, subnet, throughout, whileOpen } from "./habits.ts";
import { DAY, FAVOURED, HOUR, MINUTE, OPENING, SECOND } from "./world.ts";

export const SECOND_AUDIENCES = whileOpen({
  "A congregation, helped by a few volunteers": (w) => {
    const [wifi, service] = [w.newAddress(), w.early()];
    const own = w.many(w.whole(25, 120), () =>
      w.newcomer(service + w.delay(5 * MINUTE, 0.7), {
        side: FAVOURED,
        address: w.chance(0.6) ? wifi : undefined,
      }),
    );
    const helped = w.many(w.whole(2, 5), () => {
      const phone = { device: w.unique("phone"), agent: w.anyBrowser(), address: wifi, side: FAVOURED };
      return w
        .inTurn(w.whole(2, 4), service, () => w.delay(3 * MINUTE, 0.4))
        .map((at) => w.newcomer(at, phone));
    });
    return [...own, ...helped.flat()];
  },

  "A weekly watch party in a bar": (w) => {
    const [wifi, called] = [w.newAddress(), w.early()];
    const history = calledBefore(w, w.whole(5, 14), w.between(0.6, 0.85), 0.8, () =>
      w.delay(30 * SECOND, 0.6),
    );
    return w.many(w.whole(15, 70), () => {
      const joinedAt = OPENING - w.whole(1, 12) * 7 * DAY + w.between(0, HOUR);
      return w.voter({
        at: called + w.delay(30 * SECOND, 0.6),
        side: w.sideWith(0.85),
        joinedAt,
        pastVotes: history(joinedAt),
        ...(w.chance(0.75) ? { address: wifi, firstAddress: wifi } : {}),
      });
    });
  },

  "Last year's viral wave, called back": (w) => {
    const [wave, called] = [daysAgo(w, 120, 400), w.early()];
    return w.many(w.whole(50, 500), () =>
      w.voter({
        at: called + w.delay(15 * MINUTE),
        side: w.sideWith(0.98),
        joinedAt: wave + w.delay(6 * MINUTE),
        pastVotes: [],
        isActive: w.chance(0.1),
      }),
    );
  },

  "A dance school's parents, signed up at a rehearsal": (w) => {
    const [studio, rehearsal, called] = [w.newAddress(), daysAgo(w, 2, 20), w.early()];
    return w.many(w.whole(20, 90), () => {
      const agent = w.anyBrowser();
      return w.voter({
        ...throughout(w.newAddress(), agent, w.unique("phone")),
        ...idle,
        at: called + w.delay(10 * MINUTE),
        side: FAVOURED,
        joinedAt: rehearsal + w.delay(4 * MINUTE, 0.6),
        firstAddress: w.chance(0.7) ? studio : w.newAddress(),
      });
    });
  },

  "A country behind carrier-grade NAT, on one cheap phone": (w) => {
    const [exit, posted, share] = [oneOf(w, w.whole(4, 20), subnet(w)), w.early(), w.between(0.55, 0.8)];
    return w.many(w.whole(80, 900), () =>
      w.newcomer(posted + w.delay(25 * MINUTE), {
        side: w.sideWith(0.98),
        address: exit(),
        agent: w.chance(share) ? "cheap phone" : undefined,
        email: `${w.word()}${w.whole(1, 999)}@gmail.com`,
      }),
    );
  },

  "Fans with the creator's name in their addresses": (w) => {
    const [name, posted, share] = [w.word(), w.early(), w.between(0.15, 0.4)];
    return w.many(w.whole(60, 400), () =>
      w.newcomer(posted + w.delay(12 * MINUTE), {
        side: FAVOURED,
        email: w.chance(share)
          ? `${name}${w.pick(["fan", "army", "love", "", w.word()])}${w.whole(1, 2_015)}@gmail.com`
          : w.anyEmail(),
      }),
    );
  },

  "A privacy forum, on VPNs and mail aliases": (w) => {
    const [exit, posted] = [oneOf(w, w.whole(5, 15), w.newAddress), w.early()];
    return w.many(w.whole(25, 140), () =>
      w.newcomer(posted + w.delay(40 * MINUTE), {
        side: w.sideWith(0.95),
        address: w.chance(0.7) ? exit() : undefined,
        agent: w.chance(0.6) ? "hardened firefox" : undefined,
        email: `${w.word()}@${w.pick(["proton.me", "proton.me", "duck.com", "simplelogin.com", `${w.word()}.net`])}`,
      }),
    );
  },

  "A youth club on a library's computers": (w) => {
    const [address, start] = [w.newAddress(), w.early()];
    return w
      .many(w.whole(4, 10), () => {
        const device = w.unique("computer");
        return w
          .inTurn(w.whole(1, 4), start, () => w.delay(6 * MINUTE, 0.6))
          .map((at) =>
            w.newcomer(at, { address, device, agent: "library computer", side: w.sideWith(0.92) }),
          );
      })
      .flat();
  },

  "An extended family's group chat": (w) => {
    const [surname, called] = [w.word(), w.early()];
    return w
      .many(w.whole(5, 14), () => {
        const [address, seen] = [w.newAddress(), called + w.delay(8 * MINUTE)];
        const helper = { device: w.unique("phone"), agent: w.anyBrowser() };
        return w
          .inTurn(w.whole(1, 5), seen, () => w.delay(2 * MINUTE, 0.6))
          .map((at, index) =>
            w.newcomer(at, {
              address,
              side: FAVOURED,
              ...(index === 0 || w.chance(0.25) ? helper : {}),
              email: w.chance(0.5) ? `${w.word()}.${surname}@gmail.com` : w.anyEmail(),
            }),
          );
      })
      .flat();
  },

  "Phones behind a privacy relay, with hidden addresses": (w) => {
    const [exit, posted] = [oneOf(w, w.whole(6, 30), subnet(w)), w.early()];
    return w.many(w.whole(40, 350), () => {
      const at = posted + w.delay(15 * MINUTE);
      return w.chance(0.55)
        ? w.newcomer(at, {
            side: w.sideWith(0.95),
            address: exit(),
            agent: w.chance(0.7) ? "safari now" : "safari before",
            email: `${w.word()}${w.word()}@${w.chance(0.5) ? "privaterelay.appleid.com" : "icloud.com"}`,
          })
        : w.newcomer(at, { side: w.sideWith(0.95) });
    });
  },

  "A gaming cafe, whose machines forget each customer": (w) => {
    const address = w.newAddress();
    return moments(w, w.whole(15, 60)).map((at) =>
      w.newcomer(at, { address, side: w.sideWith(0.95), agent: w.chance(0.75) ? "cafe machine" : undefined }),
    );
  },

  "Guests in one app's built-in browser": (w) => {
    const [posted, version] = [w.early(), w.browsers(w.between(0.5, 0.75))];
    return w.many(w.whole(60, 900), () =>
      w.voter({
        at: posted + w.delay(8 * MINUTE, 1.3),
        isGuest: true,
        side: w.sideWith(0.98),
        agent: `in-app ${version()}`,
      }),
    );
  },
});
