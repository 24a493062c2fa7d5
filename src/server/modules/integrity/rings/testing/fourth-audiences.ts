// A fourth set to tune on, written without sight of the method.
import { calledBefore, daysAgo, idle, moments, oneOf, subnet, throughout, whileOpen } from "./habits.ts";
import { DAY, FAVOURED, HOUR, MINUTE, OPENING, RIVAL, SECOND } from "./world.ts";

export const FOURTH_AUDIENCES = whileOpen({
  "A wedding, where the band asks for votes": (w) => {
    const [wifi, asked, phones] = [w.newAddress(), w.early(), w.browsers(w.between(0.3, 0.5))];
    const surnames = oneOf(w, 2, w.word);
    return w
      .many(w.whole(6, 18), () => {
        const noticed = asked + w.delay(2 * MINUTE, 0.8);
        return w.many(w.whole(2, 8), () =>
          w.newcomer(noticed + w.delay(MINUTE, 0.5), {
            side: w.sideWith(0.99),
            agent: phones(),
            address: w.chance(0.5) ? wifi : undefined,
            email: w.chance(0.25) ? `${w.word()}.${surnames()}@gmail.com` : w.anyEmail(),
          }),
        );
      })
      .flat();
  },

  "A dance crew that enters together and backs its own": (w) => {
    const [studio, founded, called] = [w.newAddress(), daysAgo(w, 100, 500), w.early()];
    const history = calledBefore(w, w.whole(8, 20), w.between(0.7, 0.9), 0.97, () => w.delay(6 * MINUTE));
    return w.many(w.whole(8, 28), () => {
      const isFounder = w.chance(0.6);
      const joinedAt = isFounder ? founded + w.delay(5 * MINUTE, 0.7) : daysAgo(w, 10, 100);
      return w.voter({
        at: called + w.delay(6 * MINUTE),
        side: FAVOURED,
        joinedAt,
        firstAddress: isFounder ? studio : w.newAddress(),
        address: w.chance(0.35) ? studio : undefined,
        pastVotes: history(joinedAt),
        isActive: w.chance(0.9),
      });
    });
  },

  "A ship's crew, on one satellite link between watches": (w) => {
    const [address, phones] = [w.newAddress(), w.browsers(w.between(0.2, 0.4))];
    const breaks = w.many(w.whole(3, 6), (index) => OPENING + index * 4 * HOUR);
    return w.many(w.whole(35, 180), () =>
      w.newcomer(w.pick(breaks) + w.delay(12 * MINUTE, 0.8), { address, agent: phones(), side: FAVOURED }),
    );
  },

  "A home town, after a piece in the local paper": (w) => {
    const [provider, printed] = [`${w.word()}.net`, w.early()];
    const blocks = oneOf(w, w.whole(2, 6), () => subnet(w));
    return w
      .many(w.whole(40, 350), () => {
        const [address, read] = [blocks()(), printed + w.delay(w.openFor / 8)];
        const computer = w.chance(0.5) ? { device: w.unique("computer"), agent: w.anyBrowser() } : {};
        return w
          .inTurn(w.chance(0.2) ? 2 : 1, read, () => w.delay(4 * MINUTE, 0.5))
          .map((at) =>
            w.newcomer(at, {
              address,
              ...computer,
              side: w.sideWith(0.99),
              email: w.chance(0.35) ? `${w.word()}@${provider}` : w.anyEmail(),
            }),
          );
      })
      .flat();
  },

  "A fandom that counts down to a mass vote": (w) => {
    const [zero, guide] = [w.early(), daysAgo(w, 1, 4)];
    const phones = w.browsers(w.between(0.3, 0.5));
    return w.many(w.whole(80, 900), () => {
      const at = zero + (w.chance(0.6) ? w.delay(6 * SECOND, 0.8) : w.delay(5 * MINUTE));
      const joinedAt = guide + Math.min(w.delay(40 * MINUTE), w.between(15, 23) * HOUR);
      return w.voter({
        at,
        side: FAVOURED,
        agent: phones(),
        ...(w.chance(0.75) ? { joinedAt, ...idle } : {}),
      });
    });
  },

  "A cinema's guests, voting as they file out": (w) => {
    const [wifi, phones, start] = [w.newAddress(), w.browsers(w.between(0.3, 0.5)), w.early()];
    return w
      .inTurn(w.whole(1, 4), start - 2 * HOUR, () => 2 * HOUR)
      .flatMap((ending) => w.inTurn(w.whole(25, 120), ending, () => w.delay(4 * SECOND, 0.7)))
      .map((passed) =>
        w.voter({
          at: passed + w.delay(15 * SECOND, 0.6),
          isGuest: true,
          agent: phones(),
          address: w.chance(0.4) ? wifi : undefined,
          side: w.sideWith(0.8),
        }),
      );
  },

  "A hospital's night shift, on ward computers and phones": (w) => {
    const [gateway, asked] = [w.newAddress(), w.early()];
    return w
      .many(w.whole(4, 14), () => {
        const desk = oneOf(w, w.whole(2, 4), () => w.unique("ward computer"));
        return w
          .inTurn(w.whole(2, 8), asked + w.delay(10 * MINUTE), () => w.delay(5 * MINUTE))
          .map((at) =>
            w.newcomer(at, {
              side: FAVOURED,
              address: w.chance(0.6) ? gateway : undefined,
              ...(w.chance(0.35) ? { address: gateway, device: desk(), agent: "ward computer" } : {}),
              email: w.chance(0.4) ? `${w.word()}.${w.word()}@hospital.example` : w.anyEmail(),
            }),
          );
      })
      .flat();
  },

  "Workshop pupils of several terms, asked by their teacher": (w) => {
    const [lab, asked] = [w.newAddress(), w.early()];
    return w
      .many(w.whole(2, 6), () => {
        const lesson = daysAgo(w, 14, 600);
        return w.many(w.whole(6, 20), () =>
          w.voter({
            at: asked + w.delay(25 * MINUTE),
            side: w.sideWith(0.95),
            joinedAt: lesson + w.delay(3 * MINUTE, 0.5),
            firstAddress: lab,
            firstAgent: "workshop computer",
            firstDevice: w.unique("login"),
            isActive: w.chance(0.85),
          }),
        );
      })
      .flat();
  },

  "Regulars who judge every battle over the daily digest": (w) => {
    const [sent, keenness] = [w.early(), w.between(0.5, 0.85)];
    const calls = w.earlier.map((battle) => ({
      battle,
      after: w.between(0, battle.openFor / 2),
      better: w.whole(0, 1),
    }));
    return w.many(w.whole(20, 160), () => {
      const [joinedAt, habit] = [daysAgo(w, 30, 700), w.delay(8 * MINUTE, 0.8)];
      return w.voter({
        at: sent + w.delay(habit, 0.6),
        side: w.sideWith(0.8),
        joinedAt,
        isActive: w.chance(0.9),
        pastVotes: calls
          .filter(({ battle }) => battle.opening > joinedAt && w.chance(keenness))
          .map(({ battle, after, better }) =>
            w.pastVote(battle, w.chance(0.8) ? better : 1 - better, after + w.delay(habit, 0.6)),
          ),
      });
    });
  },

  "A diaspora, reached by a forwarded message": (w) => {
    const [provider, phones] = [w.pick(["mail.ru", "qq.com", "naver.com", "wp.pl"]), w.browsers(0.4)];
    const reached = [w.early()];
    for (let left = w.whole(8, 40); left > 0; left--) reached.push(w.pick(reached) + w.delay(w.openFor / 25));
    return reached.flatMap((forwarded) =>
      w.many(w.whole(2, 16), () =>
        w.newcomer(forwarded + w.delay(4 * MINUTE), {
          side: FAVOURED,
          agent: phones(),
          email: w.chance(0.55)
            ? `${w.chance(0.5) ? w.word() : ""}${w.whole(1e4, 1e9)}@${provider}`
            : w.anyEmail(),
        }),
      ),
    );
  },

  "Supporters back for the next round, with new friends": (w) => {
    const [called, rounds] = [w.early(), w.earlier.slice(0, w.whole(2, 4))];
    const calls = rounds.map((battle) => ({ battle, after: w.between(0, battle.openFor / 2) }));
    return w.many(w.whole(40, 400), () => {
      const at = called + w.delay(8 * MINUTE);
      const pastVotes = calls
        .filter(() => w.chance(0.6))
        .map(({ battle, after }) => w.pastVote(battle, 0, after + w.delay(8 * MINUTE)));
      if (pastVotes.length === 0 || w.chance(0.2)) return w.newcomer(at, { side: FAVOURED });
      const joinedAt = Math.min(...pastVotes.map(([, cast]) => cast)) - w.delay(20 * SECOND);
      return w.voter({ at, side: FAVOURED, joinedAt, pastVotes, isActive: w.chance(0.25) });
    });
  },

  "A summer camp, in the hour when phones are handed back": (w) => {
    const [wifi, handed, phones] = [w.newAddress(), w.early(), w.browsers(w.between(0.4, 0.6))];
    const born = w.whole(2_012, 2_015);
    return w
      .many(w.whole(25, 120), () => {
        const phone = { address: wifi, agent: phones(), device: w.unique("phone") };
        return w
          .inTurn(w.chance(0.15) ? 2 : 1, handed + w.delay(6 * MINUTE, 0.8), () => w.delay(2 * MINUTE, 0.4))
          .map((at) =>
            w.newcomer(at, {
              ...phone,
              side: w.sideWith(0.97),
              email: w.chance(0.4) ? `${w.word()}${born + w.whole(0, 3)}@gmail.com` : w.anyEmail(),
            }),
          );
      })
      .flat();
  },

  "A programmers' forum, voting against a celebrity for fun": (w) => {
    const [posted, exit] = [w.early(), oneOf(w, w.whole(8, 25), w.newAddress)];
    const desktop = oneOf(w, w.whole(3, 5), () => w.unique("desktop browser"));
    const throwaway = oneOf(w, 4, () => `${w.word()}.com`);
    return w.many(w.whole(60, 600), () =>
      w.newcomer(posted + w.delay(30 * MINUTE), {
        side: w.chance(0.96) ? RIVAL : FAVOURED,
        agent: w.chance(0.6) ? desktop() : undefined,
        address: w.chance(0.2) ? exit() : undefined,
        email: w.chance(0.6)
          ? w.anyEmail()
          : w.pick([`${w.word()}+versus@gmail.com`, `versus@${w.word()}.dev`, `${w.word()}@${throwaway()}`]),
        isActive: w.chance(0.05),
      }),
    );
  },

  "A barber's customers, asked in the chair for weeks": (w) => {
    const [shop, reminded] = [w.newAddress(), w.early()];
    const visits = moments(w, w.whole(20, 90), OPENING - 21 * DAY, 20 * DAY);
    const reminder = visits.map((joinedAt) =>
      w.voter({
        ...throughout(w.newAddress(), w.anyBrowser(), w.unique("phone")),
        ...idle,
        at: reminded + w.delay(20 * MINUTE),
        side: FAVOURED,
        joinedAt,
        firstAddress: w.chance(0.6) ? shop : w.newAddress(),
      }),
    );
    const today = w
      .inTurn(w.whole(6, 25), OPENING, () => w.delay(20 * MINUTE, 0.3))
      .map((at) => w.newcomer(at, { side: FAVOURED, address: w.chance(0.6) ? shop : undefined }));
    return [...reminder, ...today];
  },
});
