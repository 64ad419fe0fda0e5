// Hosts Pyodide. rf_tutorial/cli/website/runtime.py puts the files in python/.

const folder = new URL("../python/", import.meta.url).href;
const megabytes = (bytes) => Math.round(bytes / 1e6);

async function download(name) {
  const response = await fetch(folder + name);
  if (!response.ok) throw new Error(`${name} was not found`);
  return response;
}

// Pyodide reports no progress and waits for ever on a lost file, so fill the cache for it.
async function prefetch(sizes) {
  const total = megabytes(Object.values(sizes).reduce((a, b) => a + b));
  let arrived = 0;
  let shown;
  function write(chunk) {
    arrived += chunk.length;
    const note = `Loading Python: ${megabytes(arrived)} of ${total} MB…`;
    if (note !== shown) postMessage({ note });
    shown = note;
  }
  const drain = async (name) => (await download(name)).body.pipeTo(new WritableStream({ write }));
  await Promise.all(Object.keys(sizes).map(drain));
}

async function load() {
  postMessage({ note: "Loading Python…" });
  const sizes = await (await download("sizes.json")).json();
  await prefetch(sizes);
  postMessage({ note: "Starting Python…" });
  const { loadPyodide } = await import(`${folder}pyodide.mjs`);
  const python = await loadPyodide();
  await python.loadPackage(folder + Object.keys(sizes).find((name) => name.endsWith(".whl")));
  python.unpackArchive(await (await download("course.zip")).arrayBuffer(), "zip");
  python.runPython("import numpy");
  postMessage({ note: "Running…" });
  return python;
}

const loading = load();

self.onmessage = async ({ data: { name, args } }) => {
  try {
    const python = await loading;
    const [module, task] = name.split(".");
    const given = python.toPy(args);
    const apply = python.runPython("lambda task, given: task(**given)");
    const answer = apply(python.pyimport(`rf_tutorial.browser.${module}`)[task], given);
    postMessage({ value: answer.toJs({ dict_converter: Object.fromEntries }) });
    given.destroy();
    answer.destroy();
  } catch (error) {
    postMessage({
      error: String(error.message ?? error)
        .trim()
        .split("\n")
        .at(-1),
    });
  }
};
