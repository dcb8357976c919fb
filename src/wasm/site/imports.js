// @ts-nocheck Emscripten runs this at link time, and lends it these globals.
/* global addToLibrary, ERRNO_CODES, HEAPU8, Module, UTF8ToString */
addToLibrary({
  kiln_site_reply: (type, body, size) => Module['onReply'](UTF8ToString(type), HEAPU8.slice(body, body + size)),
  kiln_site_reply__deps: ['$UTF8ToString'],
  kiln_site_cleaning: (path) => Module['onCleaning'](UTF8ToString(path)),
  // A page can run no program.
  kiln_program_find: () => -1,
  kiln_program_start: () => ERRNO_CODES['ENOSYS'],
  kiln_program_start__deps: ['$ERRNO_CODES'],
  kiln_program_read: () => 0,
  kiln_program_end: () => -1,
});
