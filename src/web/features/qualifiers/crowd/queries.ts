import { apiQuery } from "../../../lib/queries.ts";

export const pairQuery = (id: number) => apiQuery("GET /api/tournaments/:id/pair", { params: { id } });
export const picksQuery = (id: number) =>
  apiQuery("GET /api/tournaments/:id/pair/receipts", { params: { id } });
