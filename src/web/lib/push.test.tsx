import { useQuery } from "@tanstack/react-query";
import { screen } from "@testing-library/react";
import { expect, test, vi } from "vitest";
import { show } from "../testing/render.tsx";
import { useFreshness } from "./push.ts";
import * as socket from "./push-socket.ts";
import { queryClient } from "./queries.ts";

function Title() {
  useFreshness("tournament:4");
  return <p>{useQuery({ queryKey: ["/api/tournaments/4"] }).data.title}</p>;
}

test("what changed between a read and the joining of its topic is read again", async () => {
  const subscribe = vi.spyOn(socket, "subscribe").mockReturnValue(() => {});
  vi.spyOn(Math, "random").mockReturnValue(0);
  show(<Title />, { data: { "/api/tournaments/4": { title: "After" } } });
  queryClient.setQueryData(["/api/tournaments/4"], { title: "Before" });
  await screen.findByText("Before");

  const [topic, hear] = subscribe.mock.lastCall;
  hear({ type: "joined", topic, recent: ["changed"] });
  expect(await screen.findByText("After")).toBeTruthy();
});
