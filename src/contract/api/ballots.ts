import { z } from "zod";
import { signedReceiptSchema } from "../ballots/shapes.ts";
import type { Calls } from "./call.ts";
import { idParams, idText } from "./fields.ts";

export const ballotCalls = {
  "GET /api/signing-key": {
    summary: "The Ed25519 public key, in hex, with which this site signs ballot lists and receipts",
    access: "anyone",
    reply: z.object({ site: z.string(), publicKey: z.string() }),
    provides: [],
  },
  "GET /api/battles/:id/ballots": {
    summary: "The signed ballot list of a battle's ended windows: the latest, or an earlier revision",
    access: "anyone",
    budget: "ballots",
    params: idParams,
    query: z.object({ revision: idText.optional() }),
    produces: "application/json",
  },
  "GET /api/battles/:id/receipts": {
    summary: "Your receipts in a battle, one for each round that you voted in, signed by the site",
    access: "anyone",
    budget: "ballots",
    params: idParams,
    reply: z.array(signedReceiptSchema),
    provides: ["battle:id"],
  },
} satisfies Calls;
