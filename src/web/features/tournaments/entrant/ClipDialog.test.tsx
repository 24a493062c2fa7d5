import { fireEvent, screen } from "@testing-library/react";
import { expect, test } from "vitest";
import { show } from "../../../testing/render.tsx";
import { ClipDialog } from "./ClipDialog.tsx";

test("a clip that is sent with no fee on show agrees to none, in case its sender has left meanwhile", async () => {
  const tournament = { id: 4, entryFee: 100, stages: [], limits: { maxSeconds: 60 }, myClip: null };
  const sent = show(<ClipDialog tournament={tournament} fee={0} onClose={() => {}} />, { replies: [{}] });
  fireEvent.submit((await screen.findByRole("button", { name: "Use this clip" })).form);
  await expect.poll(() => sent).toMatchObject([{ body: { entryFee: 0 } }]);
});
