import type { Generated } from "kysely";
import type { Admission, LinkPurpose, Role } from "../../../contract/accounts.ts";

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
      /** Whether whoever reads the address is known to hold the account, so that a code may open it. */
      emailSignsIn: Generated<boolean>;
      image: string | null;
      birthDate: string;
      role: Generated<Role>;
      admission: Generated<Admission>;
      kind: Generated<AccountKind>;
      verified: Generated<boolean>;
      /** Kept by a trigger on `follows`. */
      followers: Generated<number>;
      popularity: Generated<number>;
      twoFactorEnabled: Generated<boolean>;
      loginNotifications: Generated<boolean>;
      /** An IANA name, as their browser last gave it. */
      timeZone: string | null;
      language: string | null;
      browserLanguage: string | null;
      suspendedAt: Date | null;
      /** Set on the anonymous row that a deleted account leaves. */
      deletedAt: Date | null;
      createdAt: Generated<Date>;
    };
    sessions: {
      id: Generated<number>;
      userId: number;
      token: string;
      confirmedAt: Generated<Date | null>;
      ipAddress: string | null;
      userAgent: string | null;
      expiresAt: Date;
      createdAt: Date;
      updatedAt: Date;
    };
    knownDevices: {
      userId: number;
      keyHash: string;
      ipAddress: string | null;
      userAgent: string | null;
      signedInAt: Date;
    };
    accountLinks: {
      tokenHash: string;
      userId: number;
      purpose: LinkPurpose;
      newEmail: string | null;
      expiresAt: Date;
    };
    formerUsernames: { username: string; userId: number; createdAt: Generated<Date>; expiresAt: Date };
    barredEmails: { userId: number; emailHash: string };
    spentCodes: { twoFactorId: number; code: string; expiresAt: Date };
    signUpInvitations: {
      id: Generated<number>;
      tokenHash: string;
      createdBy: number;
      note: string;
      maxUses: number;
      uses: Generated<number>;
      expiresAt: Date;
    };
    /** A password, or a connected provider. */
    credentials: {
      id: Generated<number>;
      userId: number;
      providerId: string;
      accountId: string;
      password: string | null;
      createdAt: Date;
      updatedAt: Date;
    };
    // Better Auth inserts the rows of the rest. Only the columns that we use are named.
    verifications: { identifier: string; value: string; expiresAt: Date };
    twoFactors: { id: number; userId: number };
    passkeys: { id: number; userId: number; name: string; createdAt: Date };
  }
}
