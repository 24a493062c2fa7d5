// A file of its own, so that it is fetched only when a menu is first used.
export { DropdownMenu } from "radix-ui";
