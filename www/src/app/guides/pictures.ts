/** The entry of pictures.js. The guides' pictures would otherwise slow every first visit, and swell every offline page. */

import data from "../../../generated/guide-pictures.js";
import { provide } from "../extras";

provide<"pictures">(JSON.parse(data));
