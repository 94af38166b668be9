// The entry of the sandbox's worker for JavaScript. The build embeds it as text.

import { captureConsole } from "./console";
import { compileJavaScript } from "./javascript";
import { guardMemory } from "./javascript-memory";
import { serveLanguage } from "./serve";

serveLanguage((printer) => {
  captureConsole(printer);
  guardMemory();
  return compileJavaScript;
});
