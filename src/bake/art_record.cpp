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
  auto& [sources, place, warnings, art] = record;
  return std::tie(sources, place, warnings, art);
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
         margin] = art;
  return std::tie(key, file, source, frames, pivot, mount, scale, headings, painted_headings, animations, team_rule,
                  origins, margin);
}
auto members(Is<FrameOrigin> auto& origin) {
  auto& [file, box, cleaned, facing, mirrored] = origin;
  return std::tie(file, box, cleaned, facing, mirrored);
}
auto members(Is<Drawing> auto& drawing) {
  auto& [frames, palette, headings, pivot, mount, animations] = drawing;
  return std::tie(frames, palette, headings, pivot, mount, animations);
}
auto members(Is<Animation> auto& animation) {
  auto& [name, frames, durations, play] = animation;
  return std::tie(name, frames, durations, play);
}

template <class T>
concept Flat = std::is_trivially_copyable_v<T>;

class Writer {
 public:
  Bytes bytes;

  template <class T>
  void put(const T& value) {
    if constexpr (Flat<T>) {
      put_flat(&value, sizeof value);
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
    put_flat(grid.pixels().data(), grid.pixels().size_bytes());
  }
  template <class A, class B>
  void put(const std::variant<A, B>& value) {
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
      for (auto& item : value) get(item);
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

}  // namespace

Bytes to_bytes(const ArtRecord& record) {
  Writer writer;
  writer.put(record);
  return std::move(writer.bytes);
}

std::optional<ArtRecord> parse_art_record(BytesView bytes) {
  Reader reader(bytes);
  ArtRecord record;
  reader.get(record);
  if (!reader.read_exactly_all()) return std::nullopt;
  return record;
}

}  // namespace kiln
