export const TOURNAMENTS_PATH = "/tournaments";
export const NEW_TOURNAMENT_PATH = "/tournaments/new";

export const tournamentPath = ({ id }: { id: number }) => `/tournaments/${id}`;
