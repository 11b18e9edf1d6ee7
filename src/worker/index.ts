import { rehearse } from "./rehearsal.ts";

await rehearse();

// workerd treats every export of the entry module as an entry point, so there is only this one.
export { app as default } from "./app.ts";
