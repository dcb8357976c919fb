// @ts-nocheck Emscripten runs this at link time, and lends it these globals.
/* global addToLibrary, HEAPU8, Module */
addToLibrary({
  kiln_host_ask: (topic, topicSize, message, messageSize) =>
    Module['ask'](HEAPU8.subarray(topic, topic + topicSize), HEAPU8.subarray(message, message + messageSize)),
  kiln_host_copy_answer: (to) => HEAPU8.set(Module['takeAnswer'](), to),
});
