import { act, fireEvent, screen, waitFor } from "@testing-library/react";
import { expect, test, vi } from "vitest";
import { createStore } from "../../../lib/store.ts";
import { currentToast } from "../../../lib/toast.ts";
import { show } from "../../../testing/render.tsx";
import { CueButton } from "./CueButton.tsx";

const label = createStore("Open");
const Remote = ({ cue }) => <CueButton label={label.use()} cue={cue} />;

async function tap(name) {
  await waitFor(() => expect(screen.getByRole("button", { name }).disabled).toBe(false));
  await act(async () => fireEvent.click(screen.getByRole("button", { name })));
}

test("a cue whose reply is slow or lost neither holds up the next nor reads as a failure", async () => {
  const replies = [];
  const cue = vi.fn(() => new Promise((_, lose) => replies.push(lose)));
  show(<Remote cue={cue} />);
  const loseLast = () => act(async () => replies.pop()(new TypeError("Failed to fetch")));

  await tap("Open");
  act(() => label.set("Close"));
  await tap("Close");
  expect(cue).toHaveBeenCalledTimes(2);
  act(() => label.set("Reveal"));
  await loseLast();
  await tap("Reveal");
  expect(currentToast.get()).toBeNull();
  await loseLast();
  await waitFor(() => expect(currentToast.get()?.title).toBe("No answer from the site"));
});
