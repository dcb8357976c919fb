#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "spritekiln/image.h"
#include "spritekiln/result.h"

/// All that passes between the library and js/src/wasm/door.js. Each side copies what it is shown, so neither holds the
/// other's memory once a call has returned.
namespace kiln::wasm {

/// Shows JavaScript `message` under a `topic`, and gives its answer if it has one.
std::optional<Bytes> ask(std::string_view topic, std::string_view message = {});
/// Copies the answer, if there is one and it fits, and gives its size.
std::optional<std::size_t> ask_into(std::string_view topic, std::span<std::uint8_t> room);
/// Empty when there is no answer.
std::string ask_text(std::string_view topic, std::string_view message = {});
/// The answer has a zero byte after each name.
std::vector<std::string> ask_names(std::string_view topic, std::string_view message = {});

template <class T>
void tell(std::string_view topic, std::span<const T> values) {
  ask(topic, {reinterpret_cast<const char*>(values.data()), values.size_bytes()});
}
void tell_warnings(std::span<const Diagnostic> warnings);
void tell_image(const Image& image);
/// Ends a call, with its "error" if it has one.
void finish(const Result<void>& outcome);

}  // namespace kiln::wasm
