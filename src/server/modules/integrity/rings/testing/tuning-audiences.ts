// The honest audiences that the method was tuned on.
import { DAY, FAVOURED, HOUR, type Kind, MINUTE, OPENING, SECOND } from "./world.ts";

export const TUNING_AUDIENCES: Record<string, Kind> = {
  "The site's regulars": (w) => w.many(w.whole(20, 800), () => w.voter()),

  "Fans who join from a link": (w) => {
    const [posted, usual, phones] = [w.early(), w.between(1, 30) * MINUTE, w.browsers(w.between(0.25, 0.5))];
    return w.many(w.whole(30, 600), () =>
      w.newcomer(posted + w.delay(usual), { side: w.sideWith(0.97), agent: phones() }),
    );
  },

  "Guests from a link": (w) => {
    const [posted, phones] = [w.early(), w.browsers(w.between(0.25, 0.5))];
    return w.many(w.whole(30, 900), () =>
      w.voter({ at: posted + w.delay(4 * MINUTE), side: w.sideWith(0.95), agent: phones(), isGuest: true }),
    );
  },

  "A home crowd on the venue's Wi-Fi, joining at the door": (w) => {
    const [wifi, called, phones] = [w.newAddress(), w.early(), w.browsers(w.between(0.25, 0.5))];
    return w.many(w.whole(40, 400), () =>
      w.voter({
        ...{ at: called + w.delay(20 * SECOND, 0.7), joinedAt: called - w.between(0, HOUR) },
        ...{ side: w.sideWith(0.95), agent: phones(), address: w.chance(0.85) ? wifi : undefined },
      }),
    );
  },

  "A room that scans the code": (w) => {
    const [wifi, called, phones] = [w.newAddress(), w.early(), w.browsers(w.between(0.25, 0.5))];
    return w.many(w.whole(40, 1_500), () =>
      w.voter({
        at: called + w.delay(12 * SECOND, 0.6),
        side: w.sideWith(0.8),
        agent: phones(),
        address: wifi,
        isGuest: true,
      }),
    );
  },

  "A class on the school's laptops": (w) => {
    const [address, lesson] = [w.newAddress(), w.early()];
    return w.many(w.whole(18, 34), (index) =>
      w.newcomer(lesson + w.delay(3 * MINUTE, 0.6), {
        ...{ address, side: FAVOURED, agent: "school laptop", email: `pupil${100 + index}@school.example` },
      }),
    );
  },

  "An office on its own machines": (w) => {
    const [address, asked] = [w.newAddress(), w.early()];
    return w.many(w.whole(15, 90), () =>
      w.newcomer(asked + w.delay(20 * MINUTE), {
        ...{ address, side: FAVOURED, email: `${w.word()}@firm.example` },
        agent: w.chance(0.85) ? "office laptop" : undefined,
      }),
    );
  },

  "Families, each on one tablet": (w) =>
    w
      .many(w.whole(10, 70), () => {
        const home = {
          address: w.newAddress(),
          device: w.unique("tablet"),
          agent: w.anyBrowser(),
          side: w.sideWith(0.9),
        };
        const name = w.word();
        return w
          .inTurn(w.whole(2, 4), w.early(), () => w.between(60, 150) * SECOND)
          .map((at, index) => w.newcomer(at, { ...home, email: `${name}+${index}@gmail.com` }));
      })
      .flat(),

  "A queue at a kiosk": (w) => {
    const kiosk = { address: w.newAddress(), device: "kiosk", agent: "kiosk" };
    return w
      .inTurn(w.whole(30, 120), w.early(), () => w.delay(MINUTE, 0.4))
      .map((at) => w.newcomer(at, kiosk));
  },

  "A chat group that is called to each battle": (w) => {
    const [battles, turnout, called] = [w.earlier.slice(0, w.whole(4, 10)), w.between(0.5, 0.8), w.early()];
    const calls = battles.map(({ openFor }) => w.between(0, openFor / 2));
    return w.many(w.whole(10, 120), () => {
      const pastVotes = battles.flatMap((battle, index) =>
        w.chance(turnout) ? [w.pastVote(battle, 0, (calls[index] ?? 0) + w.delay(4 * MINUTE))] : [],
      );
      return w.voter({
        at: called + w.delay(4 * MINUTE),
        side: FAVOURED,
        pastVotes,
        joinedAt: OPENING - w.between(40, 300) * DAY,
      });
    });
  },

  "Fans who joined days ahead, and waited": (w) => {
    const asked = OPENING - w.between(2, 9) * DAY;
    return w.many(w.whole(30, 300), () =>
      w.voter({
        joinedAt: asked + Math.min(DAY, w.delay(10 * MINUTE)),
        side: w.sideWith(0.97),
        pastVotes: [],
        isActive: false,
      }),
    );
  },
};
