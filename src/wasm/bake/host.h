#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "spritekiln/image.h"
#include "spritekiln/result.h"

/// All that passes between the library and js/src/door.js. Each side copies what it is shown, so neither holds the
/// other's memory once a call has returned.
namespace kiln::wasm {

/// Shows JavaScript `message` under a `topic`, and gives its answer if it has one.
std::optional<Bytes> ask(std::string_view topic, std::string_view message = {});
/// Empty when there is no answer.
std::string ask_text(std::string_view topic, std::string_view message = {});

template <class T>
void tell(std::string_view topic, std::span<const T> values) {
  ask(topic, {reinterpret_cast<const char*>(values.data()), values.size_bytes()});
}
void tell(std::string_view topic, const Diagnostic& diagnostic);
/// Sends its size, and then its pixels under `topic`.
void tell(std::string_view topic, const Image& image);

}  // namespace kiln::wasm
