#include "studio/studio.h"

#include "core/fail.h"
#include "studio/routes.h"
#include "studio/server.h"

namespace kiln::studio {

struct Studio::Parts {
  Parts(const Path& path, const Path& root, ParallelFor threads) : desk{{path, root, std::move(threads)}} {}

  Desk desk;
  Server server{[this](const Request& request) { return answer(request, desk); }};
};

Result<Studio> Studio::open(const Path& path, int port, ParallelFor parallel_for) {
  const bool names_manifest = project::is_taken(path) && !project::is_folder(path);
  const os::Answer<Path> root = os::canonical(names_manifest ? os::absolute(path).parent_path() : path);
  if (!root) return project::fail_on_disk(path, "open", root.error());

  Studio studio;
  studio.parts_ =
      std::make_shared<Parts>(names_manifest ? *root / path.filename() : *root, *root, std::move(parallel_for));
  Result<std::string> address = studio.parts_->server.bind(port);
  if (!address) return fail(address.error());
  studio.address_ = std::move(*address);
  return studio;
}

void Studio::serve() const {
  parts_->server.start();
  while (true) parts_->desk.live.bake_and_watch();
}

}  // namespace kiln::studio
