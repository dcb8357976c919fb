#include "os/plain_locale.h"

#include <clocale>

#ifdef __APPLE__
#include <xlocale.h>
#endif

namespace kiln::os {

PlainLocale::PlainLocale() {
  locale_t plain = newlocale(LC_ALL_MASK, "C", nullptr);
  restore_ = [plain, before = uselocale(plain)] {
    uselocale(before);
    freelocale(plain);
  };
}

}  // namespace kiln::os
