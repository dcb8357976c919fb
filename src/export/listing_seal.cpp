#include "export/listing_seal.h"

#include <fmt/core.h>

#include "core/digest.h"
#include "manifest/json_writer.h"

namespace kiln {
namespace {

constexpr std::string_view seal_start = "\n  \"written\": ";

std::string seal_line(std::string_view before, std::string_view after, std::string_view command) {
  const std::string check = fmt::format("{:016x}", Digest{}.with(before).with(after).low);
  return std::string(seal_start) + JsonText::object({{"by", command}, {"check", check}}).text() + ',';
}

}  // namespace

std::string sealed_listing(std::string text, std::string_view command) {
  const std::size_t place = text.find('\n', text.find('\n') + 1);
  const std::string_view whole = text;
  text.insert(place, seal_line(whole.substr(0, place), whole.substr(place), command));
  return text;
}

bool is_sealed_listing(std::string_view text, std::string_view command) {
  const std::size_t start = text.find(seal_start);
  if (start == std::string_view::npos) return false;
  const std::size_t end = text.find('\n', start + 1);
  return end != std::string_view::npos &&
         text.substr(start, end - start) == seal_line(text.substr(0, start), text.substr(end), command);
}

bool is_listing_without_seal(std::string_view text, std::string_view format) {
  return text.starts_with(fmt::format("{{\n  \"format\": \"{}\", \"version\": 1, ", format)) &&
         text.ends_with("\n}\n") && text.find(seal_start) == std::string_view::npos;
}

}  // namespace kiln
