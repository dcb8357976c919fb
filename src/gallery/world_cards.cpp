#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "bake/sheet_parts.h"
#include "gallery/html.h"
#include "sound/peaks.h"

namespace kiln::gallery {
namespace {

constexpr int wave_bars = 48;
constexpr int wave_reach = 20;

std::string spawn_pins(const Map& map) {
  std::string html;
  for (const MapObject& object : map.objects) {
    if (object.type != "spawn") continue;
    html +=
        fmt::format(R"(<i style="left: {:.2f}%; top: {:.2f}%">{}</i>)", 100 * (object.cell.x + 0.5) / map.cells.width(),
                    100 * (object.cell.y + 0.5) / map.cells.height(), escaped(object.symbol));
  }
  return html;
}

std::string map_facts(const Map& map) {
  std::map<std::string_view, std::size_t> counts;
  for (const MapObject& object : map.objects) ++counts[object.type];
  std::string facts = fmt::format("{}×{} tiles", map.cells.width(), map.cells.height());
  for (const auto& [type, count] : counts) facts += " · " + counted(count, type);
  return escaped(facts);
}

/// The path of a bar for each stretch. The loudest is full height, so that a quiet sound has a shape too.
std::string waveform(const Sound& sound) {
  const std::vector<int> peaks = peaks_of(sound, wave_bars, INT16_MAX);
  const int loudest = std::max(1, std::ranges::max(peaks));
  std::string path;
  for (int bar = 0; bar < wave_bars; ++bar) {
    const int reach = std::max(1, peaks[bar] * wave_reach / loudest);
    path += fmt::format("M{} {}h2v{}h-2z", 3 * bar, wave_reach - reach, 2 * reach);
  }
  return path;
}

}  // namespace

std::string map_cards(std::span<const MapExhibit> exhibits) {
  std::string html;
  for (const auto& [map, whole, preview, files] : exhibits) {
    html += fmt::format(
        R"(<li data-key="{}"><a href="{}"><span class="stage"><span class="chart" style="--aspect: {} / {}">)"
        R"({}<span aria-hidden="true">{}</span></span></span><b>{}</b> <small>{}</small></a></li>)"
        "\n",
        escaped(map->key), whole.path, whole.size.w, whole.size.h, image_tag(preview, 1, 1), spawn_pins(*map),
        breakable(map->key), map_facts(*map));
  }
  return html;
}

std::string sound_cards(std::span<const SoundExhibit> exhibits) {
  std::string html;
  for (const SoundExhibit& exhibit : exhibits) {
    const Sound& sound = *exhibit.sound;
    html += fmt::format(
        R"(<li data-key="{}"{}><a href="{}"><span class="knob"></span><b>{}</b> <small>{:.2f}&nbsp;s{}</small>)"
        R"(<svg viewBox="0 0 {} {}" preserveAspectRatio="none" aria-hidden="true"><path d="{}"/></svg></a></li>)"
        "\n",
        escaped(sound.key), sound.loop ? " data-loop" : "", exhibit.path, breakable(sound.key), exhibit.seconds(),
        sound.loop ? ", loops" : "", 3 * wave_bars - 1, 2 * wave_reach, waveform(sound));
  }
  return html;
}

}  // namespace kiln::gallery
