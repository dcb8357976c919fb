#include "wasm/door/host.h"

#include "manifest/json_writer.h"

extern "C" {
/// Gives the size of the answer, or -1 for none.
[[clang::import_module("kiln"), clang::import_name("ask")]] int kiln_host_ask(const char* topic, std::size_t topic_size,
                                                                              const char* message,
                                                                              std::size_t message_size);
[[clang::import_module("kiln"), clang::import_name("copy_answer")]] void kiln_host_copy_answer(std::uint8_t* to);
}

namespace kiln::wasm {

std::optional<Bytes> ask(std::string_view topic, std::string_view message) {
  const int size = kiln_host_ask(topic.data(), topic.size(), message.data(), message.size());
  if (size < 0) return {};
  Bytes answer(size);
  kiln_host_copy_answer(answer.data());
  return answer;
}

std::optional<std::size_t> ask_into(std::string_view topic, std::span<std::uint8_t> room) {
  const int size = kiln_host_ask(topic.data(), topic.size(), nullptr, 0);
  if (size < 0 || size > std::ssize(room)) return {};
  kiln_host_copy_answer(room.data());
  return size;
}

std::string ask_text(std::string_view topic, std::string_view message) {
  const Bytes answer = ask(topic, message).value_or(Bytes());
  return {answer.begin(), answer.end()};
}

std::vector<std::string> ask_names(std::string_view topic, std::string_view message) {
  const std::string text = ask_text(topic, message);
  std::vector<std::string> names;
  for (std::size_t at = 0; at < text.size(); at += names.back().size() + 1) names.emplace_back(text.c_str() + at);
  return names;
}

void tell_warnings(std::span<const Diagnostic> warnings) {
  for (const Diagnostic& warning : warnings) ask("warning", JsonText(warning).text());
}

void tell_image(const Image& image) {
  ask("size", JsonText::object({{"width", image.width()}, {"height", image.height()}}).text());
  tell("image", image.pixels());
}

void finish(const Result<void>& outcome) {
  if (!outcome) ask("error", JsonText(outcome.error()).text());
}

}  // namespace kiln::wasm
