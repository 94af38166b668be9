// The entry of the sandbox's worker for Python. The build packs it into python.js, as text.

import { serveLanguage } from "../serve";
import { startPython } from "./start";

serveLanguage(startPython);
