import { findSeaweed, installSeaweed } from "./lib/seaweed.ts";

installSeaweed();
if (!findSeaweed()) {
  console.error(
    "This needs SeaweedFS: put its `weed` on the PATH, or install micromamba, which can fetch it.",
  );
  process.exit(1);
}
