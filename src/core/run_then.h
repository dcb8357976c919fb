#pragma once

namespace kiln {

/// Runs `work` and then `finish`, even when `work` throws. Keeping the exception in a `std::exception_ptr` meanwhile
/// would leak it in WebAssembly.
template <class Work, class Finish>
void run_then(const Work& work, const Finish& finish) {
  try {
    work();
  } catch (...) {
    finish();
    throw;
  }
  finish();
}

}  // namespace kiln
