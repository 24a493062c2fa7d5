import { screen } from "@testing-library/react";
import { expect, test } from "vitest";
import { show } from "../../../testing/render.tsx";
import { AuditPage } from "./AuditPage.tsx";

test("the staff log names its subjects in words, and never by their codes", async () => {
  const entries = ["arena:bbq", "qualifier_entry:7", "site"].map((subject, id) => ({
    id,
    subject,
    action: "Did",
    detail: "",
    actor: null,
    person: null,
    createdAt: "2027-01-01T12:00:00Z",
  }));
  const arenas = [{ slug: "bbq", name: "Churrasco" }];
  show(<AuditPage />, { data: { "/api/admin/audit?limit=20": entries, "/api/arenas?show=all": arenas } });
  const lines = (await screen.findAllByText("Did")).map((action) => action.parentElement.textContent);
  expect(lines).toEqual(["Did · Churrasco", "Did · tournament entry 7", "Did"]);
});
