import { randomUUID } from "node:crypto";
import { the } from "../row.ts";
import { from, videoOf } from "./making.ts";

export const TRACK = { title: "Theme", artist: "Sample", url: the.trackUrl };
export const TUS = { "tus-resumable": "1.0.0" };

export const contentProps = {
  video: videoOf("owner"),
  otherVideo: videoOf("other"),
  rivalVideo: videoOf("rival"),
  async upload(scene) {
    const owner = await scene.get("owner");
    const { headers } = await owner.send("POST", "/api/uploads", undefined, {
      ...TUS,
      "upload-length": "100",
    });
    return headers.get("location").split("/").at(-1);
  },
  post: from("owner", "POST /api/posts", { body: { content: "Hello" } }),
  privatePost: from("owner", "POST /api/posts", { body: { content: "Only me", privacy: "private" } }),
  otherPost: from("other", "POST /api/posts", { body: { content: "Hello" } }),
  clipPost: from("owner", "POST /api/posts", { body: { content: "Beat this", mediaId: the.video } }),
  otherClipPost: from("other", "POST /api/posts", {
    body: { content: "Beat this", mediaId: the.otherVideo },
  }),
  comment: from("owner", "POST /api/posts/:id/comments", {
    params: { id: the.otherPost },
    body: { content: "Hi" },
  }),
  story: from("owner", "POST /api/stories", { body: { mediaId: the.video } }),
  trackUrl: () => `https://soundcloud.com/sample/${randomUUID()}`,
  track: from("owner", "POST /api/music", { body: TRACK }),
};
