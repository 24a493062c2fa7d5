// Sends one file by tus, and keeps trying through a dropped connection or a restart of the site.
import { type DetailedError, Upload } from "tus-js-client";
import { MAX_UPLOAD_BYTES, MEDIA_ID_HEADER, TOO_LARGE } from "../../../contract/media.ts";
import { t, word } from "../../../contract/words.ts";
import { ApiError, type Input, urlOf } from "../../lib/api.ts";

/** Under the body limit of common proxies and CDNs. */
const CHUNK_BYTES = 8 * 1024 * 1024;
/** About half an hour in all. The count starts again whenever more gets through. */
const RETRY_DELAYS_MS = [500, 1_000, 2_000, ...Array<number>(600).fill(3_000)];
/** A wrong offset, a lock held by the dropped request, and going too fast all pass. */
const PASSING_REFUSALS = [409, 423, 429];
const GATEWAY_FAILURES = [500, 502, 503, 504];

interface Listeners {
  /** The address at which the upload can be resumed. */
  onStarted(url: string): void;
  onProgress(sentBytes: number): void;
  onWaiting(): void;
  onDone(mediaId: number): void;
  onFailed(error: unknown): void;
}

function refusalIn(error: Error | DetailedError): ApiError | null {
  if ("causingError" in error && error.causingError instanceof ApiError) return error.causingError;
  const response = "originalResponse" in error ? error.originalResponse : null;
  return response?.getStatus() ? new ApiError(response.getStatus(), response.getBody() ?? "") : null;
}

function willPass(refusal: ApiError | null): boolean {
  if (!refusal) return true;
  // A refusal that the site has named, such as a full disk, needs telling, not waiting out.
  if (refusal.code && ["disk_full", "cannot_convert", "too_many_uploads"].includes(refusal.code))
    return false;
  return [...PASSING_REFUSALS, ...GATEWAY_FAILURES].includes(refusal.status);
}

/** Why it is not worth sending, if it isn't. */
export const faultOfFile = ({ size }: Blob) =>
  (size === 0 && t("That file is empty.")) || (size > MAX_UPLOAD_BYTES && word(TOO_LARGE));

/** Starts, or resumes from `url`. Returns the way to cancel. */
export function sendFile(
  file: Blob,
  url: string | undefined,
  listeners: Listeners,
  query?: Input<"POST /api/uploads">["query"],
): () => void {
  const upload = new Upload(file, {
    endpoint: urlOf("POST /api/uploads", { query }),
    uploadUrl: url,
    chunkSize: CHUNK_BYTES,
    retryDelays: RETRY_DELAYS_MS,
    storeFingerprintForResuming: false,
    onUploadUrlAvailable: () => upload.url && listeners.onStarted(upload.url),
    onProgress: listeners.onProgress,
    onAfterResponse(request, response) {
      // The library takes any refusal of its HEAD to mean that the upload is gone, and starts again from zero.
      if (request.getMethod() !== "HEAD") return;
      const refusal = new ApiError(response.getStatus(), "");
      if (willPass(refusal)) throw refusal;
    },
    onShouldRetry(error) {
      const retries = willPass(refusalIn(error));
      if (retries) listeners.onWaiting();
      return retries;
    },
    onSuccess({ lastResponse }) {
      const mediaId = Number(lastResponse.getHeader(MEDIA_ID_HEADER));
      if (mediaId) listeners.onDone(mediaId);
      else listeners.onFailed(new Error("The upload ended without its id."));
    },
    onError: (error) => listeners.onFailed(refusalIn(error) ?? error),
  });
  upload.start();
  // If the site can't be told, it sweeps the part that it has.
  return () => void upload.abort(true).catch(() => {});
}
