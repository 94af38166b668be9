// The steps that the worksheet tests share, with a browser and without one.

import { appUrl } from "./page";

export const TILES = "moves: step\nstart:\n123\n456\n7.8\ngoal:\n123\n456\n78.\n";

export const MARKUP = "<img src=x onerror=alert(1)> & 作业";

export const linkTo = (text: string, keys = "") =>
  `${appUrl}#v=1&p=${Buffer.from(text).toString("base64url")}${keys}`;
