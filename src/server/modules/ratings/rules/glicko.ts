// Glicko-2, after Glickman's "Example of the Glicko-2 system", whose symbols these are. Two things are
// added: a rating period may be a fraction, and a game may count for less than a whole one.

export interface Skill {
  rating: number;
  deviation: number;
  volatility: number;
}

interface Game {
  opponent: Pick<Skill, "rating" | "deviation">;
  score: number;
  weight: number;
}

export const UNRATED: Skill = { rating: 1500, deviation: 350, volatility: 0.06 };

const SCALE = 400 / Math.LN10;
const TAU = 0.5;
const TOLERANCE = 1e-6;

/** Nobody becomes less known than a newcomer. */
export function deviationAfter({ deviation, volatility }: Skill, periods: number): number {
  return Math.min(UNRATED.deviation, Math.sqrt(deviation ** 2 + periods * (volatility * SCALE) ** 2));
}

export function periodsUntil({ deviation, volatility }: Skill, laterDeviation: number): number {
  return (laterDeviation ** 2 - deviation ** 2) / (volatility * SCALE) ** 2;
}

/** The paper's step 5: the root of `f`, by the Illinois method. */
function nextVolatility({ deviation, volatility }: Skill, v: number, delta: number): number {
  const spread = (deviation / SCALE) ** 2 + v;
  const start = Math.log(volatility ** 2);
  function f(x: number): number {
    const variance = Math.exp(x);
    const pull = (variance * (delta ** 2 - spread - variance)) / (2 * (spread + variance) ** 2);
    return pull - (x - start) / TAU ** 2;
  }

  let a = start;
  let b = start - TAU;
  if (delta ** 2 > spread) b = Math.log(delta ** 2 - spread);
  else while (f(b) < 0) b -= TAU;

  let [fa, fb] = [f(a), f(b)];
  while (Math.abs(b - a) > TOLERANCE) {
    const c = a + ((a - b) * fa) / (fb - fa);
    const fc = f(c);
    if (fc * fb <= 0) [a, fa] = [b, fb];
    else fa /= 2;
    [b, fb] = [c, fc];
  }
  return Math.exp(a / 2);
}

/** A player's skill after these games, `periods` rating periods since it was last worked out. */
export function rate(player: Skill, games: Game[], periods: number): Skill {
  let information = 0;
  let surprise = 0;
  for (const { opponent, score, weight } of games) {
    const g = 1 / Math.sqrt(1 + (3 * (opponent.deviation / SCALE) ** 2) / Math.PI ** 2);
    const expected = 1 / (1 + Math.exp((-g * (player.rating - opponent.rating)) / SCALE));
    information += weight * g ** 2 * expected * (1 - expected);
    surprise += weight * g * (score - expected);
  }
  if (information === 0) {
    return {
      rating: player.rating,
      deviation: deviationAfter(player, periods),
      volatility: player.volatility,
    };
  }

  const volatility = nextVolatility(player, 1 / information, surprise / information);
  const phiBefore = deviationAfter({ ...player, volatility }, periods) / SCALE;
  const phi = 1 / Math.sqrt(1 / phiBefore ** 2 + information);
  return { rating: player.rating + SCALE * phi ** 2 * surprise, deviation: SCALE * phi, volatility };
}
