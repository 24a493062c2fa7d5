import type { Generated } from "kysely";
import type { Role } from "../../../contract/accounts.ts";

/** The last three exist only in the demo. Its `audience` casts votes and stays out of every list. */
export type AccountKind = "person" | "sample" | "audience" | "bot";

declare module "../../platform/database/tables.ts" {
  interface Tables {
    users: {
      id: Generated<number>;
      username: string;
      name: string;
      email: string;
      emailVerified: Generated<boolean>;
      image: string | null;
      birthDate: string;
      role: Generated<Role>;
      kind: Generated<AccountKind>;
      verified: Generated<boolean>;
      suspendedAt: Date | null;
      createdAt: Generated<Date>;
    };
    sessions: {
      id: Generated<number>;
      userId: number;
      token: string;
      ipAddress: string | null;
      userAgent: string | null;
      expiresAt: Date;
      createdAt: Date;
      updatedAt: Date;
    };
  }
}
