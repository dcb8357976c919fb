#include "generate/http.h"

#include <curl/curl.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <memory>

#include "core/ascii.h"
#include "core/fail.h"
#include "core/size_limits.h"
#include "core/split.h"

namespace kiln::generate {
namespace {

constexpr std::size_t largest_reply = 64 * limits::mebibyte;
constexpr long connect_seconds = 30;

template <auto Free>
struct Freed {
  template <class T>
  void operator()(T* handle) const {
    Free(handle);
  }
};

std::string taken(char* text) {
  const std::unique_ptr<char, Freed<curl_free>> owner(text);
  return text == nullptr ? "" : text;
}

/// libcurl has written any IPv4 address as four decimal numbers.
bool is_loopback(const std::string& host) {
  const std::vector<std::string_view> numbers = split(host, ".");
  const auto is_byte = [](std::string_view digits) {
    std::uint8_t value = 0;
    std::from_chars(digits.data(), digits.data() + digits.size(), value);
    return std::to_string(value) == digits;
  };
  if (numbers.size() == 4 && std::ranges::all_of(numbers, is_byte)) return numbers.front() == "127";
  return host == "localhost" || host == "[::1]";
}

std::size_t keep(const char* bytes, std::size_t /*one*/, std::size_t count, void* into) noexcept try {
  std::string& body = *static_cast<std::string*>(into);
  if (body.size() + count > largest_reply) return 0;
  body.append(bytes, count);
  return count;
} catch (const std::bad_alloc&) {
  return 0;
}

void fill_form(curl_mime* form, const std::vector<FormField>& fields) {
  for (const FormField& field : fields) {
    curl_mimepart* part = curl_mime_addpart(form);
    curl_mime_name(part, field.name.c_str());
    curl_mime_data(part, field.value.data(), field.value.size());
    if (!field.is_png) continue;
    curl_mime_filename(part, "image.png");
    curl_mime_type(part, "image/png");
  }
}

Transit transit_of(CURLcode code) {
  switch (code) {
    case CURLE_PEER_FAILED_VERIFICATION:
    case CURLE_SSL_CACERT_BADFILE:
      return Transit::blocked;
    case CURLE_COULDNT_RESOLVE_PROXY:
    case CURLE_COULDNT_RESOLVE_HOST:
    case CURLE_COULDNT_CONNECT:
    case CURLE_SSL_CONNECT_ERROR:
      return Transit::unsent;
    default:
      return Transit::broken;
  }
}

}  // namespace

Result<BaseUrl> parse_base_url(std::string_view text) {
  const std::unique_ptr<CURLU, Freed<curl_url_cleanup>> url(curl_url());
  const auto part = [&](CURLUPart which) {
    char* found = nullptr;
    curl_url_get(url.get(), which, &found, 0);
    return taken(found);
  };
  const bool parsed = curl_url_set(url.get(), CURLUPART_URL, std::string(text).c_str(), 0) == CURLUE_OK;
  const std::string scheme = part(CURLUPART_SCHEME);
  if (!parsed || (scheme != "http" && scheme != "https") || text.find_first_of("?#@") != text.npos)
    return fail("this is not a base URL", "write a scheme, a host and the version path, as in https://example.com/v2");
  BaseUrl base{part(CURLUPART_URL), is_loopback(lower_case(part(CURLUPART_HOST)))};
  if (scheme == "http" && !base.is_loopback)
    return fail("plain HTTP would show your key to the network", "use https://, or a loopback address");
  while (base.text.ends_with('/')) base.text.pop_back();
  return base;
}

std::string url_part(std::string_view text) { return taken(curl_easy_escape(nullptr, std::string(text).c_str(), 0)); }

Response exchange(const BaseUrl& base, const std::string& key_header, const Request& request, int timeout_seconds) {
  static const CURLcode started = curl_global_init(CURL_GLOBAL_DEFAULT);
  // A connection of its own, because libcurl sends a request again by itself when one that it reused turns out dead.
  const std::unique_ptr<CURL, Freed<curl_easy_cleanup>> handle(started == CURLE_OK ? curl_easy_init() : nullptr);
  CURL* curl = handle.get();
  if (curl == nullptr) return {.transit = Transit::unsent, .body = "libcurl could not start"};

  const std::unique_ptr<curl_slist, Freed<curl_slist_free_all>> headers(curl_slist_append(nullptr, "Expect:"));
  if (request.sends_key) curl_slist_append(headers.get(), key_header.c_str());
  if (!request.json.empty()) {
    curl_slist_append(headers.get(), "Content-Type: application/json");
    curl_easy_setopt(curl, CURLOPT_POSTFIELDS, request.json.c_str());
  }
  const std::unique_ptr<curl_mime, Freed<curl_mime_free>> form(curl_mime_init(curl));
  fill_form(form.get(), request.form);
  if (!request.form.empty()) curl_easy_setopt(curl, CURLOPT_MIMEPOST, form.get());

  Response response;
  std::array<char, CURL_ERROR_SIZE> fault{};
  curl_easy_setopt(curl, CURLOPT_URL, (base.text + request.path).c_str());
  if (base.is_loopback) curl_easy_setopt(curl, CURLOPT_PROXY, "");  // A proxy is another host, and would see the key.
  curl_easy_setopt(curl, CURLOPT_HTTPHEADER, headers.get());
  curl_easy_setopt(curl, CURLOPT_USERAGENT, "spritekiln");
  curl_easy_setopt(curl, CURLOPT_NOSIGNAL, 1L);
  curl_easy_setopt(curl, CURLOPT_CONNECTTIMEOUT, connect_seconds);
  curl_easy_setopt(curl, CURLOPT_TIMEOUT, long{timeout_seconds});
  curl_easy_setopt(curl, CURLOPT_WRITEFUNCTION, keep);
  curl_easy_setopt(curl, CURLOPT_WRITEDATA, &response.body);
  curl_easy_setopt(curl, CURLOPT_ERRORBUFFER, fault.data());
  const CURLcode code = curl_easy_perform(curl);
  curl_easy_setopt(curl, CURLOPT_ERRORBUFFER, nullptr);

  // The request goes through a tunnel, so a proxy that opened none has not seen it.
  long tunnel = 0;
  curl_easy_getinfo(curl, CURLINFO_HTTP_CONNECTCODE, &tunnel);
  if (tunnel >= 300) {
    return {.transit = tunnel < 500 ? Transit::blocked : Transit::unsent,
            .body = "the proxy answered HTTP " + std::to_string(tunnel) +
                    (tunnel == 407 ? ", and wants a name and password" : "")};
  }
  if (code != CURLE_OK) {
    long sent = 0;
    curl_easy_getinfo(curl, CURLINFO_REQUEST_SIZE, &sent);
    return {.transit = code == CURLE_OPERATION_TIMEDOUT && sent == 0 ? Transit::unsent : transit_of(code),
            .body = code == CURLE_WRITE_ERROR ? "the reply is past the limit of 64 MiB"
                    : fault[0] != '\0'        ? fault.data()
                                              : curl_easy_strerror(code)};
  }
  long status = 0;
  curl_off_t retry_after = 0;
  curl_easy_getinfo(curl, CURLINFO_RESPONSE_CODE, &status);
  curl_easy_getinfo(curl, CURLINFO_RETRY_AFTER, &retry_after);
  response.status = static_cast<int>(status);
  if (retry_after > 0) response.retry_after = static_cast<double>(retry_after);
  return response;
}

}  // namespace kiln::generate
