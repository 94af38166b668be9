// The entry of the sandbox's worker for JavaScript in the browser's own engine. The build embeds it as text.

import { captureConsole } from "./console";
import { compileJavaScript } from "./javascript";
import { guardMemory } from "./javascript-memory";
import { runNatively } from "./javascript-native";
import { serveLanguage } from "./serve";

serveLanguage((printer) => {
  captureConsole(printer);
  guardMemory();
  return (source) => compileJavaScript(source, runNatively);
});
