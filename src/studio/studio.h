#pragma once

#include <memory>
#include <string>

#include "os/path.h"
#include "spritekiln/parallel.h"
#include "spritekiln/result.h"

namespace kiln::studio {

/// The local web page for one project (docs/studio.md).
class Studio {
 public:
  /// `path` is a project's folder or its manifest, and port 0 is any that is free. A project that does not bake is no
  /// error, since the page says why.
  [[nodiscard]] static Result<Studio> open(const Path& path, int port, ParallelFor parallel_for);

  /// With the token that lets a page write.
  [[nodiscard]] const std::string& address() const { return address_; }
  /// Answers the page, and bakes whenever a source is saved.
  [[noreturn]] void serve() const;

 private:
  struct Parts;
  std::shared_ptr<Parts> parts_;
  std::string address_;
};

}  // namespace kiln::studio
