#include "codec/frame_names.h"

#include <algorithm>
#include <charconv>
#include <limits>
#include <map>
#include <utility>

#include "codec/file_names.h"
#include "core/ascii.h"

namespace kiln::codec {
namespace {

constexpr std::string_view numerals = "0123456789";
constexpr std::string_view separators = "-_. ";

bool cut_suffix(std::string_view& text, std::string_view suffix) {
  const bool found = text.ends_with(suffix);
  if (found) text.remove_suffix(suffix.size());
  return found;
}

/// Takes any run of `letters` off the end, and gives it.
std::string_view cut_run(std::string_view& text, std::string_view letters) {
  const std::string_view run = text.substr(text.find_last_not_of(letters) + 1);
  text.remove_suffix(run.size());
  return run;
}

/// Takes off an ending such as `@2x`: a decimal number between `before` and `after`.
std::string_view cut_measure(std::string_view& text, std::string_view before, std::string_view after) {
  std::string_view rest = text;
  if (!cut_suffix(rest, after) || cut_run(rest, "0123456789.").empty() || !cut_suffix(rest, before)) return {};
  return std::exchange(text, rest).substr(rest.size());
}

int value_of(std::string_view number) {
  int value = std::numeric_limits<int>::max();  // stays for a number that is too long
  std::from_chars(number.data(), number.data() + number.size(), value);
  return value;
}

struct NamedFrame {
  std::string path;
  FrameName name;

  [[nodiscard]] bool numbered() const { return name.number || name.series.find_first_of(numerals) != name.series.npos; }
  [[nodiscard]] std::string extension() const { return lower_case(path.substr(path.rfind('.') + 1)); }
};

/// The density that most frames have, or of several the lowest.
std::string usual_density(const std::vector<NamedFrame>& files) {
  std::map<std::string, int> counts;
  for (const NamedFrame& file : files) counts[file.name.density] += file.numbered() ? 1 : 0;
  return std::ranges::max_element(counts, {}, [](const auto& count) { return count.second; })->first;
}

/// Before `walk_1.png`, a `walk.png` is likelier to be the frames' sheet.
bool is_original_of(const NamedFrame& file, const NamedFrame& next) {
  return next.name.is_first_copy && file.name.series == next.name.series && file.extension() == next.extension();
}

void add_frames_of_folder(std::vector<NamedFrame> files, std::vector<std::string>& frames) {
  std::erase_if(files, [density = usual_density(files)](const auto& file) { return file.name.density != density; });
  const auto first = std::ranges::find_if(files, &NamedFrame::numbered);
  if (first == files.end()) return;
  for (const NamedFrame& file : files) {
    if (file.numbered() || is_original_of(file, *first)) frames.push_back(file.path);
  }
}

}  // namespace

FrameName frame_name(std::string_view path) {
  const std::string file = lower_case(std::string(path.substr(path.rfind('/') + 1)));
  std::string_view stem = std::string_view(file).substr(0, file.rfind('.'));
  FrameName name{.density = std::string(cut_measure(stem, "@", "x"))};
  cut_measure(stem, "_delay-", "s");
  const std::string_view bracketed = cut_measure(stem, "(", ")");
  const std::string_view number = bracketed.empty() ? cut_run(stem, numerals) : bracketed.substr(1);
  if (!number.empty()) name.number = value_of(number);
  const std::string_view gap = cut_run(stem, separators);
  name.is_first_copy = bracketed == "(1)" || bracketed == "(2)" || (number == "2" && (gap == " " || gap == "-"));
  if (cut_suffix(stem, " copy")) {
    name.is_first_copy = !name.number;
    name.number = name.number.value_or(1);
    cut_run(stem, separators);
  }
  // A copy's number comes after the density.
  if (name.density.empty()) name.density = cut_measure(stem, "@", "x");
  if (name.density == "@1x") name.density.clear();
  name.series = stem;
  return name;
}

std::vector<std::string> frames_in_order(std::vector<std::string> paths) {
  std::ranges::sort(paths, naturally_before);
  std::map<std::string, std::vector<NamedFrame>> folders;
  for (const std::string& path : paths)
    folders[path.substr(0, path.rfind('/') + 1)].push_back({path, frame_name(path)});
  std::vector<std::string> frames;
  for (auto& [folder, files] : folders) add_frames_of_folder(std::move(files), frames);
  return frames;
}

}  // namespace kiln::codec
