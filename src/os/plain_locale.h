#pragma once

#include <functional>

namespace kiln::os {

/// Gives this thread the "C" locale for as long as it lives, whatever a game has set.
class PlainLocale {
 public:
  PlainLocale();
  ~PlainLocale() { restore_(); }
  PlainLocale(const PlainLocale&) = delete;
  PlainLocale& operator=(const PlainLocale&) = delete;

 private:
  std::function<void()> restore_;
};

}  // namespace kiln::os
