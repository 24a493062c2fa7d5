export const VIDEO = "video.mp4";
export const POSTER = "poster.jpg";

/** The files that may be served, with their types. The original never is: it holds location and device. */
export const SERVED_TYPES = new Map([
  [VIDEO, "video/mp4"],
  [POSTER, "image/jpeg"],
]);

export const fileKey = (mediaId: number, name: string) => `media/${mediaId}/${name}`;
export const originalKey = (mediaId: number) => fileKey(mediaId, "original");
export const fileUrl = (mediaId: number, name: string) => `/api/media/${mediaId}/files/${name}`;
