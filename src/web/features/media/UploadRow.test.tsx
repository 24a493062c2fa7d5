import { screen } from "@testing-library/react";
import { expect, test } from "vitest";
import { show } from "../../testing/render.tsx";
import { UploadRow } from "./UploadRow.tsx";

test.each([
  ["poster:4", "/tournaments/4"],
  ["qualifier:4:9", "/tournaments/4"],
  ["series:2", "/series/2"],
])("an upload that %s holds leads to %s", (use, path) => {
  const media = { id: 1, kind: "image", status: "ready" };
  show(<UploadRow upload={{ media, uses: [use], bytes: 2048, createdAt: "2027-01-01T12:00:00Z" }} />);
  expect(screen.getByRole("link").getAttribute("href")).toBe(path);
});
