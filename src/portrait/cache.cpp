#include <fmt/core.h>

#include <future>
#include <list>
#include <mutex>
#include <unordered_map>

#include "core/base64.h"
#include "spritekiln/codec.h"
#include "spritekiln/portrait_cache.h"

namespace kiln {
namespace {

// What an entry costs beyond its key and its contents: two nodes, a future's state and the allocator's headers.
constexpr std::size_t entry_overhead = 384;

std::string to_data_url(BytesView png) { return to_base64(png, "data:image/png;base64,"); }

std::size_t bytes_of(const Image& image) { return image.pixels().size_bytes(); }
std::size_t bytes_of(const Bytes& bytes) { return bytes.capacity(); }
std::size_t bytes_of(const std::string& text) { return text.capacity(); }

std::string key_of(std::string_view form, const Species& species, const Recipe& recipe, std::optional<int> size) {
  return fmt::format("{} {:x} {} {}", form, species.content_hash(), size.value_or(0), to_json(recipe));
}

}  // namespace

class PortraitCache::Store {
 public:
  explicit Store(std::size_t most_bytes) : most_bytes_(most_bytes) {}

  /// The key says which `T` it holds. `bake` runs outside the lock, and whoever else asks meanwhile waits for it.
  template <class T, class Bake>
  std::shared_ptr<const T> get(const std::string& key, Bake bake) {
    std::unique_lock lock(mutex_);
    if (const auto found = index_.find(key); found != index_.end()) {
      ++stats_.hits;
      if (found->second->bytes > 0) baked_.splice(baked_.begin(), baked_, found->second);
      const std::shared_future<Value> value = found->second->value;
      lock.unlock();
      return std::static_pointer_cast<const T>(value.get());
    }
    std::promise<Value> promise;
    const auto entry = baking_.insert(baking_.end(), {key, promise.get_future().share()});
    index_.emplace(entry->key, entry);
    ++stats_.bakes;
    lock.unlock();

    try {
      auto made = std::make_shared<const T>(bake());
      promise.set_value(made);
      keep(entry, bytes_of(*made));
      return made;
    } catch (const std::bad_alloc&) {
      promise.set_exception(std::current_exception());
      lock.lock();
      forget(baking_, entry);
      throw;
    }
  }

  Stats stats() const {
    const std::lock_guard lock(mutex_);
    Stats now = stats_;
    now.entries = baked_.size();
    return now;
  }

 private:
  using Value = std::shared_ptr<const void>;
  struct Entry {
    std::string key;
    std::shared_future<Value> value;
    std::size_t bytes = 0;  // 0 while it is baking
  };
  using Entries = std::list<Entry>;

  void keep(Entries::iterator entry, std::size_t contents) {
    const std::lock_guard lock(mutex_);
    const std::size_t bytes = contents + entry->key.capacity() + entry_overhead;
    // One face that could never fit must not push out all the others.
    if (bytes > most_bytes_) return forget(baking_, entry);
    while (stats_.bytes + bytes > most_bytes_) forget(baked_, std::prev(baked_.end()));
    entry->bytes = bytes;
    stats_.bytes += bytes;
    baked_.splice(baked_.begin(), baking_, entry);
  }

  void forget(Entries& from, Entries::iterator entry) {
    stats_.bytes -= entry->bytes;
    index_.erase(entry->key);
    from.erase(entry);
  }

  std::size_t most_bytes_;
  mutable std::mutex mutex_;
  Entries baking_;
  Entries baked_;  // the last used first
  std::unordered_map<std::string_view, Entries::iterator> index_;
  Stats stats_;
};

PortraitCache::PortraitCache(std::size_t most_bytes) : store_(std::make_unique<Store>(most_bytes)) {}
PortraitCache::~PortraitCache() = default;

std::shared_ptr<const Image> PortraitCache::pixels(const Species& species, const Recipe& recipe,
                                                   std::optional<int> size) {
  return store_->get<Image>(key_of("pixels", species, recipe, size), [&] { return species.portrait(recipe, size); });
}

std::shared_ptr<const Bytes> PortraitCache::png(const Species& species, const Recipe& recipe, std::optional<int> size) {
  return store_->get<Bytes>(key_of("png", species, recipe, size),
                            [&] { return encode_png(species.portrait(recipe, size)); });
}

std::shared_ptr<const std::string> PortraitCache::data_url(const Species& species, const Recipe& recipe,
                                                           std::optional<int> size) {
  return store_->get<std::string>(key_of("url", species, recipe, size),
                                  [&] { return to_data_url(encode_png(species.portrait(recipe, size))); });
}

PortraitCache::Stats PortraitCache::stats() const { return store_->stats(); }

}  // namespace kiln
