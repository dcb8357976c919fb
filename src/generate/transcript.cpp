#include "generate/transcript.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cctype>

#include "manifest/json_writer.h"

namespace kiln::generate {
namespace {

bool is_of_a_word(unsigned char letter) {
  return std::isalnum(letter) != 0 || letter == '-' || letter == '_' || letter == '*';
}

/// `before` is all that has been kept so far.
bool is_secret(std::string_view word, std::string_view before) {
  const bool is_uuid = word.size() >= 36 && std::ranges::count(word, '-') >= 4 && word[8] == '-' && word[13] == '-';
  const auto begins = [&](std::string_view start) { return word.starts_with(start); };
  const std::size_t lead = before.find_last_not_of("\": /");
  const std::string_view name = before.substr(0, lead == std::string_view::npos ? 0 : lead + 1);
  const bool is_named = name.ends_with("character_id") || name.ends_with("projects") ||
                        (name.ends_with("/characters") && word != "animations");
  return is_uuid || is_named || std::ranges::any_of(std::array{"sk-", "org-", "proj_", "user-", "AIza"}, begins);
}

std::string without_secrets(std::string text, std::string_view key) {
  constexpr std::size_t longest_word = 200;
  constexpr std::size_t longest_text = 20'000;
  if (text.starts_with("PK\x03\x04")) return fmt::format("(a ZIP of {} bytes)", text.size());
  for (std::size_t at = 0; (at = text.find(key, at)) != std::string::npos; at += 3) text.replace(at, key.size(), "***");
  std::string kept;
  for (auto at = text.begin(); at != text.end() && kept.size() < longest_text;) {
    const auto data_end = std::find_if_not(at, text.end(), [](unsigned char letter) {
      return std::isalnum(letter) != 0 || letter == '+' || letter == '/';
    });
    const auto word_end = std::find_if_not(at, text.end(), is_of_a_word);
    const std::string_view word(at, word_end);
    if (data_end - at > longest_word) {
      kept += fmt::format("({} characters)", data_end - at);
      at = data_end;
    } else if (word.empty()) {
      kept += *at++;
    } else {
      kept += is_secret(word, kept) ? "***" : word;
      at = word_end;
    }
  }
  return kept;
}

}  // namespace

std::string transcript_line(const Request& request, const Response& response, std::string_view key) {
  JsonText line = JsonText::object();
  line.add_unless_empty("path", without_secrets(request.path, key))
      .add_unless_empty("sent", without_secrets(request.json, key));
  if (response.transit == Transit::answered) line.add("status", response.status);
  return line.add_unless_empty("reply", without_secrets(response.body, key)).text() + '\n';
}

}  // namespace kiln::generate
