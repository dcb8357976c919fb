#include "audit/acceptance.h"

#include <algorithm>

#include "core/digest.h"

namespace kiln::audit {

std::string fingerprint_of(std::span<const Image> frames) {
  Digest digest;
  for (const Image& frame : frames) {
    Image row(frame.width(), 1);
    for (int y = 0; y < frame.height(); ++y) {
      // An optimiser may change the colour of what is clear.
      std::transform(frame.row(y), frame.row(y) + frame.width(), row.row(0),
                     [](Rgba color) { return color.a == 0 ? Rgba{} : color; });
      digest = digest.with(row);
    }
  }
  return digest.hex().substr(0, 16);
}

std::string token_of(const Diagnostic& warning, std::string_view fingerprint) {
  if (warning.rule.empty()) return {};
  // The first two words tell a rule's warnings apart. The places that follow move with each mend.
  const std::string_view cause = warning.cause;
  const std::string_view opening = cause.substr(0, cause.find(' ', cause.find(' ') + 1));
  return warning.rule + ':' + Digest{}.with(fingerprint).with(warning.rule).with(opening).hex().substr(0, 8);
}

void settle(std::vector<Diagnostic>& warnings, std::string_view fingerprint, std::span<const std::string> accepted) {
  for (Diagnostic& warning : warnings) warning.token = token_of(warning, fingerprint);
  std::erase_if(warnings, [&](const Diagnostic& each) {
    return !each.token.empty() && std::ranges::count(accepted, each.token) > 0;
  });
}

}  // namespace kiln::audit
