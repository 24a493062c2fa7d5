import type { IncomingHttpHeaders } from "node:http";
import type { Admission, Role } from "../../contract/accounts.ts";
import type { CallName } from "../../contract/api/index.ts";
import type { TokenScope } from "../../contract/integrations.ts";
import { msg } from "../../contract/words.ts";
import { forbidden } from "./errors.ts";
import type { Soon } from "./soon.ts";

/** The signed-in account behind a request. */
export interface Viewer {
  id: number;
  /** `user` for suspended staff, so that no call or push topic gives them their powers. */
  role: Role;
  admission: Admission;
  isSuspended: boolean;
  /** The one that they chose, if they have. */
  language: string | null;
  /** 0 for an API token, which has no login. */
  sessionId: number;
  /** Set where an API token acts for the account. */
  scopes?: TokenScope[];
}

/** How API tokens are checked. */
export interface TokenRules {
  identify(token: string): Promise<Viewer | null>;
  /** Refuses a validated request to organise something that a token may not. */
  assertMayOrganise(call: CallName, request: { params: unknown; body: unknown }): Promise<void>;
}

/** How the name of the cookie ends by which a browser is known, signed in or not. */
export const BROWSER_COOKIE = ".device";

export type SignInListener = (userId: number, browserKey: string) => Promise<void>;

export type Authenticate = (headers: IncomingHttpHeaders) => Soon<Viewer | null>;

/** The login cookie decides who acts. A body may repeat who that is, but not name someone else. */
export function assertActingAs(viewer: Viewer, claimedId: number | null | undefined): void {
  if (claimedId && claimedId !== viewer.id) throw forbidden("not_self", msg("You can only act as yourself."));
}
