// Calls into Python, which loads in a worker when it is first needed.

export class Stopped extends Error {}

let worker;
const waiting = []; // The worker answers in the order that it was asked.

// Ends whatever Python is doing. The next call starts it afresh.
export function stop(reason = new Stopped()) {
  worker?.terminate();
  worker = undefined;
  for (const { reject } of waiting.splice(0)) reject(reason);
}

function start() {
  worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  worker.onerror = () => stop(new Error("the worker did not start"));
  worker.onmessage = ({ data }) => {
    if ("note" in data) for (const { onNote } of waiting) onNote?.(data.note);
    else if ("error" in data) stop(new Error(data.error));
    else waiting.shift().resolve(data.value);
  };
}

// Calls "module.function" of rf_tutorial.browser. `onNote` hears how the loading is going.
export function call(name, args = {}, onNote = undefined) {
  if (!worker) start();
  worker.postMessage({ name, args });
  return new Promise((resolve, reject) => waiting.push({ resolve, reject, onNote }));
}
