// Takes the place of fmt's general formatter, which is a quarter of the module's budget. The portrait code's messages
// and streams use only `{}`, with numbers and text.
#include <fmt/format.h>

#include <cstdlib>
#include <type_traits>

namespace {

constexpr auto text_of = []<class T>(T value) -> std::string {
  if constexpr (std::is_same_v<T, fmt::string_view>) {
    return {value.data(), value.size()};
  } else if constexpr (std::is_same_v<T, const char*>) {
    return value;
  } else if constexpr (std::is_same_v<T, double> || std::is_same_v<T, unsigned long long>) {
    return fmt::to_string(value);
  } else if constexpr (std::is_same_v<T, int> || std::is_same_v<T, unsigned> || std::is_same_v<T, long long>) {
    return fmt::to_string(static_cast<long long>(value));
  } else {
    std::abort();
  }
};

}  // namespace

std::string fmt::vformat(string_view fmt, format_args args) {
  std::string_view rest(fmt.data(), fmt.size());
  std::string text;
  for (int next = 0;; ++next) {
    const std::size_t open = rest.find('{');
    text += rest.substr(0, open);
    if (open == std::string_view::npos) return text;
    if (rest[open + 1] != '}') std::abort();
    text += visit_format_arg(text_of, args.get(next));
    rest.remove_prefix(open + 2);
  }
}
