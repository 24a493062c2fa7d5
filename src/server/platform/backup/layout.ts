// What a backup holds, in this order: the header, the database, and then each stored file.
import { z } from "zod";

export const HEADER_ENTRY = "versus-backup.json";
export const DATABASE_ENTRY = "database.dump";
export const FILES_PREFIX = "files/";

export const FORMAT = 1;

export const headerSchema = z.object({
  format: z.literal(FORMAT),
  release: z.string(),
  takenAt: z.iso.datetime(),
  kind: z.enum(["site", "demo"]),
  secret: z.string().min(32),
  migrations: z.array(z.string()),
  /** The major version of the `pg_dump` that wrote the database. */
  dumpedBy: z.int(),
  /** Null in a backup that leaves the files out. */
  fileCount: z.int().nullable(),
});
export type Header = z.infer<typeof headerSchema>;
