#pragma once

#include <cstddef>
#include <string_view>

namespace kiln {

/// Takes a program's calls of `print`, on the thread that runs it. The text is any bytes, of any length.
class Printer {
 public:
  void print(std::string_view file, int line, std::string_view text) {
    take(file, line, text);
    ++count_;
  }
  /// Before a program is run again, so that it is heard once.
  void restart() { count_ = 0; }
  [[nodiscard]] std::size_t count() const { return count_; }

 protected:
  ~Printer() = default;

 private:
  virtual void take(std::string_view file, int line, std::string_view text) = 0;

  std::size_t count_ = 0;
};

}  // namespace kiln
