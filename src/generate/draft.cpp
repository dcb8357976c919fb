#include "generate/draft.h"

#include "bake/jobs.h"
#include "core/fail.h"
#include "manifest/json.h"

namespace kiln::generate {

Result<Atlas> bake_draft(const OrderBook& book, const std::string& manifest, const FittedFiles& files,
                         const std::string& key, const Store& store) {
  project::Draft draft{book.project().manifest_name(), manifest};
  for (const project::OutputFile& file : files) draft.files[file.path] = std::make_shared<Bytes>(file.bytes);
  project::InputFiles inputs;
  const Result<project::Project> project =
      project::Project::open(book.folder().root() / draft.manifest_name, inputs, nullptr, &draft);
  const auto jobs = project.and_then([](const project::Project& opened) { return plan_jobs(opened.input()); });
  if (!jobs) return fail(jobs.error());
  const auto job = std::ranges::find(*jobs, key, &Job::key);
  if (job == jobs->end() || !job->has_sheet())
    return fail("the manifest has no sheet for " + in_quotes(key), "check the order's \"sprite\"");
  return inspect(narrowed(project->input(), *job->entry, *jobs), {}, store).map([](Inspection all) {
    return std::move(all.baked.atlas);
  });
}

}  // namespace kiln::generate
