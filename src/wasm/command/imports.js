// @ts-nocheck Emscripten runs this at link time, and lends it these globals.
/* global addToLibrary, ERRNO_CODES, HEAPU8, Module, UTF8ToString */
addToLibrary({
  kiln_http_add_header: (name, value) => Module['server'].addHeader(UTF8ToString(name), UTF8ToString(value)),
  kiln_http_add_header__sig: 'vpp',
  kiln_http_listen: (address, port, largestBody) => {
    const outcome = Module['server'].listen(UTF8ToString(address), port, largestBody);
    return outcome.port ?? -(ERRNO_CODES[outcome.errorCode] ?? ERRNO_CODES['EIO']);
  },
  kiln_http_listen__sig: 'ipii',
  kiln_http_listen__deps: ['$ERRNO_CODES', '$UTF8ToString'],
  kiln_http_await_request: (milliseconds) => Module['server'].awaitRequest(milliseconds),
  kiln_http_part_size: (name) => Module['server'].part(UTF8ToString(name))?.length ?? -1,
  kiln_http_part_size__sig: 'ip',
  kiln_http_copy_part: (name, to) => HEAPU8.set(Module['server'].part(UTF8ToString(name)), to),
  kiln_http_copy_part__sig: 'vpp',
  kiln_http_respond: (request, status, type, body, size) =>
    Module['server'].respond(request, status, UTF8ToString(type), HEAPU8.slice(body, body + size)),
  kiln_http_respond__sig: 'viippp',
  kiln_program_find: (name, to, room) => {
    const path = Module['programs'].find(UTF8ToString(name)).subarray(0, room);
    HEAPU8.set(path, to);
    return path.length;
  },
  kiln_program_find__sig: 'ippi',
  kiln_program_start: (words, size) => {
    const errorCode = Module['programs'].start(HEAPU8.slice(words, words + size));
    return errorCode ? (ERRNO_CODES[errorCode] ?? ERRNO_CODES['EIO']) : 0;
  },
  kiln_program_start__sig: 'ipi',
  kiln_program_start__deps: ['$ERRNO_CODES'],
  kiln_program_read: (to, room, patience) => Module['programs'].read(HEAPU8.subarray(to, to + room), patience),
  kiln_program_read__sig: 'ipii',
  kiln_program_end: (to, room) => Module['programs'].end(HEAPU8.subarray(to, to + room)),
  kiln_program_end__sig: 'ipi',
});
