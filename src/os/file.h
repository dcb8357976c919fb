#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <tuple>
#include <utility>

#include "os/disk.h"

namespace kiln::os {

class File {
 public:
  enum class Mode : std::uint8_t {
    read,
    create,  ///< To write. It must not exist yet.
    extend   ///< To read, and to write at its end. It is made if need be.
  };

  [[nodiscard]] static Answer<File> open(const Path& path, Mode mode);
  File(File&& other) noexcept : handle_(std::exchange(other.handle_, closed)) {}
  ~File() { std::ignore = close(); }

  [[nodiscard]] Answer<std::uint64_t> size() const;
  /// Gives the number of bytes read, which is less than asked only at the end of the file.
  [[nodiscard]] Answer<std::size_t> read_at(std::uint64_t offset, std::span<char> into) const;
  [[nodiscard]] std::error_code write(std::string_view bytes) const;
  [[nodiscard]] std::error_code truncate(std::uint64_t size) const;
  /// Waits until nobody else has locked the file, and holds it until it is closed. It keeps no reader out.
  [[nodiscard]] std::error_code lock() const;
  [[nodiscard]] std::error_code flush() const;
  /// A full disk may show only now.
  [[nodiscard]] std::error_code close();

 private:
  static constexpr std::intptr_t closed = -1;

  explicit File(std::intptr_t handle) : handle_(handle) {}

  std::intptr_t handle_;
};

}  // namespace kiln::os
