// The entry of the sandbox's worker for JavaScript that is judged. The build packs it into quickjs.js, as text.

import { serveLanguage } from "../serve";
import { startQuickJs } from "./start";

serveLanguage(startQuickJs);
