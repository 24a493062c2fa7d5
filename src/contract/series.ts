export const SERIES_KINDS = ["event", "season"] as const;
export type SeriesKind = (typeof SERIES_KINDS)[number];

export const SERIES_LIMITS = {
  perHost: 100,
  tournaments: 50,
  sponsors: 8,
  sponsorLength: 40,
  descriptionLength: 1_000,
  tableRows: 500,
} as const;

/** What a place earns in a season: the points of the first row whose `top` it is within. */
export const SEASON_POINTS = [
  { top: 1, points: 100 },
  { top: 2, points: 70 },
  { top: 4, points: 50 },
  { top: 8, points: 30 },
  { top: 16, points: 15 },
  { top: 32, points: 5 },
] as const;

export const seasonPointsFor = (place: number) => SEASON_POINTS.find(({ top }) => place <= top)?.points ?? 0;
