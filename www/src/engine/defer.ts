type Defer = (callback: () => void) => void;

/**
 * A message yields without a timer's 4 ms delay. Each call has its own channel, because an open one
 * would keep a program such as Deno from exiting.
 */
const byMessage: Defer = (callback) => {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => {
    port1.close();
    callback();
  };
  port2.postMessage(null);
};

/** Node has this function. Opening a channel there takes longer than solving a small puzzle. */
const { setImmediate } = globalThis as { setImmediate?: Defer };

/** Calls back in a task of its own, as soon as the tasks that are waiting have run. */
export const defer: Defer = (callback) => (setImmediate ?? byMessage)(callback);
