import { z } from "zod";
import { meSchema } from "./accounts.ts";
import type { Calls } from "./call.ts";

const demoRole = z.enum(["creator", "viewer", "admin"]);
export type DemoRole = z.infer<typeof demoRole>;

export const siteCalls = {
  "GET /api/health": {
    summary: "Whether the process is alive",
    access: "anyone",
    reply: z.object({ status: z.literal("alive") }),
  },
  "GET /api/ready": {
    summary: "Whether the site can serve: 503 if not",
    access: "anyone",
    reply: z.object({ status: z.literal("ready") }),
  },
  "GET /api/openapi.json": {
    summary: "This document",
    access: "anyone",
    produces: "application/json",
  },
  "GET /api/site": {
    summary: "Facts about this site",
    access: "anyone",
    reply: z.object({
      version: z.string(),
      publicUrl: z.string(),
      demo: z.boolean(),
      paidContests: z
        .boolean()
        .meta({ description: "Whether battles may have entry fees, and prizes be cashed." }),
      mail: z.boolean().meta({ description: "Whether the site can send email." }),
      speech: z.boolean().meta({ description: "Whether `/api/ai/tts` is set up." }),
    }),
  },
  "POST /api/demo/sign-in": {
    summary: "Sign in as a sample person. Only the demo has this call",
    access: "anyone",
    whileSuspended: true,
    budget: "signIn",
    body: z.object({ as: demoRole }),
    reply: z.object({ user: meSchema }),
  },
  "GET /api/demo/avatars/:username": {
    summary: "A sample person's picture. Only the demo has this call",
    access: "anyone",
    budget: "file",
    params: z.object({ username: z.string() }),
    produces: "image/svg+xml",
  },
} satisfies Calls;
