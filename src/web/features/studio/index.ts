export { ClipField } from "./ClipField.tsx";
