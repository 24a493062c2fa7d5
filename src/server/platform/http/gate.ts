// Who gets in, how often, and how many at once.

import type { FastifyRequest } from "fastify";
import { hasRole, NOT_ADMITTED } from "../../../contract/accounts.ts";
import type { Call } from "../../../contract/api/call.ts";
import { atOnce, BUDGETS, type BudgetName, isQueued, SHARES } from "../../../contract/budgets.ts";
import type { FeatureName } from "../../../contract/features.ts";
import { TOKEN_PREFIX, type TokenScope } from "../../../contract/integrations.ts";
import { msg } from "../../../contract/words.ts";
import { forbidden, overloaded, Refusal, signedOut } from "../errors.ts";
import { assertFeature } from "../features.ts";
import type { Platform } from "../platform.ts";
import { andThen, type Soon } from "../soon.ts";
import type { Authenticate, TokenRules, Viewer } from "../viewer.ts";
import { callerOf } from "./network.ts";
import { Shares } from "./shares.ts";

/** Other bearers, such as a streaming program, are for their own calls to check. */
const BEARER = new RegExp(`^Bearer +(${TOKEN_PREFIX}\\S*)`, "i");

function assertMayCall(call: Call, method: string, viewer: Viewer | null): void {
  const isReading = method === "GET" || method === "HEAD";
  if (viewer?.isSuspended && !isReading && !call.whileSuspended) {
    throw forbidden("suspended", msg("Your account is suspended, so you can't do that."));
  }
  if (call.access === "anyone") return;
  if (!viewer) throw signedOut();
  if (viewer.admission !== "admitted" && !call.beforeAdmission) {
    throw forbidden("not_admitted", NOT_ADMITTED[viewer.admission]);
  }
  if (!hasRole(viewer.role, call.access))
    throw forbidden(
      "role_required",
      msg("Only {access, select, moderator {moderators} admin {admins} other {users}} can do that.", {
        access: call.access,
      }),
    );
}

interface Needs {
  scope?: TokenScope;
  features?: FeatureName[];
}

export class Gate {
  readonly #authenticate: Authenticate;
  readonly tokens?: TokenRules;
  readonly #platform: Platform;
  readonly #shares = new Shares();
  readonly #underWay = new Map<BudgetName, number>();

  constructor(authenticate: Authenticate, platform: Platform, tokens?: TokenRules) {
    this.tokens = tokens;
    this.#authenticate = authenticate;
    this.#platform = platform;
  }

  admit(
    call: Call,
    budget: BudgetName,
    request: FastifyRequest,
    { scope, features = [] }: Needs = {},
  ): Soon<void> {
    const token = request.headers.authorization?.match(BEARER)?.[1];
    return andThen(token ? this.#identify(token, scope) : this.#authenticate(request.headers), (viewer) => {
      request.viewer = viewer;
      for (const feature of features) assertFeature(this.#platform, feature);
      assertMayCall(call, request.method, viewer);
      this.#refuseIfFull(budget);
      const spend = () =>
        this.#platform.limits.spend((!viewer && call.guestBudget) || budget, callerOf(request));
      // A shared budget is counted by a query, which queues like any other.
      return BUDGETS[budget].shared ? this.bounded(budget, request, async () => spend()) : spend();
    });
  }

  async #identify(token: string, scope: TokenScope | undefined): Promise<Viewer> {
    const viewer = await this.tokens?.identify(token);
    if (!viewer) throw new Refusal(401, "bad_token", msg("That token doesn't exist, or was revoked."));
    if (!scope) throw forbidden("needs_login", msg("No token can do that. It takes signing in."));
    if (!viewer.scopes?.includes(scope))
      throw forbidden("needs_scope", msg("That takes a token with the scope `{scope}`.", { scope }));
    return viewer;
  }

  /** Runs `work` within the caller's share of the budget's slots. */
  bounded<T>(budget: BudgetName, request: FastifyRequest, work: () => Promise<T>): Promise<T> {
    if (!isQueued(budget)) return this.#inSlot(budget, work);
    const share = request.viewer ? SHARES.account : SHARES.address;
    return this.#shares.run(`${budget} ${callerOf(request)}`, share, () => this.#inSlot(budget, work));
  }

  isFull(budget: BudgetName): boolean {
    return (this.#underWay.get(budget) ?? 0) >= atOnce(budget);
  }

  /** Past capacity, refusing at once keeps every queue behind this one short. */
  async #inSlot<T>(budget: BudgetName, work: () => Promise<T>): Promise<T> {
    this.#refuseIfFull(budget);
    this.#count(budget, 1);
    try {
      return await work();
    } finally {
      this.#count(budget, -1);
    }
  }

  #refuseIfFull(budget: BudgetName): void {
    if (this.isFull(budget)) throw overloaded();
  }

  #count(budget: BudgetName, change: number): void {
    this.#underWay.set(budget, (this.#underWay.get(budget) ?? 0) + change);
  }
}
