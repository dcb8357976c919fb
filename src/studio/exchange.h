#pragma once

#include <map>
#include <string>
#include <string_view>

#include "manifest/json_writer.h"
#include "spritekiln/image.h"

namespace kiln::studio {

struct Request {
  bool writes = false;  ///< A POST, which had the run's token.
  std::string path;
  std::multimap<std::string, std::string> query;
  BytesView body;

  /// `target` is a URL's path and query, still encoded.
  [[nodiscard]] static Request parse(bool writes, std::string_view target, BytesView body);

  /// Empty when it is absent.
  [[nodiscard]] std::string text(const std::string& name) const;
  /// Each value that it is given, in order.
  [[nodiscard]] std::vector<std::string> texts(const std::string& name) const;
  /// The nearest value in the range, or `low` for what is no whole number.
  [[nodiscard]] int number(const std::string& name, int low, int high) const;
  [[nodiscard]] bool has(const std::string& name) const { return query.contains(name); }
};

struct Reply {
  Reply(const JsonText& json) : type("application/json"), body(json.text()) {}
  Reply(std::string_view media_type, BytesView bytes) : type(media_type), body(bytes.begin(), bytes.end()) {}
  Reply(std::string_view media_type, std::string_view text) : type(media_type), body(text) {}

  std::string type;
  std::string body;
};

/// The team that the page has chosen, or 0 where there are no `teams`.
[[nodiscard]] int team_of(const Request& request, std::size_t teams);

[[nodiscard]] Reply png_reply(ImageView picture);
[[nodiscard]] Reply error_reply(const Diagnostic& error);

/// For a key that the page knew, and that a save has taken away.
[[nodiscard]] tl::unexpected<Diagnostic> fail_unknown(std::string_view kind, std::string_view key);

}  // namespace kiln::studio
