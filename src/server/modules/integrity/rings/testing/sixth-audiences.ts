// A sixth set to tune on, written without sight of the method.
import { calledBefore, daysAgo, erased, idle, moments, oneOf, subnet, whileOpen } from "./habits.ts";
import { DAY, FAVOURED, HOUR, MINUTE, OPENING, RIVAL, SECOND } from "./world.ts";

export const SIXTH_AUDIENCES = whileOpen({
  "A radio show's listeners, after each hourly mention": (w) => {
    const [first, every, guests] = [w.early(), Math.min(HOUR, w.openFor / 8), w.between(0.2, 0.7)];
    const carrier = oneOf(w, w.whole(8, 30), subnet(w));
    return w
      .many(w.whole(3, 6), (mention) =>
        w.many(w.whole(12, 90), () => {
          const at = first + mention * every + 20 * SECOND + w.delay(90 * SECOND, 0.9);
          const traits = { side: w.sideWith(0.98), address: w.chance(0.3) ? carrier() : undefined };
          return w.chance(guests) ? w.voter({ ...traits, at, isGuest: true }) : w.newcomer(at, traits);
        }),
      )
      .flat();
  },

  "Fans at a skate park, where those with data share a hotspot": (w) => {
    const [start, phones] = [w.early(), w.browsers(w.between(0.3, 0.5))];
    return moments(w, w.whole(5, 14), start, Math.min(2 * HOUR, w.openFor / 3)).flatMap((asked) => {
      const hotspot = w.newAddress();
      return w.many(w.whole(2, 7), () =>
        w.newcomer(asked + w.delay(2 * MINUTE, 0.5), {
          side: w.sideWith(0.98),
          agent: phones(),
          address: w.chance(0.7) ? hotspot : undefined,
          email: w.chance(0.25) ? `${w.word()}sk8${w.whole(1, 99)}@gmail.com` : w.anyEmail(),
          isActive: w.chance(0.35),
        }),
      );
    });
  },

  "A call centre's teams, on virtual desktops in their breaks": (w) => {
    const [proxy, image, domain] = [oneOf(w, w.whole(2, 5), subnet(w)), w.anyBrowser(), `${w.word()}.com`];
    const [first, every] = [w.early(), Math.min(15 * MINUTE, w.openFor / 12)];
    return w
      .many(w.whole(3, 8), (team) =>
        w.many(w.whole(5, 16), () =>
          w.newcomer(first + team * every + w.delay(4 * MINUTE, 0.6), {
            ...(w.chance(0.7) ? { address: proxy(), agent: image } : {}),
            side: w.sideWith(0.99),
            email: w.chance(0.5) ? `${w.word()}.${w.word()}@${domain}` : w.anyEmail(),
            isActive: w.chance(0.05),
          }),
        ),
      )
      .flat();
  },

  "A crowd that keeps retrying until the site is back": (w) => {
    const [back, retry, members] = [w.early(), w.between(8, 30) * SECOND, w.between(0.5, 0.85)];
    return w.many(w.whole(60, 600), () => {
      const at = back + (w.chance(0.6) ? w.between(0, retry) : w.delay(4 * MINUTE));
      const side = w.sideWith(0.8);
      return w.chance(members) ? w.voter({ at, side }) : w.newcomer(at + w.delay(MINUTE, 0.5), { side });
    });
  },

  "A creator's patrons, who joined for a giveaway and get a push": (w) => {
    const [giveaway, pushed, phones] = [daysAgo(w, 20, 200), w.early(), w.browsers(w.between(0.3, 0.5))];
    const history = calledBefore(w, w.whole(2, 5), w.between(0.25, 0.6), 0.98, () =>
      w.delay(3 * MINUTE, 1.5),
    );
    return w.many(w.whole(50, 500), () => {
      const joinedAt = giveaway + Math.min(w.delay(25 * MINUTE, 1.4), 5 * DAY);
      return w.voter({
        at: pushed + 10 * SECOND + w.delay(3 * MINUTE, 1.5),
        side: w.sideWith(0.99),
        joinedAt,
        agent: phones(),
        email: w.chance(0.06) ? `${w.word()}+giveaway@gmail.com` : w.anyEmail(),
        pastVotes: history(joinedAt),
        isActive: w.chance(0.4),
      });
    });
  },

  "A barracks, after the evening roll call": (w) => {
    const [dismissed, wifi, born] = [w.early(), oneOf(w, w.whole(1, 3), subnet(w)), w.whole(2006, 2009)];
    const phones = w.browsers(w.between(0.25, 0.45));
    return w
      .many(w.whole(5, 20), () => dismissed + w.delay(8 * MINUTE, 0.9))
      .flatMap((told) =>
        w.many(w.whole(4, 10), () =>
          w.newcomer(told + w.delay(100 * SECOND, 0.6), {
            side: w.sideWith(0.99),
            address: w.chance(0.8) ? wifi() : undefined,
            agent: phones(),
            email: w.chance(0.3) ? `${w.word()}${born + w.whole(0, 2)}@gmail.com` : w.anyEmail(),
            isActive: w.chance(0.1),
          }),
        ),
      );
  },

  "An entrant's contacts, messaged one by one": (w) => {
    const [pace, leaving] = [w.between(8, 40) * SECOND, w.between(0, 0.1)];
    return w
      .inTurn(w.whole(80, 400), w.early(), () => w.delay(pace, 0.4))
      .filter(() => w.chance(0.35))
      .flatMap((sent) => {
        const at = sent + MINUTE + w.delay(6 * MINUTE, 1.5);
        const friend = w.newcomer(at, { side: FAVOURED, isActive: w.chance(0.08) });
        if (w.chance(leaving)) return [erased(friend)];
        if (w.chance(0.85)) return [friend];
        const home = { address: friend.network ?? undefined, side: FAVOURED, ...idle };
        return [friend, w.newcomer(at + w.delay(3 * MINUTE, 0.6), home)];
      });
  },

  "A museum's visitors, at the tablets beside the exhibit": (w) => {
    const [wifi, agent] = [w.newAddress(), w.anyBrowser()];
    const [taste, ownPhones] = [w.between(0.55, 0.8), w.between(0.4, 0.7)];
    // A tablet forgets each visitor, and serves one at a time.
    const tablets = w.many(w.whole(2, 4), () => ({ free: OPENING }));
    return moments(w, w.whole(30, 160), w.early(), Math.min(6 * HOUR, w.openFor / 2)).map((came) => {
      const traits = { isGuest: true, side: w.sideWith(taste) };
      if (w.chance(ownPhones))
        return w.voter({ ...traits, at: came, address: w.chance(0.4) ? wifi : undefined });
      const tablet = w.pick(tablets);
      tablet.free = Math.max(tablet.free, came) + w.delay(2 * MINUTE, 0.5);
      return w.voter({ ...traits, at: tablet.free, address: wifi, agent });
    });
  },

  "A choir whose members all got ready at last week's practice": (w) => {
    const [practice, hall, reminded] = [daysAgo(w, 3, 9), w.newAddress(), w.early()];
    const [provider, phones] = [`${w.word()}.net`, w.browsers(w.between(0.3, 0.5))];
    return w.many(w.whole(20, 80), () => {
      const wasThere = w.chance(0.8);
      const [agent, device] = [phones(), w.unique("phone")];
      return w.voter({
        ...{ agent, device, firstAgent: agent, firstDevice: device },
        at: reminded + w.delay(w.openFor / 15, 1.1),
        side: FAVOURED,
        joinedAt: practice + (wasThere ? w.delay(4 * MINUTE, 0.6) : w.between(2 * HOUR, 2 * DAY)),
        firstAddress: wasThere && w.chance(0.7) ? hall : w.newAddress(),
        email: w.chance(0.25) ? `${w.word()}@${provider}` : w.anyEmail(),
        pastVotes: [],
        isActive: w.chance(0.15),
      });
    });
  },

  "A reaction stream's viewers, who judge each battle with the host": (w) => {
    const [shown, verdict] = [w.early(), w.between(0.7, 0.92)];
    const lag = () => w.between(3, 15) * SECOND + w.delay(25 * SECOND, 0.8);
    const history = calledBefore(w, w.whole(8, 24), w.between(0.3, 0.65), verdict, lag);
    const [desktops, shows] = [w.browsers(w.between(0.35, 0.55)), w.earlier.slice(0, 24)];
    return w.many(w.whole(40, 400), () => {
      const [at, traits] = [shown + lag(), { side: w.sideWith(verdict), agent: desktops() }];
      if (w.chance(0.15)) return w.newcomer(at + w.delay(MINUTE, 0.4), traits);
      const joinedAt = w.pick(shows).opening - w.between(0, 20 * MINUTE);
      return w.voter({ ...traits, at, joinedAt, pastVotes: history(joinedAt), isActive: w.chance(0.5) });
    });
  },

  "Supporters on a chartered train, between tunnels": (w) => {
    const [asked, wifi] = [w.early(), oneOf(w, w.whole(2, 4), w.newAddress)];
    const [tunnel, guests] = [w.between(2, 6) * MINUTE, w.between(0, 0.5)];
    return w
      .inTurn(w.whole(4, 9), asked, () => w.delay(3 * MINUTE, 0.4))
      .flatMap((reached) =>
        w.many(w.whole(8, 35), () => {
          const tapped = reached + w.delay(2 * MINUTE, 0.6);
          const at = w.chance(0.3) ? Math.ceil(tapped / tunnel) * tunnel + w.delay(12 * SECOND, 0.8) : tapped;
          const traits = { side: w.sideWith(0.99), address: w.chance(0.6) ? wifi() : undefined };
          return w.chance(guests) ? w.voter({ ...traits, at, isGuest: true }) : w.newcomer(at, traits);
        }),
      );
  },

  "A backlash, after a clip accuses the rival of stealing a routine": (w) => {
    const [posted, app, leaving] = [w.early(), oneOf(w, 4, () => w.unique("app")), w.between(0.03, 0.15)];
    const [slogan, growth] = [w.word(), w.openFor / w.between(8, 20)];
    return w.many(w.whole(150, 1_200), () => {
      const email = w.chance(0.05) ? `${w.word()}@${w.pick(["yopmail.com", "duck.com"])}` : w.anyEmail();
      const voter = w.newcomer(posted + w.delay(growth, 0.6), {
        side: w.chance(0.97) ? FAVOURED : RIVAL,
        agent: w.chance(0.65) ? app() : undefined,
        email: w.chance(0.02) ? `${slogan}${w.word()}@gmail.com` : email,
        isActive: w.chance(0.3),
      });
      return w.chance(leaving) ? erased(voter) : voter;
    });
  },

  "An online school's pupils, on issued laptops behind one web filter": (w) => {
    const [filter, domain] = [oneOf(w, w.whole(3, 10), subnet(w)), `${w.word()}.k12.us`];
    const [current, lagging, posted] = [w.anyBrowser(), w.anyBrowser(), w.early()];
    return w.many(w.whole(30, 200), () => {
      const isPupil = w.chance(0.8);
      const issued = {
        address: filter(),
        agent: w.chance(0.8) ? current : lagging,
        email: `${w.word()}${w.whole(30, 35)}@${domain}`,
      };
      return w.newcomer(posted + w.delay(w.openFor / 12, 1.1), {
        ...(isPupil ? issued : {}),
        side: w.sideWith(0.95),
        isActive: w.chance(0.2),
      });
    });
  },

  "An apartment block's neighbours, asked from door to door": (w) => {
    const [building, shared] = [subnet(w), w.chance(0.5) ? w.newAddress() : undefined];
    return w
      .inTurn(w.whole(12, 45), w.early(), () => w.delay(5 * MINUTE, 0.5))
      .flatMap((knocked) => {
        const [address, surname] = [shared ?? building(), w.word()];
        const tablet = { device: w.unique("tablet"), agent: w.anyBrowser() };
        const start = knocked + (w.chance(0.3) ? w.delay(HOUR) : 0);
        return w
          .inTurn(w.pick([1, 1, 1, 2, 2, 3]), start, () => w.delay(2 * MINUTE, 0.5))
          .map((at) =>
            w.newcomer(at, {
              ...(w.chance(0.25) ? tablet : {}),
              side: FAVOURED,
              address: w.chance(0.8) ? address : undefined,
              email: w.chance(0.4) ? `${w.word()}.${surname}@gmail.com` : w.anyEmail(),
              isActive: w.chance(0.05),
            }),
          );
      });
  },
});
