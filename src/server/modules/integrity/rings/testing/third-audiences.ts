// Yet more to tune on, written without sight of the method.
import { daysAgo, erased, moments, oneOf, shuffled, subnet, whileOpen } from "./habits.ts";
import { DAY, FAVOURED, HOUR, MINUTE, OPENING, RIVAL, SECOND } from "./world.ts";

export const THIRD_AUDIENCES = whileOpen({
  "A fan club that votes the moment each battle opens": (w) => {
    const [battles, turnout] = [w.earlier.filter(() => w.chance(0.3)), w.between(0.6, 0.9)];
    return w.many(w.whole(25, 200), () => {
      const joinedAt = daysAgo(w, 20, 400);
      return w.voter({
        at: OPENING + w.delay(90 * SECOND),
        side: FAVOURED,
        joinedAt,
        pastVotes: battles
          .filter(({ opening }) => opening > joinedAt && w.chance(turnout))
          .map((battle) => w.pastVote(battle, 0, w.delay(90 * SECOND))),
      });
    });
  },

  "Viewers of a broadcast, some of whom leave afterwards": (w) => {
    const [breaks, leaving] = [moments(w, w.whole(2, 4), OPENING), w.between(0.04, 0.12)];
    return w.many(w.whole(150, 1_200), () => {
      const voter = w.newcomer(w.pick(breaks) + w.delay(45 * SECOND, 0.6), { side: w.sideWith(0.8) });
      return w.chance(leaving) ? erased(voter) : voter;
    });
  },

  "A team's coach, on the bus's hotspot": (w) => {
    const [address, asked, phones] = [w.newAddress(), w.early(), w.browsers(w.between(0.4, 0.6))];
    return w
      .inTurn(w.whole(18, 50), asked, () => w.delay(6 * SECOND, 0.9))
      .map((at) => w.voter({ at, address, agent: phones(), side: FAVOURED, isGuest: true }));
  },

  "Two rival crowds, in a rush before the close": (w) =>
    [FAVOURED, RIVAL].flatMap((side) => {
      const [phones, wifi] = [w.browsers(w.between(0.25, 0.55)), w.newAddress()];
      return w.many(w.whole(30, 350), () =>
        w.newcomer(OPENING + w.openFor - Math.min(w.delay(90 * SECOND, 0.8), 14 * MINUTE), {
          side,
          agent: phones(),
          address: w.chance(0.3) ? wifi : undefined,
        }),
      );
    }),

  "A street team with a code on a poster": (w) => {
    const [carrier, start] = [oneOf(w, w.whole(6, 20), w.newAddress), w.early()];
    return w
      .inTurn(w.whole(25, 110), start, () => w.delay(75 * SECOND, 0.5))
      .map((at) => w.newcomer(at, { side: FAVOURED, address: w.chance(0.6) ? carrier() : undefined }));
  },

  "A festival, with a queue at the sign-up desk": (w) => {
    const [wifi, called] = [w.newAddress(), w.early()];
    const tablet = oneOf(w, w.whole(1, 3), () => w.unique("tablet"));
    return w
      .inTurn(w.whole(40, 160), called - 5 * HOUR, () => w.delay(70 * SECOND, 0.4))
      .map((joinedAt) =>
        w.voter({
          at: called + w.delay(MINUTE, 0.8),
          side: w.sideWith(0.75),
          joinedAt,
          firstDevice: tablet(),
          firstAgent: "desk tablet",
          firstAddress: wifi,
          address: w.chance(0.5) ? wifi : undefined,
        }),
      );
  },

  "A university hall, with student numbers for addresses": (w) => {
    const [campus, called, phones, intake] = [
      subnet(w),
      w.early(),
      w.browsers(w.between(0.3, 0.5)),
      w.whole(2_000_000, 2_900_000),
    ];
    return w.many(w.whole(50, 350), () =>
      w.newcomer(called + w.delay(6 * MINUTE), {
        side: w.sideWith(0.96),
        agent: phones(),
        address: w.chance(0.8) ? campus() : undefined,
        email: w.chance(0.6) ? `s${intake + w.whole(0, 6_000)}@uni.example` : w.anyEmail(),
      }),
    );
  },

  "A school, class by class, on its own tablets": (w) => {
    const [address, year] = [w.newAddress(), w.whole(31, 36)];
    const tablets = w.many(30, () => w.unique("tablet"));
    return w
      .inTurn(w.whole(2, 5), OPENING - 45 * MINUTE, () => 50 * MINUTE)
      .flatMap((lesson) =>
        tablets.slice(0, w.whole(20, 30)).map((device) =>
          w.newcomer(lesson + w.delay(2 * MINUTE, 0.5), {
            address,
            device,
            agent: "school tablet",
            side: w.sideWith(0.95),
            email: `${w.word()}${year}@academy.example`,
          }),
        ),
      );
  },

  "A company whose addresses are numbered": (w) => {
    const [gateway, asked, first] = [oneOf(w, w.whole(1, 3), w.newAddress), w.early(), w.whole(1_000, 9_000)];
    return shuffled(
      w,
      w.many(400, (index) => first + index),
    )
      .slice(0, w.whole(25, 160))
      .map((number) =>
        w.newcomer(asked + w.delay(15 * MINUTE), {
          side: w.sideWith(0.99),
          email: `e${number}@works.example`,
          ...(w.chance(0.7) ? { address: gateway(), agent: "managed browser" } : {}),
        }),
      );
  },

  "A newsletter sent in the order of joining": (w) => {
    const [sent, gap] = [w.early(), w.between(1, 8) * SECOND];
    return moments(w, w.whole(60, 500), OPENING - 600 * DAY, 590 * DAY).map((joinedAt, index) =>
      w.voter({
        joinedAt,
        at: sent + index * gap + w.delay(w.chance(0.3) ? MINUTE : 40 * MINUTE),
        side: w.sideWith(0.75),
      }),
    );
  },

  "A streamer's raid": (w) => {
    const [called, phones, known] = [w.early(), w.browsers(w.between(0.35, 0.55)), w.between(0.05, 0.25)];
    return w.many(w.whole(150, 1_500), () => {
      const [at, traits] = [called + w.delay(50 * SECOND, 0.7), { side: w.sideWith(0.99), agent: phones() }];
      return w.chance(known) ? w.voter({ at, ...traits }) : w.newcomer(at, traits);
    });
  },

  "A dozen friends in a living room": (w) => {
    const [address, called, phones] = [w.newAddress(), w.early(), w.browsers(w.between(0.4, 0.7))];
    return w.many(w.whole(7, 15), () =>
      w.newcomer(called + w.delay(80 * SECOND, 0.5), { address, agent: phones(), side: w.sideWith(0.85) }),
    );
  },
});
