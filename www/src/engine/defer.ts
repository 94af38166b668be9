/**
 * A message yields without a timer's 4 ms delay. Each turn has its own channel, because Node drains
 * a busy port before it runs any timer, and does not exit while one is open.
 */
export function defer(callback: () => void): void {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => {
    port1.close();
    callback();
  };
  port2.postMessage(null);
}
