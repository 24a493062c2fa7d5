import type { Media } from "../../../contract/api/media.ts";
import { ApiError } from "../../lib/api.ts";

/** Uses XMLHttpRequest, because fetch reports no upload progress. */
export function uploadFile(file: File, onProgress: (share: number) => void): Promise<Media> {
  return new Promise((resolve, reject) => {
    const request = new XMLHttpRequest();
    request.open("POST", "/api/media");
    request.upload.onprogress = ({ loaded, total }) => onProgress(loaded / total);
    request.onerror = () => reject(new Error("The connection was lost."));
    request.onload = () => {
      if (request.status < 300) resolve(JSON.parse(request.responseText));
      else reject(new ApiError(request.status, request.responseText));
    };
    const form = new FormData();
    form.set("file", file);
    request.send(form);
  });
}
