import type { Media } from "../../../../contract/api/media.ts";
import { ApiError, api } from "../../../lib/api.ts";

export const isMissing = (error: unknown) => error instanceof ApiError && error.status === 404;

/** Undefined once it has been deleted or swept. */
export async function findUpload(id?: number): Promise<Media | undefined> {
  try {
    return id ? await api("GET /api/media/:id", { params: { id } }) : undefined;
  } catch (error) {
    if (!isMissing(error)) throw error;
  }
}
