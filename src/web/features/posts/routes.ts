import { type Feature, served } from "../../lib/feature.tsx";

export const postsFeature: Feature = {
  pages: [served("/post/:id", "PostPage", () => import("./PostPage.tsx"))],
};
