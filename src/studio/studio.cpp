#include "studio/studio.h"

#include "core/fail.h"
#include "studio/page_files.h"
#include "studio/routes.h"
#include "studio/server.h"

namespace kiln::studio {

struct Studio::Parts {
  Parts(const Path& path, const Path& root, ParallelFor threads)
      : desk{{path, root, server.attentive(std::move(threads))}} {}

  Gate gate{[this](const Request& request) {
    return request.writes || request.path.starts_with("/api/") ? answer(request, desk) : page_file(request.path);
  }};
  Server server{gate};
  Desk desk;
};

Result<Studio> Studio::open(const Path& path, int port, ParallelFor parallel_for) {
  const bool names_manifest = project::is_taken(path) && !project::is_folder(path);
  const os::Answer<Path> root = os::canonical(names_manifest ? os::absolute(path).parent_path() : path);
  if (!root) return project::fail_on_disk(path, "open", root.error());

  Studio studio;
  studio.parts_ =
      std::make_shared<Parts>(names_manifest ? *root / path.filename() : *root, *root, std::move(parallel_for));
  const Result<int> bound = studio.parts_->server.bind(port);
  if (!bound) return fail(bound.error());
  studio.address_ = studio.parts_->gate.address(*bound);
  return studio;
}

void Studio::serve() const { parts_->server.run(parts_->desk.live); }

}  // namespace kiln::studio
