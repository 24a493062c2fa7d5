import type { Generated } from "kysely";
import type { SubjectKind } from "./subjects.ts";

declare module "../../platform/database/tables.ts" {
  interface Tables {
    comments: {
      id: Generated<number>;
      subjectKind: SubjectKind;
      subjectId: number;
      parentId: number | null;
      userId: number;
      content: string;
      removed: Generated<boolean>;
      hidden: Generated<boolean>;
      likes: Generated<number>;
      createdAt: Generated<Date>;
    };
    commentLikes: { commentId: number; userId: number };
  }
}
