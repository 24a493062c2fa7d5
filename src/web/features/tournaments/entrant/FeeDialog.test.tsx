import { act, fireEvent, screen } from "@testing-library/react";
import { expect, test } from "vitest";
import { createStore } from "../../../lib/store.ts";
import { refuse, show } from "../../../testing/render.tsx";
import { FeeDialog } from "./FeeDialog.tsx";

const fee = createStore(0);
const Pushed = () => (
  <FeeDialog
    tournament={{ id: 4, entryFee: fee.use(), prize: 0, runnerUpPrize: 0, bonus: 0 }}
    onClose={() => {}}
  />
);

const pay = async () => fireEvent.click(await screen.findByRole("button", { name: /^Pay/ }));

test.each(["before", "after"])(
  "a rise that arrives %s the tap is paid only once it has been said",
  async (when) => {
    const message = "The entry fee is now 900 credits.";
    const raise = () => act(() => fee.set(900));
    fee.set(500);
    const sent = show(<Pushed />, {
      replies: [
        refuse(409, { code: "terms_changed", message }),
        refuse(409, { code: "full", message: "It is full." }),
      ],
    });

    if (when === "before") raise();
    await pay();
    await screen.findByText(message);
    if (when === "after") raise();
    await pay();
    await expect.poll(() => sent.map(({ body }) => body.entryFee)).toEqual([500, 900]);
  },
);

test("a refusal that told of a fall is no consent to a later rise", async () => {
  const message = "The entry fee is now 300 credits.";
  let answer = (_reply) => {};
  const reply = new Promise((resolve) => (answer = resolve));
  fee.set(500);
  const sent = show(<Pushed />, { replies: [reply, refuse(409, { code: "terms_changed" })] });

  await pay();
  await expect.poll(() => sent).toHaveLength(1);
  act(() => fee.set(300));
  answer(refuse(409, { code: "terms_changed", message }));
  await screen.findByText(message);
  act(() => fee.set(900));
  await pay();
  await expect.poll(() => sent).toHaveLength(2);
  expect(sent.map(({ body }) => body.entryFee)).toEqual([500, 300]);
});
