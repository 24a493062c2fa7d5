import type { Generated } from "kysely";
import type { PageSlug } from "../../../contract/site.ts";

declare module "../../platform/database/tables.ts" {
  interface Tables {
    sitePages: { slug: PageSlug; text: string; updatedAt: Generated<Date> };
    promos: {
      id: Generated<number>;
      position: number;
      battleId: number | null;
      mediaId: number | null;
      title: string | null;
      link: string | null;
    };
  }
}
