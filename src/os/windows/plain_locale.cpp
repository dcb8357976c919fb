#include "os/plain_locale.h"

#include <clocale>
#include <string>

namespace kiln::os {

PlainLocale::PlainLocale() : restore_([] {}) {
  // The system's oldest C library has one locale for all threads, which is not ours to change.
  const int sharing = _configthreadlocale(_ENABLE_PER_THREAD_LOCALE);
  if (sharing < 0) return;
  restore_ = [sharing, before = std::string(std::setlocale(LC_ALL, nullptr))] {
    std::setlocale(LC_ALL, before.c_str());
    _configthreadlocale(sharing);
  };
  std::setlocale(LC_ALL, "C");
}

}  // namespace kiln::os
