/** Whether an address works only on this computer. */
export function isPrivate(address: string): boolean {
  const { protocol, hostname } = new URL(address);
  return !protocol.startsWith("http") || /^(.*\.)?localhost$|^127\.|^\[::1\]$|^0\.0\.0\.0$/.test(hostname);
}

/** People leave out `https://`, as an address bar does. A path on this computer, or half a name, is no address. */
function webAddress(typed: string): URL | undefined {
  const address = /^[\p{L}\p{N}-]+(\.[\p{L}\p{N}-]+)+(:\d+)?(\/|$)/u.test(typed) ? `https://${typed}` : typed;
  try {
    return /^https?:\/\//i.test(address) ? new URL(address) : undefined;
  } catch {
    return undefined;
  }
}

/** The page that links lead to, for an app that runs at `here`. `published` is as the user typed it. */
export function baseOf(here: string, published: string): string {
  const url = (isPrivate(here) && webAddress(published.trim())) || new URL(here);
  if (!/(\/|\.html?)$/.test(url.pathname)) url.pathname += "/";
  url.hash = "";
  return url.href;
}
