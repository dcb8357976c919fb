#include <fmt/core.h>

#include <limits>
#include <map>

#include "core/size_limits.h"
#include "manifest/compass.h"
#include "manifest/fields.h"
#include "manifest/project_path.h"
#include "manifest/sheet_fields.h"

namespace kiln {
namespace {

constexpr std::size_t most_orders = 100'000;
constexpr std::size_t longest_text = 32'000;  // the longest prompt that any service takes
constexpr int longest_side = 4'096;
constexpr int most_frames = 16;
constexpr std::array<std::string_view, 3> view_names = {"side", "low top-down", "high top-down"};

void read_order_size(Json value, OrderEntry& order) {
  const auto sides = value.items("[width, height] in pixels", 2, 2);
  if (!sides.empty()) order.size = {sides[0].integer(1, longest_side), sides[1].integer(1, longest_side)};
}

std::vector<int> all_facings(int count) {
  std::vector<int> facings(count);
  for (int at = 0; at < count; ++at) facings[at] = (compass::south + at * compass::points / count) % compass::points;
  return facings;
}

void read_order_facings(Json value, OrderEntry& order) {
  if (value.kind() == JsonKind::number) {
    const int count = value.integer(4, 8);
    if (count != 4 && count != 8) value.refuse_as_not("4 or 8");
    order.directions = all_facings(count);
    return;
  }
  for (const std::optional<int> facing : read_directions(value).facings) {
    if (facing) order.directions.push_back(*facing);
  }
}

std::string text_or_none(Json value) { return is_off(value) ? "" : std::string(value.text()); }

constexpr Field<OrderEntry> fields_of_order[] = {
    {"provider", [](Json v, OrderEntry& o) { o.provider = static_cast<Service>(v.choice(service_names)); }},
    {"model", [](Json v, OrderEntry& o) { o.model = v.text(); }},
    {"quality", [](Json v, OrderEntry& o) { o.quality = quality_names[v.choice(quality_names)]; }},
    {"style", [](Json v, OrderEntry& o) { o.style = text_or_none(v); }},
    {"reference", [](Json v, OrderEntry& o) { o.reference = text_or_none(v); }},
    {"size", read_order_size},
    {"view", [](Json v, OrderEntry& o) { o.view = view_names[v.choice(view_names)]; }},
    {"teams", [](Json v, OrderEntry& o) { o.teams = v.boolean(); }},
    {"price", [](Json v, OrderEntry& o) { o.price = v.number(0, 100); }},
    // `orderDefaults` takes the fields above.
    {"key", [](Json v, OrderEntry& o) { o.key = read_name(v); }},
    {"kind", [](Json v, OrderEntry& o) { o.kind = static_cast<OrderKind>(v.choice(order_kind_names)); }},
    {"prompt", [](Json v, OrderEntry& o) { o.prompt = v.text(); }},
    {"each", [](Json /*list*/, OrderEntry& /*order*/) {}},
    {"from", [](Json v, OrderEntry& o) { o.from = v.text(); }},
    {"seed", [](Json v, OrderEntry& o) { o.seed = v.integer(1, std::numeric_limits<int>::max()); }},
    {"frames", [](Json v, OrderEntry& o) { o.frames = v.integer(2, most_frames); }},
    {"directions", read_order_facings},
    {"skeleton", [](Json v, OrderEntry& o) { o.skeleton = v.text(); }},
    {"template", [](Json v, OrderEntry& o) { o.motion = text_or_none(v); }},
    {"sprite", [](Json v, OrderEntry& o) { o.sprite = read_name(v); }},
    {"species", [](Json v, OrderEntry& o) { o.species = read_name(v); }},
    {"anim", [](Json v, OrderEntry& o) { o.anim = read_name(v); }},
};
constexpr std::size_t shared_field_count = 9;

/// Puts the item's text in place of each `{word}`. An item that is only text is its own `name`.
void fill_in(std::string& text, Json item) {
  for (std::size_t open = text.find('{'); open != text.npos && text.size() <= longest_text;) {
    const std::size_t close = text.find_first_of("{} ", open + 1);
    if (close == text.npos || text[close] != '}') {
      open = text.find('{', open + 1);
      continue;
    }
    const std::string word = text.substr(open + 1, close - open - 1);
    const std::optional<Json> value = item.is_text() && word == "name" ? item : item.find(word);
    if (!value) {
      return item.refuse(fmt::format("an order asks this item for {}, which it lacks", in_quotes(word)),
                         fmt::format("write it as {{{}: ...}}", in_quotes(word)));
    }
    text.replace(open, close + 1 - open, value->text());
    open = text.find('{', open + value->text().size());
  }
}

class OrderReader {
 public:
  OrderReader(Json root, std::vector<OrderEntry>& orders) : root_(root), orders_(orders) {
    const std::optional<Json> shared = root.find("orderDefaults");
    if (shared) read_fields(*shared, order_default_fields(), defaults_);
    has_provider_ = shared && shared->find("provider");
  }

  void read(Json object, Place place) {
    object.require({"key"});
    if (!has_provider_) object.require({"provider"});
    OrderEntry order = defaults_;
    order.place = std::move(place);
    read_fields(object, order_fields(), order);
    // One service's model and price mean nothing to another.
    if (has_provider_ && order.provider != defaults_.provider) {
      if (!object.find("model")) order.model.clear();
      if (!object.find("price")) order.price.reset();
    }
    if (order.provider != Service::openai) {
      order.quality.clear();
      if (const auto quality = object.find("quality"))
        quality->warn("only OpenAI has a choice of quality", "remove it");
    }
    object.require({order.kind == OrderKind::clip ? "from" : order.kind == OrderKind::scars ? "key" : "prompt"});
    const std::optional<Json> each = object.find("each");
    if (!each) return add(object, std::move(order), std::nullopt);
    for (const Json item : items_of(*each)) add(object, order, item);
  }

 private:
  [[nodiscard]] std::vector<Json> items_of(Json each) const {
    const std::optional<Json> lists = root_.find("lists");
    const std::optional<Json> list = !each.is_text() ? each : lists ? lists->find(each.text()) : std::nullopt;
    if (list) return list->items("a list of names, or of objects such as {\"name\": ...}", 0, most_orders);
    each.refuse(fmt::format("no list is named {}", in_quotes(each.text())), "add it to \"lists\"");
    return {};
  }

  void add(Json object, OrderEntry order, std::optional<Json> item) {
    if (object.document().error) return;
    std::string no_motion;
    for (std::string* text : {&order.key, &order.prompt, &order.style, &order.reference, &order.from, &order.skeleton,
                              order.motion ? &*order.motion : &no_motion, &order.sprite, &order.species, &order.anim}) {
      if (item) fill_in(*text, *item);
      text_bytes_ += text->size();
      if (text->size() > longest_text)
        object.refuse(fmt::format("a text is past the limit of {} bytes", longest_text), "shorten it");
    }
    if (orders_.size() == most_orders || text_bytes_ > limits::manifest_bytes) {
      object.refuse(fmt::format("the orders up to here are past the limit of {} orders or {} MiB of text", most_orders,
                                limits::manifest_bytes / limits::mebibyte),
                    "split the project");
    }
    if (!order.reference.empty()) {
      const Result<std::string> path = project_path(order.reference);
      if (!path) object.find("reference").value_or(object).refuse(path.error().cause, path.error().mend);
      order.reference = path.value_or("");
    }
    const auto parent = indices_.find(order.from);
    if (parent == indices_.end() && !order.from.empty()) {
      object.at("from").refuse(fmt::format("no order above this one has the key {}", in_quotes(order.from)),
                               "check the key, or move that order up");
    }
    if (object.document().error) return;
    settle(object, order, parent == indices_.end() ? nullptr : &orders_[parent->second]);
    if (!indices_.emplace(order.key, orders_.size()).second) {
      object.at("key").refuse(fmt::format("two orders have the key {}", in_quotes(order.key)),
                              item ? "put {name} in the key, and give each item its own name" : "rename one");
    }
    orders_.push_back(std::move(order));
  }

  /// Fills in what follows from the order's kind and its parent.
  static void settle(Json object, OrderEntry& order, const OrderEntry* parent) {
    const bool is_clip = order.kind == OrderKind::clip;
    const bool is_character = order.kind == OrderKind::character;
    const bool has_skeleton = is_character || (is_clip && parent->kind == OrderKind::character);
    const auto only_for = [&](bool fits, std::string_view name, std::string_view kinds) {
      if (!fits && object.find(name)) object.at(name).refuse(fmt::format("this is only for {}", kinds), "remove it");
    };
    only_for(has_skeleton, "directions", "a character and its clips");
    only_for(is_character, "skeleton", "a character");
    only_for(has_skeleton && is_clip, "template", "a character's clip");
    only_for(is_clip, "anim", "a clip");
    only_for(is_clip || order.kind == OrderKind::sheet, "frames", "a sheet or a clip");
    only_for(order.kind == OrderKind::portrait || order.kind == OrderKind::scars, "species", "a portrait or scars");
    if (has_skeleton && order.provider != Service::pixellab)
      object.refuse("only PixelLab makes characters and their clips", "write \"provider\": \"pixellab\"");

    if (order.sprite.empty()) order.sprite = is_clip ? parent->sprite : order.key;
    if (order.species.empty() && order.kind == OrderKind::portrait) order.species = order.key;
    if (order.species.empty() && order.kind == OrderKind::scars) object.require({"species"});
    if (is_character) {
      if (object.find("directions") && object.at("directions").kind() != JsonKind::number)
        object.at("directions").refuse_as_not("4 or 8");
      // PixelLab turns a given picture only to all eight.
      if (parent != nullptr || order.directions.empty()) order.directions = all_facings(parent != nullptr ? 8 : 4);
    }
    if (is_clip) settle_clip(object, order, *parent);
  }

  static void settle_clip(Json object, OrderEntry& clip, const OrderEntry& parent) {
    clip.size = parent.size;
    clip.skeleton = parent.skeleton;
    if (clip.anim.empty()) clip.anim = clip.key.substr(clip.key.rfind('.') + 1);
    if (clip.anim.empty()) object.require({"anim"});
    if (clip.directions.empty()) clip.directions = parent.directions;
    for (const int facing : clip.directions) {
      if (std::ranges::count(parent.directions, facing) > 0) continue;
      object.at("directions")
          .refuse(fmt::format("{} does not face {}", in_quotes(parent.key), compass::names[facing]),
                  "leave that out, or give the character 8 directions");
    }
  }

  Json root_;
  std::vector<OrderEntry>& orders_;
  OrderEntry defaults_;
  bool has_provider_ = false;
  std::map<std::string, std::size_t> indices_;
  std::size_t text_bytes_ = 0;
};

}  // namespace

std::span<const Field<OrderEntry>> order_fields() { return fields_of_order; }
std::span<const Field<OrderEntry>> order_default_fields() { return order_fields().first(shared_field_count); }

void read_orders(Json list, ManifestData& data) {
  OrderReader reader(Json(list.document()), data.orders);
  int index = 0;
  for (const Json object : list.items("a list of orders, [{\"key\": ..., \"prompt\": ...}]", 0, most_orders)) {
    reader.read(object, {fmt::format("orders[{}]", index++), object.line()});
  }
}

}  // namespace kiln
