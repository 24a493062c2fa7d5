import { TRACK, TUS } from "../props/content.ts";
import { anyone, on, owner, ownerOrStaff, signedIn, the } from "../row.ts";

const captions = new FormData();
captions.set("file", new Blob(["WEBVTT\n\n00:00.000 --> 00:01.000\nHello\n"]), "hello.vtt");
const chunk = { ...TUS, "upload-offset": "0", "content-type": "application/offset+octet-stream" };

/** On a public post, and then on a private one. */
const onPosts = (who, request) => [who(request), owner({ ...request, params: { id: the.privatePost } })];

// biome-ignore format: one call per line reads as a table
export const contentRows = {
  "POST /api/media": signedIn({ body: new FormData(), gets: 400 }),
  "GET /api/media": signedIn(),
  "GET /api/uploads": signedIn(),
  "OPTIONS /api/uploads": anyone(),
  "POST /api/uploads": signedIn({ headers: { ...TUS, "upload-length": "100" } }),
  "HEAD /api/uploads/:id": owner({ headers: TUS }),
  "PATCH /api/uploads/:id": owner({ headers: chunk, body: new Uint8Array(10) }),
  "DELETE /api/uploads/:id": owner({ headers: TUS }),
  "GET /api/media/usage": signedIn(),
  "GET /api/media/:id": owner(),
  "GET /api/media/:id/files/:name": owner({ params: { name: "poster.jpg" } }),
  "PATCH /api/media/:id": owner({ body: { altText: "A dance" } }),
  "DELETE /api/media/:id": owner(),
  "POST /api/media/:id/retry": owner({ gets: 409 }),
  // The scene's video has no file, which only its owner gets far enough to be told.
  "POST /api/media/:id/trim": owner({ body: { startSeconds: 0, endSeconds: 1 }, gets: 409 }),
  "POST /api/media/:id/transcription": owner({ gets: 503 }),
  "POST /api/camera/ticket": signedIn(),
  "POST /api/media/render": signedIn({ body: { clips: [{ mediaId: 2 ** 30 }] }, gets: 404 }),
  "PUT /api/media/:id/captions/:language": owner({ params: { language: "en" }, body: captions }),
  "DELETE /api/media/:id/captions/:language": owner({ params: { language: "en" } }),

  "GET /api/posts": anyone(),
  "GET /api/posts/current": anyone({ query: { ids: "1,2" } }),
  "GET /api/posts/for-you": anyone(),
  "POST /api/posts": signedIn({ body: { content: "Hello" } }),
  "GET /api/posts/:id": onPosts(anyone),
  "PATCH /api/posts/:id": owner({ body: { content: "Edited" } }),
  "DELETE /api/posts/:id": ownerOrStaff(),
  "POST /api/posts/:id/like": onPosts(signedIn),
  "DELETE /api/posts/:id/like": signedIn(),
  "POST /api/posts/:id/save": onPosts(signedIn),
  "DELETE /api/posts/:id/save": signedIn(),
  "POST /api/posts/:id/share": onPosts(signedIn),
  "POST /api/posts/:id/view": onPosts(signedIn),
  "POST /api/posts/:id/not-interested": signedIn(on(the.otherPost)),
  "DELETE /api/posts/:id/not-interested": signedIn(on(the.otherPost)),
  "GET /api/users/:id/posts": anyone(),
  "GET /api/users/:id/liked": anyone(),
  "GET /api/users/:id/replies": anyone(),
  "GET /api/me/post-choices": signedIn(),
  "GET /api/me/saved": signedIn(),

  "GET /api/posts/:id/comments": onPosts(anyone),
  "POST /api/posts/:id/comments": onPosts(signedIn, { body: { content: "Hi" } }),
  "DELETE /api/comments/:id": ownerOrStaff(),
  "POST /api/comments/:id/like": signedIn(),
  "DELETE /api/comments/:id/like": signedIn(),

  "GET /api/stories": anyone(),
  "GET /api/users/:id/stories": anyone(),
  "POST /api/stories": owner({ body: { mediaId: the.video } }),
  "DELETE /api/stories/:id": ownerOrStaff(),
  "POST /api/stories/:id/view": signedIn(),
  "GET /api/stories/:id/viewers": owner(),

  "GET /api/music": anyone(),
  "GET /api/music/trending": anyone(),
  "GET /api/music/suggestions": anyone(),
  "POST /api/music": signedIn({ body: TRACK }),
  "GET /api/music/:id": anyone(),
  "GET /api/music/:id/demand": anyone(),
  "PATCH /api/music/:id": ownerOrStaff({ body: { title: "Renamed" } }),
  "DELETE /api/music/:id": ownerOrStaff(),
  "POST /api/music/:id/like": signedIn(),
  "DELETE /api/music/:id/like": signedIn(),
  "POST /api/music/:id/play": signedIn(),

  "GET /api/search/posts": anyone({ query: { q: "hello" } }),
  "GET /api/search/users": anyone({ query: { q: "fan" } }),
  "GET /api/search/battles": anyone({ query: { q: "final" } }),
  "GET /api/trending/hashtags": anyone(),
  "GET /api/trending/posts": anyone(),
  "POST /api/ai/generate": anyone({ body: { prompt: "A dance", type: "caption" } }),
  "GET /api/ai/content-ideas": anyone(),
  "POST /api/ai/chat": anyone({ body: { userMessage: "What's live?" } }),
  "POST /api/ai/generate/stream": anyone({ body: { prompt: "A dance", type: "caption" } }),
  "POST /api/ai/content-ideas/stream": anyone(),
  "POST /api/ai/chat/stream": anyone({ body: { userMessage: "What's live?" } }),
  "GET /api/guide": anyone(),
  "GET /api/guide/:slug": anyone({ params: { slug: "battles" } }),
  "POST /api/ai/hear": signedIn({ gets: 503 }),
  "POST /api/ai/tts": signedIn({ body: { text: "Hello" }, gets: 503 }),
};
