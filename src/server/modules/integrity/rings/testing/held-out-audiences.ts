// Honest audiences to report on, written without sight of the method. Never tune on these.
import { calledBefore, daysAgo, erased, moments, oneOf, subnet, whileOpen } from "./habits.ts";
import { DAY, FAVOURED, HOUR, MINUTE, OPENING, RIVAL, SECOND } from "./world.ts";

export const HELD_OUT_AUDIENCES = whileOpen({
  "A pub quiz, where the host makes the vote a bonus round": (w) => {
    const [asked, wifi, guests] = [w.early(), w.newAddress(), w.between(0.1, 0.7)];
    return w
      .many(w.whole(6, 20), () => {
        const [began, side] = [asked + w.delay(MINUTE, 0.7), w.sideWith(0.8)];
        return w.many(w.whole(2, 6), () => {
          const at = began + w.delay(50 * SECOND, 0.6);
          const traits = { side, address: w.chance(0.55) ? wifi : undefined };
          return w.chance(guests)
            ? w.voter({ ...traits, at, isGuest: true })
            : w.newcomer(at + 30 * SECOND, traits);
        });
      })
      .flat();
  },

  "A food truck's queue, with the code beside the till": (w) => {
    const [masts, phones] = [oneOf(w, w.whole(6, 20), subnet(w)), w.browsers(w.between(0.25, 0.45))];
    const [pace, guests] = [w.between(45, 100) * SECOND, w.between(0.3, 0.9)];
    return w
      .inTurn(w.whole(60, 220), w.early(), () => w.delay(pace, 0.35))
      .filter(() => w.chance(0.4))
      .map((paid) => {
        const at = paid + w.delay(MINUTE, 0.7);
        const traits = {
          side: w.sideWith(0.98),
          agent: phones(),
          address: w.chance(0.45) ? masts() : undefined,
        };
        return w.chance(guests) ? w.voter({ ...traits, at, isGuest: true }) : w.newcomer(at, traits);
      });
  },

  "A university's alumni, mailed in batches at their lifelong addresses": (w) => {
    const [sent, domain, every] = [
      w.early(),
      `alumni.${w.word()}.edu`,
      Math.min(20 * MINUTE, w.openFor / 15),
    ];
    return w
      .many(w.whole(4, 9), (batch) =>
        w.many(w.whole(8, 45), () =>
          w.newcomer(sent + batch * every + MINUTE + w.delay(10 * MINUTE, 1.5), {
            side: w.sideWith(0.99),
            email: w.chance(0.4) ? `${w.word()}.${w.word()}${10 + batch}@${domain}` : w.anyEmail(),
            isActive: w.chance(0.06),
          }),
        ),
      )
      .flat();
  },

  "A LAN party, between two games": (w) => {
    const [called, uplink, desktops] = [
      w.early(),
      oneOf(w, w.whole(1, 6), subnet(w)),
      w.browsers(w.between(0.45, 0.65)),
    ];
    const lastParty = daysAgo(w, 100, 370);
    return w.many(w.whole(40, 250), () => {
      const at = called + 25 * SECOND + w.delay(70 * SECOND, 0.9);
      const address = uplink();
      const traits = { address, agent: desktops(), side: w.sideWith(0.9) };
      if (w.chance(0.3))
        return w.voter({
          ...traits,
          at,
          firstAddress: address,
          joinedAt: lastParty + w.delay(3 * MINUTE),
          pastVotes: [],
        });
      return w.newcomer(at, { ...traits, email: w.chance(0.12) ? `${w.word()}@proton.me` : w.anyEmail() });
    });
  },

  "A mine's camp, bus by bus as the shift comes in": (w) => {
    const [dish, phones] = [oneOf(w, w.whole(1, 2), w.newAddress), w.browsers(w.between(0.3, 0.5))];
    return moments(w, w.whole(3, 7)).flatMap((arrived) =>
      w.many(w.whole(6, 22), () =>
        w.newcomer(arrived + w.delay(6 * MINUTE, 0.8), {
          address: dish(),
          agent: phones(),
          side: FAVOURED,
          isActive: w.chance(0.1),
        }),
      ),
    );
  },

  "A band's text-message list, woken for the first time since the tour": (w) => {
    const [sent, tour, perText] = [w.early(), daysAgo(w, 130, 300), w.between(0.5, 4) * SECOND];
    return w
      .many(w.whole(5, 14), (gig) => {
        const [plug, venue] = [tour + gig * 2 * DAY + w.between(0, HOUR), w.newAddress()];
        return w.many(w.whole(5, 30), () =>
          w.voter({
            at: sent + (gig + w.random()) * 100 * perText + w.delay(3 * MINUTE, 1.5),
            side: w.sideWith(0.99),
            joinedAt: plug + w.delay(2 * MINUTE, 0.8),
            firstAddress: w.chance(0.3) ? venue : w.newAddress(),
            ...(w.chance(0.85) ? { pastVotes: [], isActive: w.chance(0.15) } : {}),
          }),
        );
      })
      .flat();
  },

  "A language class for adults, whose homework is to sign up and vote": (w) => {
    const [lesson, wifi, phones] = [w.early(), w.newAddress(), w.browsers(w.between(0.2, 0.4))];
    const [homeProvider, teacher] = [
      w.pick(["ukr.net", "qq.com", "mail.ru"]),
      { device: w.unique("laptop"), agent: w.anyBrowser() },
    ];
    const mail = () => (w.chance(0.4) ? `${w.word()}${w.whole(1965, 2004)}@${homeProvider}` : w.anyEmail());
    const helped = w.inTurn(w.whole(0, 4), lesson + 3 * MINUTE, () => w.delay(3 * MINUTE, 0.4));
    return [
      ...helped.map((at) => w.newcomer(at, { ...teacher, address: wifi, side: FAVOURED, email: mail() })),
      ...w.many(w.whole(14, 45), () => {
        const inClass = w.chance(0.7);
        return w.newcomer(lesson + w.delay(inClass ? 5 * MINUTE : 4 * HOUR, 0.5), {
          address: inClass ? wifi : undefined,
          agent: phones(),
          side: w.sideWith(0.96),
          email: mail(),
        });
      }),
    ];
  },

  "A short clip's viewers, in waves as the feed pushes it": (w) => {
    const [app, guests] = [oneOf(w, w.whole(2, 6), () => w.unique("app")), w.between(0.5, 0.9)];
    return moments(w, w.whole(2, 4)).flatMap((pushed, wave) =>
      w.many(w.whole(15, 70) * 2 ** wave, () => {
        const at = pushed + w.delay(w.openFor / 40, 0.8);
        const traits = { side: w.sideWith(0.95), agent: w.chance(0.8) ? app() : undefined };
        if (w.chance(guests)) return w.voter({ ...traits, at, isGuest: true });
        const voter = w.newcomer(at, traits);
        return w.chance(0.04) ? erased(voter) : voter;
      }),
    );
  },

  "An animal shelter's supporters, who enter every prize vote going": (w) => {
    const [posted, recruited] = [w.early(), w.earlier.slice(0, w.whole(4, 10))];
    const history = calledBefore(w, recruited.length, w.between(0.5, 0.8), 0.99, () =>
      w.delay(20 * MINUTE, 1.3),
    );
    const app = oneOf(w, w.whole(3, 8), () => w.unique("app"));
    return w.many(w.whole(30, 220), () => {
      const joinedAt = w.pick(recruited).opening - w.delay(3 * HOUR);
      return w.voter({
        at: posted + w.delay(w.openFor / 25, 1.3),
        side: FAVOURED,
        joinedAt,
        agent: w.chance(0.5) ? app() : undefined,
        email: w.chance(0.15) ? `${w.word()}${w.whole(50, 75)}@aol.com` : w.anyEmail(),
        pastVotes: history(joinedAt),
        isActive: w.chance(0.08),
      });
    });
  },

  "A chain's shops, each asked at its morning huddle": (w) => {
    const [huddle, gateway, domain] = [w.early(), oneOf(w, w.whole(1, 4), subnet(w)), `${w.word()}.com`];
    const handheld = w.anyBrowser();
    return w
      .many(w.whole(8, 30), () => {
        const told = huddle + w.delay(5 * MINUTE, 0.8);
        return w.many(w.whole(2, 7), () => {
          const isIssued = w.chance(0.3);
          return w.newcomer(told + w.delay(2 * MINUTE, 0.7), {
            side: FAVOURED,
            address: isIssued || w.chance(0.4) ? gateway() : undefined,
            agent: isIssued ? handheld : undefined,
            email: isIssued ? `${w.word()}.${w.word()}@${domain}` : w.anyEmail(),
            isActive: w.chance(0.05),
          });
        });
      })
      .flat();
  },

  "A jam's dancers, who watch both clips to the end on the big screen": (w) => {
    const [ended, wifi, taste] = [w.early(), w.newAddress(), w.between(0.55, 0.9)];
    const history = calledBefore(w, w.whole(3, 12), w.between(0.5, 0.85), taste, () =>
      w.delay(12 * SECOND, 0.7),
    );
    const [nights, phones] = [w.earlier.slice(0, 12), w.browsers(w.between(0.35, 0.55))];
    return w.many(w.whole(20, 110), () => {
      const joinedAt = w.pick(nights).opening - w.delay(10 * MINUTE, 0.7);
      return w.voter({
        at: ended + w.delay(12 * SECOND, 0.7),
        side: w.sideWith(taste),
        joinedAt,
        agent: phones(),
        ...(w.chance(0.65) ? { address: wifi, firstAddress: wifi } : {}),
        pastVotes: history(joinedAt),
      });
    });
  },

  "Cousins at a holiday house, and whoever they ring": (w) => {
    const [dinner, house, surname] = [w.early(), w.newAddress(), w.word()];
    const phones = w.browsers(w.between(0.45, 0.65));
    const mail = () =>
      w.chance(0.45) ? `${w.word()}${surname}@${w.pick(["gmail.com", "icloud.com"])}` : w.anyEmail();
    return w
      .many(w.whole(10, 28), () => dinner + w.delay(5 * MINUTE, 0.7))
      .flatMap((at) => {
        const phone = { address: house, agent: phones(), device: w.unique("phone"), side: FAVOURED };
        return [
          w.newcomer(at, { ...phone, email: mail() }),
          ...w.many(Number(w.chance(0.15)), () =>
            w.newcomer(at + MINUTE + w.delay(2 * MINUTE, 0.5), { ...phone, email: mail() }),
          ),
          ...w.many(w.whole(0, 2), () =>
            w.newcomer(at + w.delay(15 * MINUTE), { side: FAVOURED, email: mail() }),
          ),
        ];
      });
  },

  "Fans who cram in once the entrant posts that they are behind": (w) => {
    const left = Math.min(w.openFor / 3, w.between(8, 40) * MINUTE);
    const [posted, phones] = [OPENING + w.openFor - left, w.browsers(w.between(0.35, 0.55))];
    return w.many(w.whole(50, 450), () => {
      const at = posted + 20 * SECOND + w.delay(left / 3, 0.9);
      const traits = { side: w.chance(0.99) ? FAVOURED : RIVAL, agent: phones() };
      if (w.chance(0.15)) return w.voter({ ...traits, at });
      return w.newcomer(at, {
        ...traits,
        email: w.chance(0.2) ? `${w.word()}_${w.word()}@icloud.com` : w.anyEmail(),
        isActive: w.chance(0.05),
      });
    });
  },

  "A conference's hall, where a speaker's last slide has the code": (w) => {
    const [slide, wifi, guests] = [w.early(), oneOf(w, w.whole(4, 30), subnet(w)), w.between(0.3, 0.8)];
    const [sponsor, vpn, phones] = [`${w.word()}.io`, w.newAddress(), w.browsers(w.between(0.3, 0.5))];
    return w.many(w.whole(60, 400), () => {
      const [at, isStaff] = [
        slide + 10 * SECOND + w.delay(w.chance(0.85) ? 35 * SECOND : 20 * MINUTE, 0.6),
        w.chance(0.12),
      ];
      const onWifi = w.chance(0.6) ? wifi() : undefined;
      const traits = { side: w.sideWith(0.85), agent: phones(), address: isStaff ? vpn : onWifi };
      if (w.chance(guests)) return w.voter({ ...traits, at, isGuest: true });
      const own = w.chance(0.1) ? `${w.word()}+versus@gmail.com` : w.anyEmail();
      return w.newcomer(at + w.delay(40 * SECOND, 0.4), {
        ...traits,
        email: isStaff ? `${w.word()}@${sponsor}` : own,
      });
    });
  },
});
