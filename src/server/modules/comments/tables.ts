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
      likes: Generated<number>;
      createdAt: Generated<Date>;
    };
    commentLikes: { commentId: number; userId: number };
  }
}
