// The words that a question and a passage are matched by, in the reader's language.
import { createRequire } from "node:module";
import { ENGLISH, englishNameOf } from "../../../../contract/languages.ts";
import { splitList } from "../../../../contract/text.ts";
import { currentLanguage, msg, word } from "../../../../contract/words.ts";
import { perLanguage } from "../../../platform/languages.ts";
import { plainWordsOf, spaced } from "../words.ts";

const IGNORED = msg(
  "a, about, am, an, and, any, anything, are, as, at, be, been, but, by, can, can't, cannot, could, did, do, does, doesn't, don't, for, from, get, got, had, happen, happens, has, have, better, calculated, create, improve, decided, during, goes, last, make, here, how, i, i'm, if, in, into, is, it, its, me, mean, means, much, many, my, of, on, or, our, please, possible, should, site, so, some, tell, than, that, the, their, them, then, there, these, they, thing, this, to, us, use, want, was, way, we, were, what, when, where, which, who, why, will, with, won't, work, works, would, you, your",
);

/** What people say, then what the guide says. A phrase is for words that mean one thing, which neither does alone. */
const SAME = msg(
  "video = clip, taken = take, told = tell, tie = draw, tied = draw, remove = delete, erase = delete, deactivate = delete, cashout = payout, person = someone, somebody = someone, picture = photo, pic = photo, avatar = photo, song = music, dm = message, subtitle = caption, broadcast = stream, livestream = stream, elo = rating, alert = notification, notify = notification, ban = suspend, suspension = suspend, signup = join, register = join, mail = email, quit = withdraw, cheat = fake, fraud = fake, money = credit, maximum = limit, longest = long, length = long, max = limit, organizer = organiser, donate = tip, advert = ad, film = record, harass = bully, abuse = bully, cost = free, forgot = forget, forgotten = forget, begin = start, unblock = block, unfollow = follow, unmute = mute, refundable = refund, sign out = signout, signs out = signout, signed out = signout, signing out = signout, log out = signout, logs out = signout, logged out = signout, log off = signout, logout = signout, sign in = login, signs in = login, signed in = login, signing in = login, log in = login, logs in = login, logged in = login, sign up = join, signed up = join, signing up = join, two factor = 2fa, two step = 2fa, how old = age",
);

/** Other languages' stemmers leave "bloqueio" and "bloquear" apart, but for their first letters. */
const FOREIGN_STEM_LENGTH = 5;

function loadStemmer(): (word: string) => string {
  const { language } = new Intl.Locale(currentLanguage());
  const name = englishNameOf(language).toLowerCase();
  const length = language === ENGLISH ? undefined : FOREIGN_STEM_LENGTH;
  try {
    const { stemmer } = createRequire(import.meta.url)(`@orama/stemmers/${name}`);
    return (whole) => stemmer(whole).slice(0, length);
  } catch {
    // The library knows 28 languages.
    return (whole) => whole.slice(0, length);
  }
}

const rules = perLanguage(() => {
  const stem = loadStemmer();
  const phrases: [string, string][] = [];
  const synonyms = new Map<string, string>();
  for (const pair of splitList(word(SAME))) {
    const [said = "", meant = said] = pair.split("=").map((side) => spaced(side).trim());
    if (said.includes(" ")) phrases.push([` ${said} `, ` ${meant} `]);
    else synonyms.set(stem(said), stem(meant));
  }
  return { stem, phrases, synonyms, ignored: new Set(plainWordsOf(word(IGNORED))) };
});

export function termsOf(text: string): string[] {
  const { stem, ignored, phrases, synonyms } = rules();
  const joined = phrases.reduce((rest, [said, meant]) => rest.replaceAll(said, meant), spaced(text));
  const stems = joined.split(" ").flatMap((each) => (!each || ignored.has(each) ? [] : stem(each)));
  return stems.map((each) => synonyms.get(each) ?? each);
}
