import type { Media } from "../../../../contract/api/media.ts";
import { api, isNotFound } from "../../../lib/api.ts";

/** Undefined once it has been deleted or swept. */
export async function findUpload(id?: number): Promise<Media | undefined> {
  try {
    return id ? await api("GET /api/media/:id", { params: { id } }) : undefined;
  } catch (error) {
    if (!isNotFound(error)) throw error;
  }
}
