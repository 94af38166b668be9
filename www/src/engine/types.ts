export type * from "../../generated/fewest.js";
