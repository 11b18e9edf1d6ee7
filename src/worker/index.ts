import { logFailure } from "./problems.ts";
import { rehearse } from "./rehearsal.ts";

// It only saves time, so its failure must not stop the Worker from starting.
await rehearse().catch(logFailure);

// workerd treats every export of the entry module as an entry point, so there is only this one.
export { app as default } from "./app.ts";
