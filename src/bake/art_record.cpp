#include "bake/art_record.h"

#include <concepts>
#include <cstring>
#include <tuple>

namespace kiln {
namespace {

template <class T, class Plain>
concept Is = std::same_as<std::remove_const_t<T>, Plain>;

// These name every member, so that a new one cannot be forgotten: it stops the build.
auto members(Is<ArtRecord> auto& record) {
  auto& [sources, place, warnings, art, facts, prints] = record;
  return std::tie(sources, place, warnings, art, facts, prints);
}
auto members(Is<ArtRecord::Source> auto& source) {
  auto& [path, digest] = source;
  return std::tie(path, digest);
}
auto members(Is<Place> auto& place) {
  auto& [field, line] = place;
  return std::tie(field, line);
}
auto members(Is<Diagnostic> auto& diagnostic) {
  auto& [file, line, field, cause, mend, boxes, rule, token] = diagnostic;
  return std::tie(file, line, field, cause, mend, boxes, rule, token);
}
auto members(Is<Art> auto& art) {
  auto& [key, file, source, frames, pivot, mount, scale, headings, painted_headings, animations, team_rule, origins,
         margin, markers, look, views, view_corners] = art;
  return std::tie(key, file, source, frames, pivot, mount, scale, headings, painted_headings, animations, team_rule,
                  origins, margin, markers, look, views, view_corners);
}
auto members(Is<Look> auto& look) {
  auto& [sunlit, sun, cast_shadow, altitude, outer_outline, outline_ink, keep_details] = look;
  return std::tie(sunlit, sun, cast_shadow, altitude, outer_outline, outline_ink, keep_details);
}
auto members(Is<FrameOrigin> auto& origin) {
  auto& [file, box, cleaned, facing, mirrored, number, placed, adjusted, slices] = origin;
  return std::tie(file, box, cleaned, facing, mirrored, number, placed, adjusted, slices);
}
auto members(Is<Drawing> auto& drawing) {
  auto& [frames, palette, headings, pivot, mount, animations, marks, look, facets] = drawing;
  return std::tie(frames, palette, headings, pivot, mount, animations, marks, look, facets);
}
auto members(Is<Animation> auto& animation) {
  auto& [name, frames, durations, play] = animation;
  return std::tie(name, frames, durations, play);
}
auto members(Is<ArtFacts> auto& facts) {
  auto& [size, frames, has_team_paint, trimmed_area, digest] = facts;
  return std::tie(size, frames, has_team_paint, trimmed_area, digest);
}
auto members(Is<LotRecord> auto& record) {
  auto& [sprites, pages] = record;
  return std::tie(sprites, pages);
}
auto members(Is<PackRecord> auto& record) {
  auto& [teams, options] = record;
  return std::tie(teams, options);
}
auto members(Is<MapRecord> auto& record) {
  auto& [key, manifest_file, place, layout, terrains] = record;
  return std::tie(key, manifest_file, place, layout, terrains);
}
auto members(Is<mapping::Layout> auto& layout) {
  auto& [cells, objects] = layout;
  return std::tie(cells, objects);
}
auto members(Is<MapObject> auto& object) {
  auto& [type, symbol, cell] = object;
  return std::tie(type, symbol, cell);
}
auto members(Is<Terrains> auto& terrains) {
  auto& [rules, sprites] = terrains;
  return std::tie(rules, sprites);
}
auto members(Is<mapping::TerrainRule> auto& rule) {
  auto& [name, walkable, on] = rule;
  return std::tie(name, walkable, on);
}
auto members(Is<Mark> auto& mark) {
  auto& [kind, name, corners, frame, fit] = mark;
  return std::tie(kind, name, corners, frame, fit);
}
auto members(Is<Marker> auto& marker) {
  auto& [kind, name, places] = marker;
  return std::tie(kind, name, places);
}
auto members(Is<Team> auto& team) {
  auto& [name, color] = team;
  return std::tie(name, color);
}
auto members(Is<Sprite> auto& sprite) {
  auto& [key, source, size, pivot, scale, frames, headings, teams, mounts, animations, cells, markers] = sprite;
  return std::tie(key, source, size, pivot, scale, frames, headings, teams, mounts, animations, cells, markers);
}
auto members(Is<PackOptions> auto& options) {
  auto& [padding, max_size, dedupe, trim, extrude, upscale, power_of_two, premultiply, bleed] = options;
  return std::tie(padding, max_size, dedupe, trim, extrude, upscale, power_of_two, premultiply, bleed);
}

/// It has no padding, whose bytes could differ between equal values.
template <class T>
concept Flat = std::has_unique_object_representations_v<T> || std::is_arithmetic_v<T> || std::same_as<T, Position> ||
    std::same_as<T, Affine>;

template <class T>
concept FlatList = Flat<typename T::value_type> && requires(T list) {
  list.data();
};

class Writer {
 public:
  /// What stands for frames.
  enum class Frames : std::uint8_t { pixels, digests, nothing };

  Frames frames = Frames::pixels;
  Bytes bytes;

  template <class T>
  void put(const T& value) {
    if constexpr (Flat<T>) {
      put_flat(&value, sizeof value);
    } else if constexpr (FlatList<T>) {
      put(value.size());
      put_flat(value.data(), std::span(value).size_bytes());
    } else if constexpr (requires { value.begin(); }) {
      put(value.size());
      for (const auto& item : value) put(item);
    } else {
      std::apply([this](const auto&... member) { (this->put(member), ...); }, members(value));
    }
  }
  template <class T>
  void put(const std::optional<T>& value) {
    put(value.has_value());
    put(value.value_or(T{}));
  }
  template <class T>
  void put(const Grid<T>& grid) {
    put(grid.size());
    const BytesView pixels(reinterpret_cast<const std::uint8_t*>(grid.pixels().data()), grid.pixels().size_bytes());
    if (frames == Frames::digests) {
      put(Digest{}.with(pixels));
    } else {
      put_flat(pixels.data(), pixels.size());
    }
  }
  void put(const ArtFrames& value) {
    if (frames == Frames::nothing) return;
    put(value.index());
    std::visit([this](const auto& held) { this->put(held); }, value);
  }

 private:
  void put_flat(const void* data, std::size_t size) {
    const auto* first = static_cast<const std::uint8_t*>(data);
    bytes.insert(bytes.end(), first, first + size);
  }
};

class Reader {
 public:
  explicit Reader(BytesView bytes) : rest_(bytes) {}
  [[nodiscard]] bool read_exactly_all() const { return rest_.empty() && !overran_; }

  template <class T>
  void get(T& value) {
    if constexpr (Flat<T>) {
      get_flat(&value, sizeof value);
    } else if constexpr (requires { value.begin(); }) {
      const auto count = next<std::size_t>();
      if (has(count)) value.resize(count);
      if constexpr (FlatList<T>) {
        get_flat(value.data(), std::span(value).size_bytes());
      } else {
        for (auto& item : value) get(item);
      }
    } else {
      std::apply([this](auto&... member) { (this->get(member), ...); }, members(value));
    }
  }
  template <class T>
  void get(std::optional<T>& value) {
    const bool present = next<bool>();
    value = next<T>();
    if (!present) value.reset();
  }
  template <class T>
  void get(Grid<T>& grid) {
    const auto size = next<Size>();
    if (!has(size.area())) return;
    grid = Grid<T>(size);
    get_flat(grid.pixels().data(), grid.pixels().size_bytes());
  }
  template <class A, class B>
  void get(std::variant<A, B>& value) {
    if (next<std::size_t>() == 0) {
      value = next<A>();
    } else {
      value = next<B>();
    }
  }

 private:
  template <class T>
  T next() {
    T value{};
    get(value);
    return value;
  }
  bool has(std::uint64_t size) {
    overran_ = overran_ || size > rest_.size();
    return !overran_;
  }
  void get_flat(void* data, std::size_t size) {
    if (size == 0 || !has(size)) return;
    std::memcpy(data, rest_.data(), size);
    rest_ = rest_.subspan(size);
  }

  BytesView rest_;
  bool overran_ = false;
};

Digest digest_with(Writer::Frames frames, const auto& value) {
  Writer writer;
  writer.frames = frames;
  writer.put(value);
  return Digest{}.with(writer.bytes);
}

}  // namespace

template <class Record>
Bytes to_bytes(const Record& record) {
  Writer writer;
  writer.put(record);
  return std::move(writer.bytes);
}

template <class Record>
std::optional<Record> parse_record(BytesView bytes) {
  Reader reader(bytes);
  Record record;
  reader.get(record);
  if (!reader.read_exactly_all()) return std::nullopt;
  return record;
}

template Bytes to_bytes(const ArtRecord&);
template Bytes to_bytes(const LotRecord&);
template Bytes to_bytes(const PackRecord&);
template Bytes to_bytes(const MapRecord&);
template Bytes to_bytes(const ArtFrames&);
template std::optional<ArtRecord> parse_record(BytesView);
template std::optional<LotRecord> parse_record(BytesView);
template std::optional<PackRecord> parse_record(BytesView);
template std::optional<MapRecord> parse_record(BytesView);
template std::optional<ArtFrames> parse_record(BytesView);

Digest digest_of(const ArtFrames& frames) { return digest_with(Writer::Frames::digests, frames); }
Digest digest_of(const PackOptions& options) { return digest_with(Writer::Frames::nothing, options); }
Digest digest_but_for_frames(const Art& art) { return digest_with(Writer::Frames::nothing, art); }

}  // namespace kiln
