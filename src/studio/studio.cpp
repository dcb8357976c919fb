#include "studio/studio.h"

#include "core/fail.h"
#include "studio/page_files.h"
#include "studio/routes.h"
#include "studio/server.h"

namespace kiln::studio {

namespace fs = std::filesystem;

struct Studio::Parts {
  Parts(const fs::path& path, const fs::path& root, ParallelFor threads)
      : desk{{path, root, server.attentive(std::move(threads))}} {}

  Gate gate{[this](const Request& request) {
    return request.writes || request.path.starts_with("/api/") ? answer(request, desk) : page_file(request.path);
  }};
  Server server{gate};
  Desk desk;
};

Result<Studio> Studio::open(const fs::path& path, int port, ParallelFor parallel_for) {
  const bool names_manifest = project::is_taken(path) && !project::is_folder(path);
  std::error_code error;
  const fs::path root = fs::canonical(names_manifest ? fs::absolute(path).parent_path() : path, error);
  if (error) return project::fail_on_disk(path, "open", error);

  Studio studio;
  studio.parts_ =
      std::make_shared<Parts>(names_manifest ? root / path.filename() : root, root, std::move(parallel_for));
  const Result<int> bound = studio.parts_->server.bind(port);
  if (!bound) return fail(bound.error());
  studio.address_ = studio.parts_->gate.address(*bound);
  return studio;
}

void Studio::serve() const { parts_->server.run(parts_->desk.live); }

}  // namespace kiln::studio
