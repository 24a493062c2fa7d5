import type { Generated, Selectable } from "kysely";
import type {
  DeliveryFault,
  DeliveryState,
  TokenScope,
  WebhookFormat,
} from "../../../contract/integrations.ts";
import type { Tables } from "../../platform/database/tables.ts";

declare module "../../platform/database/tables.ts" {
  interface Tables {
    apiTokens: {
      id: Generated<number>;
      userId: number;
      name: string;
      scopes: TokenScope[];
      tokenHash: string;
      createdAt: Generated<Date>;
      lastUsedAt: Date | null;
    };
    webhooks: {
      id: Generated<number>;
      tournamentId: number;
      url: string;
      format: WebhookFormat;
      salt: Generated<string>;
      knownEvents: string[];
      isGone: Generated<boolean>;
      createdAt: Generated<Date>;
    };
    webhookDeliveries: {
      id: Generated<number>;
      webhookId: number;
      type: string;
      body: string | null;
      state: Generated<DeliveryState>;
      attempts: Generated<number>;
      responseStatus: number | null;
      fault: DeliveryFault | null;
      nextAttemptAt: Generated<Date | null>;
      createdAt: Generated<Date>;
    };
  }
}

export type WebhookRow = Selectable<Tables["webhooks"]>;
