import type { Generated, Selectable } from "kysely";
import type { PartnershipKind, PartnershipStatus } from "../../../contract/partnerships.ts";
import type { TitlePhrase } from "../../platform/titles.ts";

export interface AgreementsTable {
  userId: number;
  version: number;
  influencerName: string;
  businessName: string;
  taxId: string;
  signedAt: Generated<Date>;
}

interface PartnershipsTable {
  id: Generated<number>;
  sponsorId: number;
  creatorId: number;
  kind: PartnershipKind;
  title: string;
  titlePhrase: TitlePhrase | null;
  brief: string;
  amount: number;
  status: Generated<PartnershipStatus>;
  postId: number | null;
  createdAt: Generated<Date>;
  dueAt: Date | null;
}
export type PartnershipRow = Selectable<PartnershipsTable>;

declare module "../../platform/database/tables.ts" {
  interface Tables {
    creatorAgreements: AgreementsTable;
    creatorSettings: { userId: number; ticketPrice: number };
    partnerships: PartnershipsTable;
    entryViews: { entryId: number; userId: number; percent: number };
  }
}
