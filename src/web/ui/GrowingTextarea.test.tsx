import { render, within } from "@testing-library/react";
import { expect, onTestFinished, test, vi } from "vitest";
import { GrowingTextarea } from "./GrowingTextarea.tsx";

test("in a browser that can't size it, it follows the height of its text", () => {
  vi.stubGlobal("CSS", { supports: () => false });
  onTestFinished(() => void vi.unstubAllGlobals());
  const { container, rerender, unmount } = render(<GrowingTextarea readOnly value="" />);
  onTestFinished(unmount);
  const box = within(container).getByRole("textbox");
  for (const lines of [3, 1]) {
    vi.spyOn(box, "scrollHeight", "get").mockReturnValue(lines * 20);
    rerender(<GrowingTextarea readOnly value={"Line\n".repeat(lines)} />);
    expect(box.style.height).toBe(`${lines * 20}px`);
  }
});
