import type { Person } from "../../../contract/api/accounts.ts";
import type { Db } from "../../platform/database/index.ts";

/** Changes how someone appears wherever they are named. What is left out stays as it is. */
export async function setPublicFace(
  db: Db,
  userId: number,
  { displayName, avatar }: Partial<Pick<Person, "displayName" | "avatar">>,
) {
  if (displayName === undefined && avatar === undefined) return;
  await db.updateTable("users").set({ name: displayName, image: avatar }).where("id", "=", userId).execute();
}
