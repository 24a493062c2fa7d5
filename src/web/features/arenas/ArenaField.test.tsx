import { fireEvent, screen } from "@testing-library/react";
import { expect, test, vi } from "vitest";
import { show } from "../../testing/render.tsx";
import { ArenaField } from "./ArenaField.tsx";

test("an arena that is deleted while it is chosen says so, and the first that is left can be picked", () => {
  const [dance, onChange] = [{ slug: "dance", name: "Dance" }, vi.fn()];
  show(<ArenaField value="tag-team" onChange={onChange} />, { data: { "/api/arenas?show=all": [dance] } });
  const field = screen.getByDisplayValue("Deleted arena");
  expect(onChange).not.toHaveBeenCalled();
  fireEvent.change(field, { target: { value: "dance" } });
  expect(onChange).toHaveBeenCalledWith(dance);
});
