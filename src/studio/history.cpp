#include "studio/history.h"

#include "core/fail.h"

namespace kiln::studio {
namespace {

std::size_t weight_of(const Step& step) {
  std::size_t bytes = 0;
  for (const Step::Side* side : {&step.before, &step.after}) bytes += side->text ? side->text->size() : 0;
  for (const auto& [path, content] : step.files) bytes += content->size();
  return bytes;
}

bool holds_just(const Path& path, const Bytes& content) {
  return project::read_file(path, project::image_limit) == content;
}

void remove_copies(const NewFiles& files, const LiveProject& live) {
  for (const auto& [name, content] : files) {
    const Path path = live.root() / name;
    if (!live.check_inside(name) || !holds_just(path, *content)) continue;
    std::ignore = os::remove(path);
    if (!project::is_link(path.parent_path())) std::ignore = os::remove(path.parent_path());  // only if empty
  }
}

}  // namespace

Result<void> take_step(const Step& step, Way way, const LiveProject& live) {
  if (way == Way::back) {
    return project::replace_manifest(step.manifest, step.after.text, step.before.text).map([&] {
      remove_copies(step.files, live);
    });
  }
  NewFiles missing;
  std::vector<project::OutputFile> outputs;
  for (const auto& [name, content] : step.files) {
    const Path path = live.root() / name;
    if (Result<void> inside = live.check_inside(name); !inside) return inside;
    if (holds_just(path, *content)) continue;
    if (project::is_taken(path)) {
      return fail({.file = path, .cause = "another file has this name now", .mend = "add the sheet again"});
    }
    missing.emplace(name, content);
    outputs.push_back({path, *content});
  }
  Result<void> saved = project::write_files(outputs, project::InputFiles()).and_then([&] {
    return project::replace_manifest(step.manifest, step.before.text, step.after.text);
  });
  if (!saved) remove_copies(missing, live);
  return saved;
}

void History::add(Step step) {
  constexpr std::size_t most_bytes = 512 * limits::mebibyte;
  const std::scoped_lock lock(mutex_);
  steps_.resize(done_);
  steps_.push_back(std::make_shared<const Step>(std::move(step)));
  std::size_t bytes = 0;
  for (const auto& each : steps_) bytes += weight_of(*each);
  for (; bytes > most_bytes && steps_.size() > 1; steps_.pop_front()) bytes -= weight_of(*steps_.front());
  done_ = steps_.size();
}

std::shared_ptr<const Step> History::next(Way way, const std::string& revision) const {
  const std::scoped_lock lock(mutex_);
  if (done_ == (way == Way::back ? 0 : steps_.size())) return nullptr;
  const std::shared_ptr<const Step>& step = steps_[way == Way::back ? done_ - 1 : done_];
  return project::revision_of((way == Way::back ? step->after : step->before).text) == revision ? step : nullptr;
}

void History::move(Way way) {
  const std::scoped_lock lock(mutex_);
  done_ = way == Way::back ? done_ - 1 : done_ + 1;
}

}  // namespace kiln::studio
