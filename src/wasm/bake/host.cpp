#include "wasm/bake/host.h"

#include <fmt/format.h>

#include "manifest/json.h"

// In imports.js.
extern "C" {
/// Gives the size of the answer, or -1 for none.
int kiln_host_ask(const char* topic, std::size_t topic_size, const char* message, std::size_t message_size);
void kiln_host_copy_answer(std::uint8_t* to);
}

namespace kiln::wasm {

std::optional<Bytes> ask(std::string_view topic, std::string_view message) {
  const int size = kiln_host_ask(topic.data(), topic.size(), message.data(), message.size());
  if (size < 0) return {};
  Bytes answer(size);
  kiln_host_copy_answer(answer.data());
  return answer;
}

std::string ask_text(std::string_view topic, std::string_view message) {
  const Bytes answer = ask(topic, message).value_or(Bytes());
  return {answer.begin(), answer.end()};
}

void tell(std::string_view topic, const Diagnostic& diagnostic) {
  std::vector<std::string> boxes(diagnostic.boxes.size());
  std::ranges::transform(diagnostic.boxes, boxes.begin(), [](Rect box) {
    return fmt::format(R"({{"x": {}, "y": {}, "w": {}, "h": {}}})", box.x, box.y, box.w, box.h);
  });
  ask(topic,
      fmt::format(
          R"({{"file": {}, "line": {}, "field": {}, "cause": {}, "mend": {}, "message": {}, "boxes": [{}], "token": {}}})",
          json_string(diagnostic.file), diagnostic.line, json_string(diagnostic.field), json_string(diagnostic.cause),
          json_string(diagnostic.mend), json_string(diagnostic.message()), fmt::join(boxes, ", "),
          json_string(diagnostic.token)));
}

void tell(std::string_view topic, const Image& image) {
  ask("size", fmt::format(R"({{"width": {}, "height": {}}})", image.width(), image.height()));
  tell(topic, image.pixels());
}

}  // namespace kiln::wasm
