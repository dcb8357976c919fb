#include "project/manifest_edit.h"

#include "codec/bytes.h"
#include "core/digest.h"
#include "core/fail.h"
#include "manifest/json.h"
#include "project/open_project.h"
#include "project/output.h"

namespace kiln::project {
namespace {

constexpr const char* first_manifest = "{\n  \"version\": 1\n}\n";

Result<ManifestText> read_if_there(const Path& path) {
  if (!is_taken(path)) return std::nullopt;
  return read_file(path, manifest_limit).map([](const Bytes& bytes) {
    return std::optional(std::string(codec::as_text(bytes)));
  });
}

WrittenJson* member_of(WrittenJson* object, std::string_view name) {
  const auto index = object == nullptr ? std::nullopt : object->find(name);
  return index ? &object->at(*index) : nullptr;
}

/// A stranger's manifest could be a link to another project's.
Result<void> check_beside_project(const Path& manifest) {
  if (!is_taken(manifest)) return {};
  InputFiles unread;
  return Folder::open(manifest.has_parent_path() ? manifest.parent_path() : ".", unread)
      .and_then([&](const Folder& folder) {
        return folder.check_inside(manifest.filename()).map_error([&](const Diagnostic& error) {
          return folder.locate(error);
        });
      });
}

Path manifest_in(const Path& folder) {
  for (const char* name : manifest_names) {
    if (is_taken(folder / name)) return folder / name;
  }
  return folder / manifest_names.front();
}

}  // namespace

std::string revision_of(const ManifestText& text) { return Digest{}.with(text.value_or(first_manifest)).hex(); }

Result<void> replace_manifest(const Path& path, const ManifestText& expected, const ManifestText& wanted) {
  const auto unchanged = [&]() -> Result<void> {
    if (const auto now = read_if_there(path); now && *now == expected) return {};
    return fail({.file = path,
                 .cause = "it was changed meanwhile by something else, so it is left as it is",
                 .mend = "make the change again"});
  };
  if (Result<void> inside = check_beside_project(path); !inside) return inside;
  if (wanted) return write_owned_file({path, Bytes(wanted->begin(), wanted->end())}, unchanged);
  if (Result<void> same = unchanged(); !same) return same;
  const std::error_code error = os::remove(path);
  if (error && error != std::errc::no_such_file_or_directory) return fail_on_disk(path, "remove", error);
  return {};
}

Result<ManifestEdit> ManifestEdit::open(const Path& path) {
  ManifestEdit edit;
  edit.path_ = is_taken(path) && !is_folder(path) ? path : manifest_in(path);
  if (auto inside = check_beside_project(edit.path_); !inside) return fail(inside.error());
  auto on_disk = read_if_there(edit.path_);
  if (!on_disk) return fail(on_disk.error());
  edit.on_disk_ = std::move(*on_disk);
  const std::string text = edit.on_disk_.value_or(first_manifest);
  if (const Result<Manifest> manifest = parse_manifest(text, edit.path_); !manifest) return fail(manifest.error());

  std::size_t start = text.starts_with("\xEF\xBB\xBF") ? 3 : 0;
  start += WrittenJson::space_length(std::string_view(text).substr(start));
  const std::size_t length = WrittenJson::value_length(std::string_view(text).substr(start));
  edit.before_ = text.substr(0, start);
  edit.root_ = WrittenJson(text.substr(start, length));
  edit.after_ = text.substr(start + length);
  return edit;
}

std::map<std::string, std::size_t>& ManifestEdit::positions(const std::string& list) const {
  const auto [known, fresh] = positions_.try_emplace(list);
  WrittenJson* entries = fresh ? member_of(&root_, list) : nullptr;
  for (std::size_t index = 0; entries != nullptr && index < entries->size(); ++index) {
    WrittenJson copy = entries->at(index);  // so that only the entries that change are held in pieces
    if (const WrittenJson* key = member_of(&copy, "key")) known->second.emplace(key->as_string().value_or(""), index);
  }
  return known->second;
}

WrittenJson* ManifestEdit::find(const ManifestPlace& place, std::size_t depth) const {
  const auto& keys = positions(place.list);
  const auto position = keys.find(place.key);
  if (position == keys.end()) return nullptr;
  WrittenJson* value = &member_of(&root_, place.list)->at(position->second);
  for (std::size_t step = 0; step < depth; ++step) value = member_of(value, place.path[step]);
  return value;
}

WrittenJson& ManifestEdit::entry(const ManifestPlace& place) {
  if (WrittenJson* found = find(place, 0)) return *found;
  WrittenJson* list = member_of(&root_, place.list);
  if (list == nullptr) list = &root_.append(place.list, "[]");
  if (!list->is_list()) *list = WrittenJson("[]");
  const std::string margin = root_.margin();
  const std::string indent = margin.substr(margin.rfind('\n') + 1);
  positions(place.list).emplace(place.key, list->size());
  return list->append({}, "{\"key\": " + json_string(place.key) + "}", {.item = margin + indent, .bracket = margin});
}

std::optional<std::string> ManifestEdit::get(const ManifestPlace& place) const {
  const WrittenJson* value = find(place, place.path.size());
  return value == nullptr ? std::nullopt : std::optional(value->text());
}

void ManifestEdit::set(const ManifestPlace& place, std::string_view json) {
  WrittenJson* value = &entry(place);
  for (const std::string& name : place.path) {
    if (!value->is_object()) *value = WrittenJson("{}");
    WrittenJson* member = member_of(value, name);
    value = member != nullptr ? member : &value->append(name, "{}");
  }
  *value = WrittenJson(std::string(json));
}

void ManifestEdit::erase(const ManifestPlace& place) {
  if (find(place, place.path.size()) == nullptr) return;
  if (place.path.empty()) {
    member_of(&root_, place.list)->erase(positions(place.list).at(place.key));
    positions_.erase(place.list);
  } else {
    WrittenJson* parent = find(place, place.path.size() - 1);
    parent->erase(*parent->find(place.path.back()));
  }
}

std::vector<std::string> ManifestEdit::entries(const std::string& list) const {
  WrittenJson* all = member_of(&root_, list);
  std::vector<std::string> texts(all == nullptr ? 0 : all->size());
  for (std::size_t index = 0; index < texts.size(); ++index) texts[index] = all->at(index).text();
  return texts;
}

void ManifestEdit::rewrite_entry(const std::string& list, std::size_t index, const std::optional<std::string>& json) {
  WrittenJson& all = *member_of(&root_, list);
  if (json) {
    all.at(index).become(WrittenJson(*json), all.margin());
  } else {
    all.erase(index);
  }
  positions_.erase(list);
}

void ManifestEdit::add_entry(const std::string& list, const std::string& key, std::string json) {
  WrittenJson& added = entry({list, key});
  added.become(WrittenJson(std::move(json)), member_of(&root_, list)->margin());
  positions_.erase(list);
}

std::optional<std::string> ManifestEdit::member(std::string_view name) const {
  const WrittenJson* value = member_of(&root_, name);
  return value == nullptr ? std::nullopt : std::optional(value->plain());
}

void ManifestEdit::rewrite_member(std::string_view name, const std::optional<std::string>& json) {
  const std::optional<std::size_t> index = root_.find(name);
  if (json) {
    WrittenJson& value = index ? root_.at(*index) : root_.append(name, "null");
    value.become(WrittenJson(*json), root_.margin());
  } else if (index) {
    root_.erase(*index);
  }
  positions_.clear();
}

Result<void> ManifestEdit::save() {
  std::string text = this->text();
  if (const Result<Manifest> manifest = parse_manifest(text, path_); !manifest) return fail(manifest.error());
  const Result<void> written = replace_manifest(path_, on_disk_, text);
  if (written) on_disk_ = std::move(text);
  return written;
}

}  // namespace kiln::project
