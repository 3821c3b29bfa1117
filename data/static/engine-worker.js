// The Web Worker that searches for turns.js. The first message brings the module, and each later one a request.
importScripts("engine.js");

onmessage = ({ data: { code, settings } }) => {
  const started = startEngine(code, settings);
  onmessage = async ({ data, ports }) =>
    ports[0].postMessage(await started.then((answer) => answer(data)).catch(() => null));
};
