// Cheats who have read the method, and pay to hide all that it looks at. They show what still gets through.
import { cover, daysAgo, idle, moments, throughout, whileOpen } from "./habits.ts";
import { FAVOURED, MINUTE, OPENING } from "./world.ts";

export const COSTLY_CHEATS = whileOpen({
  // They are separate people, so only their reason for voting is false.
  "Pays a real person for each vote": (w) => {
    const offered = w.early();
    return w.many(w.whole(30, 150), () =>
      w.newcomer(offered + w.delay(20 * MINUTE), { side: FAVOURED, ...idle }),
    );
  },

  // A patient script that comes at random moments, with browsers as varied as the site's.
  "Pays for a home proxy and a real mailbox for each vote": (w) =>
    moments(w, w.whole(30, 150), OPENING, w.openFor).map((at) =>
      w.newcomer(at, { address: w.newAddress(), ...idle, ...cover(w) }),
    ),

  // Each account keeps its own profile, and votes alone in battles that don't matter.
  "Pays for months of upkeep on accounts that never act together": (w) =>
    w.many(w.whole(30, 150), () =>
      w.voter({
        ...throughout(w.newAddress(), w.anyBrowser(), w.unique("profile")),
        joinedAt: daysAgo(w, 60, 400),
        isActive: true,
        ...cover(w),
      }),
    ),

  // Each ring passes for a family.
  "Pays for a phone and a connection for every four votes": (w) =>
    moments(w, w.whole(6, 25)).flatMap((start) => {
      const phone = { address: w.newAddress(), agent: w.anyBrowser(), device: w.unique("phone") };
      return w
        .inTurn(4, start, () => w.delay(2 * MINUTE))
        .map((at) => w.newcomer(at, { ...phone, side: FAVOURED, ...idle }));
    }),

  // Passes for a lesson, by staying under a class's size and keeping no rhythm.
  "Pays for a domain and a connection for every thirty votes": (w) =>
    moments(w, w.whole(1, 3)).flatMap((lesson) => {
      const [address, agent, domain] = [w.newAddress(), w.anyBrowser(), `${w.word()}.school`];
      return w.many(w.whole(24, 32), () =>
        w.newcomer(lesson + w.delay(3 * MINUTE, 0.6), {
          address,
          agent,
          email: `${w.word()}@${domain}`,
          side: FAVOURED,
          ...idle,
        }),
      );
    }),
});
