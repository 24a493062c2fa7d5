import { z } from "zod";
import { msg } from "../words.ts";
import { ownerProof } from "./accounts-security.ts";
import type { Calls } from "./call.ts";
import { count, timestamp } from "./fields.ts";

const backupSchema = z
  .object({ name: z.string(), bytes: count, createdAt: timestamp, isEncrypted: z.boolean() })
  .meta({ id: "Backup" });
export type Backup = z.infer<typeof backupSchema>;

const statusSchema = z.object({
  isRunning: z.boolean(),
  fault: z.string().nullable().meta({ description: "Why the last try failed, or why none can be made." }),
  isOld: z.boolean().meta({ description: "Nightly backups are on, and there has been none for two days." }),
  place: z.enum(["folder", "bucket"]).nullable().meta({ description: "Null if there is nowhere for them." }),
  nextAt: timestamp.nullable().meta({ description: "Null while nightly backups are off." }),
  keptDays: count,
  isEncrypted: z.boolean(),
});
export type BackupStatus = z.infer<typeof statusSchema>;

const params = z.object({ name: z.string().max(100) });

export const backupCalls = {
  "POST /api/admin/backups": {
    summary: "Start a backup in the background, unless one is under way",
    access: "admin",
    creates: { what: msg("backup"), page: "/admin/backups" },
    invalidates: ["backups"],
  },
  "GET /api/admin/backups": {
    summary: "The finished backups, newest first",
    access: "admin",
    reply: z.array(backupSchema),
    provides: ["backups"],
  },
  "GET /api/admin/backups/status": {
    summary: "Whether a backup is under way, how the last went, and how they are kept",
    access: "admin",
    reply: statusSchema,
    provides: ["backups"],
  },
  "POST /api/admin/backups/:name/pass": {
    summary: "Show that it's you, for a pass with which this login can download a backup for 15 minutes",
    access: "admin",
    params,
    body: ownerProof,
    reply: z.object({ pass: z.string() }),
    invalidates: ["audit"],
  },
  "GET /api/admin/backups/:name/file": {
    summary: "Download a backup. It holds the site's keys and everyone's data",
    access: "admin",
    budget: "file",
    params,
    query: z.object({ pass: z.string().max(100) }),
    produces: "application/octet-stream",
  },
  "DELETE /api/admin/backups/:name": {
    summary: "Delete a backup",
    access: "admin",
    params,
    invalidates: ["backups"],
  },
} satisfies Calls;
