import { fireEvent, screen } from "@testing-library/react";
import { expect, test } from "vitest";
import { useFields } from "../../lib/fields.ts";
import { refuse, show } from "../../testing/render.tsx";
import { SignUpForm } from "./SignUpForm.tsx";

const TYPED = {
  Name: "Ana Ruiz",
  Username: "ana",
  Email: "ana@example.com",
  Password: "correct horse battery",
  "Date of birth": "1995-04-02",
};

function SignUp() {
  const fields = useFields({ name: "", username: "", email: "", password: "", birthDate: "" });
  return <SignUpForm fields={fields} onSignedIn={() => {}} />;
}

const showSignUp = (signUp, replies) => show(<SignUp />, { data: { "/api/site": { signUp } }, replies });

test("a username that is taken is marked, and everything typed stays", async () => {
  showSignUp("open", [refuse(409, { field: "username", message: "That username is taken." })]);
  for (const [label, value] of Object.entries(TYPED))
    fireEvent.change(screen.getByLabelText(label), { target: { value } });
  fireEvent.click(screen.getByRole("button", { name: "Create account" }));
  await screen.findByText("That username is taken.");
  expect(screen.getByLabelText("Username").getAttribute("aria-invalid")).toBe("true");
  expect(Object.keys(TYPED).map((label) => screen.getByLabelText(label).value)).toEqual(Object.values(TYPED));
});

test("a site that admits by invitation shows no form to someone without one", () => {
  showSignUp("invitation");
  expect(screen.queryByRole("button")).toBeNull();
  expect(document.body.textContent).toContain("by invitation");
});
