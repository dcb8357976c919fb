#include "core/video_name.h"

#include <algorithm>

#include "core/ascii.h"

namespace kiln {
namespace {

constexpr std::string_view frames_ending = ".frames";
constexpr std::string_view span_mark = "#t=";

/// A number of at most six digits and `decimals` more after a point, times ten to the power of `decimals`.
std::optional<int> fixed_point(std::string_view text, std::size_t decimals) {
  const std::size_t point = std::min(text.find('.'), text.size());
  std::string figures(text.substr(std::min(point + 1, text.size())));
  if (point > 6 || point + figures.size() == 0 || figures.size() > decimals) return std::nullopt;
  figures.resize(decimals, '0');
  int value = 0;
  for (const char figure : std::string(text.substr(0, point)) + figures) {
    if (figure < '0' || figure > '9') return std::nullopt;
    value = 10 * value + (figure - '0');
  }
  return value;
}

std::optional<VideoSpan> span_in(std::string_view text, char separator, std::size_t decimals) {
  const std::size_t middle = text.find(separator);
  if (middle == text.npos) return std::nullopt;
  const std::optional<int> from = fixed_point(text.substr(0, middle), decimals);
  const std::optional<int> to = fixed_point(text.substr(middle + 1), decimals);
  return from && to && *from < *to ? std::optional(VideoSpan{*from, *to}) : std::nullopt;
}

}  // namespace

std::string VideoName::frames_file() const {
  const std::string part = span ? '.' + std::to_string(span->from) + '-' + std::to_string(span->to) : "";
  return file + part + std::string(frames_ending);
}

bool is_video_name(std::string_view path) {
  const std::string name = lower_case(std::string(path));
  return name.ends_with(".mp4") || name.ends_with(".m4v") || name.ends_with(".mov") || name.ends_with(".webm");
}

std::optional<VideoSpan> parse_video_span(std::string_view text) { return span_in(text, ',', 3); }

std::optional<VideoName> video_named(std::string_view path) {
  if (is_video_name(path)) return VideoName{std::string(path)};
  const std::size_t mark = path.rfind(span_mark);
  if (mark == path.npos || !is_video_name(path.substr(0, mark))) return std::nullopt;
  const std::optional<VideoSpan> span = parse_video_span(path.substr(mark + span_mark.size()));
  return span ? std::optional(VideoName{std::string(path.substr(0, mark)), span}) : std::nullopt;
}

std::optional<VideoName> video_framed_in(std::string_view path) {
  if (!path.ends_with(frames_ending)) return std::nullopt;
  path.remove_suffix(frames_ending.size());
  if (is_video_name(path)) return VideoName{std::string(path)};
  const std::size_t dot = path.rfind('.');
  if (dot == path.npos || !is_video_name(path.substr(0, dot))) return std::nullopt;
  const std::optional<VideoSpan> span = span_in(path.substr(dot + 1), '-', 0);
  return span ? std::optional(VideoName{std::string(path.substr(0, dot)), span}) : std::nullopt;
}

std::string file_of_sheet(std::string_view path) {
  const std::optional<VideoName> video = video_named(path);
  return video ? video->file : std::string(path);
}

}  // namespace kiln
