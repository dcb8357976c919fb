// Only a lack of memory throws in this module, and nothing catches it. Stopping at once leaves the C++ library's
// unwinding and its messages out of the download.
#include <cstddef>
#include <cstdlib>

extern "C" void* give_up_on_throw(std::size_t /*size*/) __asm__("__wrap___cxa_allocate_exception");
extern "C" void* give_up_on_throw(std::size_t /*size*/) { std::_Exit(1); }
