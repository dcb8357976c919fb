// @ts-nocheck Emscripten runs this at link time, and lends it these globals.
/* global addToLibrary, HEAPU8, Module, UTF8ToString */
addToLibrary({
  kiln_site_reply: (type, body, size) => Module['onReply'](UTF8ToString(type), HEAPU8.slice(body, body + size)),
  kiln_site_reply__deps: ['$UTF8ToString'],
  kiln_site_cleaning: (path) => Module['onCleaning'](UTF8ToString(path)),
});
