#include "wasm/bake/host.h"

#include "manifest/json_writer.h"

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

void tell(std::string_view topic, const Diagnostic& diagnostic) { ask(topic, JsonText(diagnostic).text()); }

void tell(std::string_view topic, const Image& image) {
  ask("size", JsonText::object({{"width", image.width()}, {"height", image.height()}}).text());
  tell(topic, image.pixels());
}

}  // namespace kiln::wasm
