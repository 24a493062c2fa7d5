import { fireEvent, screen } from "@testing-library/react";
import { expect, test } from "vitest";
import { show } from "../../../testing/render.tsx";
import { BonusAward } from "../review/ReviewActions.tsx";
import { OwnPick } from "./PickForm.tsx";

const NAMESAKES = {
  id: 7,
  arena: "dance",
  isActive: true,
  bonus: 100,
  criteria: [],
  entries: [
    { id: 11, side: "left", displayName: "Alex", username: "first" },
    { id: 12, side: "right", displayName: "Alex", username: "second" },
  ],
};

const buttons = () => screen.getAllByRole("button").map(({ textContent }) => textContent);

test("a judge can tell two entrants of one name apart", () => {
  show(<OwnPick battle={NAMESAKES} />);
  expect(buttons()).toEqual(["Pick @first", "Pick @second"]);
  fireEvent.click(screen.getByRole("button", { name: /second/ }));
  expect(screen.getByRole("heading").textContent).toBe("Pick Alex (@second)?");
});

test("so can a host who awards the bonus", () => {
  show(<BonusAward battle={NAMESAKES} />);
  expect(buttons()).toEqual(["@first", "@second"]);
});
