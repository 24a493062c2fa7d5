import { apiQuery } from "../../lib/queries.ts";

export const qualifierQuery = (id: number) =>
  apiQuery("GET /api/tournaments/:id/qualifier", { params: { id } });
export const deskQuery = (id: number) => apiQuery("GET /api/tournaments/:id/desk", { params: { id } });
