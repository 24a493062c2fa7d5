// A fifth set to tune on, written without sight of the method.
import { calledBefore, daysAgo, erased, idle, moments, oneOf, subnet, whileOpen } from "./habits.ts";
import { DAY, FAVOURED, HOUR, MINUTE, OPENING, RIVAL, SECOND } from "./world.ts";

export const FIFTH_AUDIENCES = whileOpen({
  "A stadium at half-time, on an overloaded mast": (w) => {
    const [shown, phones, guests] = [w.early(), w.browsers(w.between(0.25, 0.45)), w.between(0.4, 0.9)];
    const carrier = oneOf(w, w.whole(6, 24), w.newAddress);
    const recovery = w.between(15, 50) * SECOND;
    return w.many(w.whole(150, 1_200), () => {
      const tapped = w.delay(70 * SECOND, 0.7);
      // Stalled requests get through together when the signal returns.
      const sent = w.chance(0.35)
        ? Math.ceil(tapped / recovery) * recovery + w.delay(2 * SECOND, 0.6)
        : tapped;
      const traits = { address: carrier(), agent: phones(), side: w.sideWith(0.92) };
      return w.chance(guests)
        ? w.voter({ ...traits, at: shown + sent, isGuest: true })
        : w.newcomer(shown + sent + w.delay(MINUTE, 0.4), traits);
    });
  },

  "A factory's canteen, one sitting after another": (w) => {
    const [wifi, phones] = [w.newAddress(), w.browsers(w.between(0.15, 0.3))];
    return w
      .inTurn(w.whole(2, 4), w.early() - 30 * MINUTE, () => 30 * MINUTE)
      .flatMap((bell) => w.many(w.whole(4, 10), () => bell + w.delay(4 * MINUTE, 0.6)))
      .flatMap((seated) =>
        w.many(w.whole(3, 8), () =>
          w.newcomer(seated + w.delay(90 * SECOND, 0.5), {
            side: w.sideWith(0.99),
            agent: phones(),
            address: w.chance(0.7) ? wifi : undefined,
            isActive: w.chance(0.08),
          }),
        ),
      );
  },

  "A podcast's listeners, as each reaches the same plug": (w) => {
    const [released, code] = [w.early(), w.word()];
    const [app, relay] = [w.unique("podcast app"), oneOf(w, 3, () => subnet(w))];
    return w.many(w.whole(50, 450), () =>
      w.newcomer(released + w.delay(w.openFor / 6, 0.9), {
        side: w.sideWith(0.97),
        agent: w.chance(0.55) ? app : undefined,
        address: w.chance(0.2) ? relay()() : undefined,
        email: w.chance(0.04) ? `${w.word()}+${code}@gmail.com` : w.anyEmail(),
      }),
    );
  },

  "A retirement home, helped from chair to chair by a carer": (w) => {
    const [wifi, provider] = [w.newAddress(), `${w.word()}.net`];
    const lounge = { device: w.unique("lounge tablet"), agent: w.anyBrowser() };
    const residents = w
      .inTurn(w.whole(10, 32), w.early(), () => w.delay(4 * MINUTE, 0.5))
      .map((at) =>
        w.newcomer(at, {
          ...idle,
          ...(w.chance(0.2) ? lounge : {}),
          address: wifi,
          side: FAVOURED,
          email: w.chance(0.4) ? `${w.word()}${w.whole(38, 58)}@${provider}` : w.anyEmail(),
        }),
      );
    const relatives = residents
      .filter(() => w.chance(0.5))
      .map(({ at }) => w.newcomer(at + w.delay(40 * MINUTE), { side: FAVOURED }));
    return [...residents, ...relatives];
  },

  "Refugees from a closed forum, who still vote as a clan": (w) => {
    const [closed, called] = [daysAgo(w, 60, 400), w.early()];
    const history = calledBefore(w, w.whole(10, 25), w.between(0.35, 0.65), 0.88, () => w.delay(25 * MINUTE));
    return w.many(w.whole(30, 220), () => {
      const joinedAt = closed + Math.min(w.delay(3 * HOUR, 1.4), 30 * DAY);
      return w.voter({
        at: called + w.delay(25 * MINUTE),
        side: w.sideWith(0.93),
        joinedAt,
        pastVotes: [...history(joinedAt), ...w.someHistory(joinedAt).filter(([id]) => id > 151)],
        isActive: w.chance(0.85),
      });
    });
  },

  "A lecture on a video call, where the link is pasted in the chat": (w) => {
    const [pasted, domain, gateway] = [w.early(), `${w.word()}.edu`, w.newAddress()];
    const laptops = w.browsers(w.between(0.5, 0.7));
    return w.many(w.whole(30, 220), () =>
      w.newcomer(pasted + 30 * SECOND + w.delay(50 * SECOND, 0.6), {
        side: w.sideWith(0.9),
        agent: laptops(),
        address: w.chance(0.3) ? gateway : undefined,
        email: w.chance(0.65) ? `${w.word()}${w.whole(1, 40)}@${domain}` : w.anyEmail(),
        isActive: w.chance(0.05),
      }),
    );
  },

  "A village on one mast, when the power comes back": (w) => {
    const [restored, mast] = [w.early(), oneOf(w, w.whole(1, 3), subnet(w))];
    const [models, clan] = [oneOf(w, w.whole(5, 10), w.anyBrowser), oneOf(w, w.whole(3, 6), w.word)];
    return w
      .many(w.whole(30, 160), () => {
        const phone = { address: mast(), agent: models(), device: w.unique("phone") };
        const surname = clan();
        return w
          .inTurn(w.pick([1, 1, 1, 1, 2, 2, 3]), restored + w.delay(15 * MINUTE), () =>
            w.delay(4 * MINUTE, 0.6),
          )
          .map((at) =>
            w.newcomer(at, {
              ...phone,
              side: FAVOURED,
              email: `${w.word()}${w.chance(0.6) ? surname : ""}${w.whole(1, 999)}@gmail.com`,
            }),
          );
      })
      .flat();
  },

  "Entrants of an open call, who all joined before its deadline": (w) => {
    const [deadline, told] = [daysAgo(w, 12, 30), w.early()];
    const history = calledBefore(w, 8, w.between(0.5, 0.8), 0.65, () => w.delay(15 * MINUTE, 1.2));
    return w.many(w.whole(30, 260), () => {
      const joinedAt = deadline - Math.min(w.delay(2 * HOUR, 1.5), 20 * DAY);
      return w.voter({
        at: told + w.delay(15 * MINUTE, 1.2),
        side: w.sideWith(0.7),
        joinedAt,
        pastVotes: history(joinedAt),
        isActive: true,
      });
    });
  },

  "A busker's passers-by, after each set": (w) => {
    const [square, phones] = [w.newAddress(), w.browsers()];
    const pause = w.between(15, 30) * MINUTE;
    return w
      .inTurn(w.whole(4, 14), w.early() - pause, () => pause * w.between(0.9, 1.1))
      .flatMap((ended) =>
        w.many(w.whole(3, 18), () =>
          w.voter({
            at: ended + 3 * MINUTE + w.delay(30 * SECOND, 0.7),
            isGuest: true,
            side: w.sideWith(0.99),
            agent: phones(),
            address: w.chance(0.2) ? square : undefined,
          }),
        ),
      );
  },

  "A club whose sign-up mails were held up, and came at once": (w) => {
    const [asked, domain] = [w.early(), `${w.word()}.org`];
    const released = asked + w.openFor * w.between(0.15, 0.35);
    return w.many(w.whole(25, 140), () => {
      const joinedAt = asked + w.delay(w.openFor / 20, 0.8);
      return w.voter({
        at: Math.max(joinedAt, released) + w.delay(3 * MINUTE, 1.2),
        joinedAt,
        side: w.sideWith(0.98),
        email: w.chance(0.7) ? `${w.word()}.${w.word()}@${domain}` : w.anyEmail(),
        isActive: w.chance(0.1),
      });
    });
  },

  "A gaming guild, told over voice chat between rounds": (w) => {
    const [start, desktop] = [w.early(), oneOf(w, w.whole(3, 5), w.anyBrowser)];
    const [tag, leaving] = [w.word().slice(0, 3), w.between(0, 0.12)];
    return moments(w, w.whole(2, 6), start, w.openFor / 3).flatMap((told) =>
      w.many(w.whole(5, 22), () => {
        const member = w.newcomer(told + w.delay(70 * SECOND, 0.4), {
          side: FAVOURED,
          agent: w.chance(0.8) ? desktop() : undefined,
          email: w.chance(0.2) ? `${tag}.${w.word()}@gmail.com` : w.anyEmail(),
          isActive: w.chance(0.1),
        });
        return w.chance(leaving) ? erased(member) : member;
      }),
    );
  },

  "Two schools in a derby, each answering the other's lead": (w) =>
    [FAVOURED, RIVAL].flatMap((side) => {
      const [wifi, domain, phones] = [w.newAddress(), `${w.word()}.sch.uk`, w.browsers(w.between(0.4, 0.6))];
      return moments(w, w.whole(3, 6), OPENING, w.openFor * 0.9).flatMap((rallied) => {
        const isAtSchool = w.chance(0.6);
        return w.many(w.whole(10, 60), () =>
          w.newcomer(rallied + w.delay(3 * MINUTE, 0.8), {
            side,
            agent: phones(),
            address: isAtSchool && w.chance(0.75) ? wifi : undefined,
            email: w.chance(0.4) ? `${w.whole(24, 29)}${w.word()}@${domain}` : w.anyEmail(),
          }),
        );
      });
    }),

  "A convention booth's visitors, reminded months later": (w) => {
    const [hall, opened, reminded] = [oneOf(w, w.whole(1, 4), subnet(w)), daysAgo(w, 30, 250), w.early()];
    const returning = w.between(0.25, 0.5);
    return [0, 1]
      .flatMap((day) => w.inTurn(w.whole(60, 220), opened + day * DAY, () => w.delay(70 * SECOND)))
      .filter(() => w.chance(returning))
      .map((joinedAt) =>
        w.voter({
          at: reminded + w.delay(30 * MINUTE, 1.2),
          side: w.sideWith(0.96),
          joinedAt,
          firstAddress: w.chance(0.7) ? hall() : w.newAddress(),
          ...(w.chance(0.75) ? idle : {}),
        }),
      );
  },

  "Fans abroad, through the VPN that their guide recommends": (w) => {
    const [posted, exits] = [w.early(), oneOf(w, w.whole(4, 14), subnet(w))];
    const [phones, provider] = [w.browsers(w.between(0.2, 0.4)), w.pick(["qq.com", "163.com", "yandex.ru"])];
    return w.many(w.whole(50, 500), () =>
      w.newcomer(posted + w.delay(w.openFor / 10), {
        side: w.sideWith(0.995),
        address: w.chance(0.65) ? exits() : w.newAddress(),
        agent: phones(),
        email: w.chance(0.6) ? `${w.chance(0.6) ? w.whole(1e8, 3e9) : w.word()}@${provider}` : w.anyEmail(),
        isActive: w.chance(0.4),
      }),
    );
  },
});
