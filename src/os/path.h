#pragma once

#include <compare>
#include <filesystem>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace kiln {

/// A path as UTF-8 text with `/` between its parts, on every system, so that messages and listings are the same
/// everywhere. Its members mean what `std::filesystem::path`'s do, and none touches the disk.
class Path {
 public:
  Path() = default;
  Path(std::string_view text);
  Path(const std::string& text) : Path(std::string_view(text)) {}
  Path(const char* text) : Path(std::string_view(text)) {}
  Path(std::filesystem::path native) : native_(std::move(native)) {}

  [[nodiscard]] std::string string() const;
  operator std::string() const { return string(); }
  [[nodiscard]] const std::filesystem::path& native() const { return native_; }

  [[nodiscard]] bool empty() const { return native_.empty(); }
  [[nodiscard]] bool has_parent_path() const { return native_.has_parent_path(); }
  [[nodiscard]] Path parent_path() const { return native_.parent_path(); }
  [[nodiscard]] Path filename() const { return native_.filename(); }
  [[nodiscard]] Path stem() const { return native_.stem(); }
  [[nodiscard]] Path extension() const { return native_.extension(); }
  [[nodiscard]] Path lexically_normal() const { return native_.lexically_normal(); }
  [[nodiscard]] Path lexically_relative(const Path& base) const { return native_.lexically_relative(base.native_); }
  /// A trailing slash is an empty last part.
  [[nodiscard]] std::vector<Path> parts() const { return {native_.begin(), native_.end()}; }

  void clear() { native_.clear(); }
  Path& replace_extension(const Path& extension = {}) {
    native_.replace_extension(extension.native_);
    return *this;
  }
  Path& operator/=(const Path& part) {
    native_ /= part.native_;
    return *this;
  }
  friend Path operator/(Path folder, const Path& part) { return folder /= part; }
  friend bool operator==(const Path& a, const Path& b) { return a.native_ == b.native_; }
  friend std::strong_ordering operator<=>(const Path& a, const Path& b) { return a.native_.compare(b.native_) <=> 0; }

 private:
  std::filesystem::path native_;
};

}  // namespace kiln
