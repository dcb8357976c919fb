#include "gallery/page.h"

#include <fmt/format.h>

#include <algorithm>

#include "bake/sheet_parts.h"
#include "core/embedded.h"
#include "gallery/html.h"

namespace kiln {

std::span<const EmbeddedFile> gallery_page_files();

namespace gallery {
namespace {

struct Section {
  std::string_view id;
  std::string_view heading;
  std::string count;  ///< With its noun.
  std::string cards;
};

/// Those that have something to show, or else the sprites'.
std::vector<Section> sections_of(const Collection& all, int scale) {
  std::vector<Section> sections = {
      {"sprites", "Sprites", counted(all.sprites.size(), "sprite"), sprite_cards(all.sprites, scale)},
      {"faces", "Faces", fmt::format("{} species", all.species.size()), species_cards(all.species, scale)},
      {"maps", "Maps", counted(all.maps.size(), "map"), map_cards(all.maps)},
      {"sounds", "Sounds", counted(all.sounds.size(), "sound"), sound_cards(all.sounds)}};
  const auto is_empty = [](const Section& section) { return section.cards.empty(); };
  if (std::ranges::all_of(sections, is_empty)) return {sections.front()};
  std::erase_if(sections, is_empty);
  return sections;
}

std::string fill_page(std::string_view form, const Collection& collection, const PageOptions& options) {
  const std::vector<Section> sections = sections_of(collection, options.scale);
  std::string counts;
  std::string links;
  std::string body;
  for (const auto& [id, heading, count, cards] : sections) {
    counts += fmt::format(R"({}<span data-of="{}">{}</span>)", counts.empty() ? "" : " ", id, count);
    links += fmt::format(R"(<a href="#{}">{}</a>)", id, heading);
    body += fmt::format("<section>{}\n<ul id=\"{}\"{}>\n{}</ul></section>\n",
                        sections.size() > 1 ? fmt::format("<h2>{}</h2>", heading) : "", id,
                        id == "faces" ? "" : R"( class="cards")", cards);
  }
  std::string team;
  if (options.team != nullptr) {
    team = fmt::format(R"(<span class="team" style="--team: {}">{} team</span>)", to_hex(options.team->color),
                       escaped(options.team->name));
  }
  const std::string nav = sections.size() > 1 ? fmt::format(R"(<nav aria-label="Sections">{}</nav>)", links) : "";
  return fmt::format(fmt::runtime(form), fmt::arg("title", escaped(options.title)), fmt::arg("count", counts),
                     fmt::arg("team", team), fmt::arg("nav", nav), fmt::arg("sections", body));
}

}  // namespace

std::vector<ExportFile> page_files(const Collection& collection, const PageOptions& options) {
  std::vector<ExportFile> files;
  for (const EmbeddedFile& file : gallery_page_files()) {
    const std::string text =
        file.path == page_name ? fill_page(file.content, collection, options) : std::string(file.content);
    files.push_back({std::string(file.path), Bytes(text.begin(), text.end())});
  }
  return files;
}

}  // namespace gallery
}  // namespace kiln
