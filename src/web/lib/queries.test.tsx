import { QueryObserver } from "@tanstack/react-query";
import { afterEach, expect, test } from "vitest";
import { expire, invalidate, queryClient } from "./queries.ts";

afterEach(() => queryClient.clear());

/** A read that sees the list as it is when it starts, and whose first reply is held back. */
function slowRead() {
  const comments = [];
  let answer = () => {};
  const answered = new Promise((resolve) => {
    answer = resolve;
  });
  const queryFn = async () => {
    const read = [...comments];
    await answered;
    return read;
  };
  return {
    comments,
    answer,
    options: { queryKey: ["/api/battles/1/comments"], queryFn },
  };
}

test("a write that overtakes a list's first fetch still shows in it", async () => {
  const { comments, answer, options } = slowRead();
  const observer = new QueryObserver(queryClient, options);
  const stop = observer.subscribe(() => {});
  comments.push("That freeze!");
  const refreshed = invalidate(["comments:id"], 1);
  answer();
  await refreshed;
  expect(observer.getCurrentResult().data).toEqual(["That freeze!"]);
  stop();
});

test("what expires while it is being fetched ahead is fetched again when it is shown", async () => {
  const { comments, answer, options } = slowRead();
  const ahead = queryClient.query(options);
  comments.push("That freeze!");
  expire(["comments:id"], 1);
  answer();
  expect(await ahead).toEqual([]);
  await expect.poll(() => queryClient.query(options)).toEqual(["That freeze!"]);
});
