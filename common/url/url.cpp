#include "common/url/url.hpp"

#include <cstdint>
#include <curl/curl.h>
#include <memory>

#include "common/base/text.hpp"
#include "common/base/whole_number.hpp"

namespace tileturn {
namespace {

using CurlUrl = std::unique_ptr<CURLU, void (*)(CURLU*)>;

std::optional<std::string> partOf(const CurlUrl& url, CURLUPart which) {
  char* value = nullptr;
  curl_url_get(url.get(), which, &value, 0);
  const std::unique_ptr<char, void (*)(void*)> owner(value, curl_free);
  return owner ? std::optional<std::string>(value) : std::nullopt;
}

}  // namespace

Result<Url, UrlFault> readUrl(std::string_view text) {
  const CurlUrl parsed(curl_url(), curl_url_cleanup);
  switch (
      curl_url_set(parsed.get(), CURLUPART_URL, std::string(text).c_str(),
                   CURLU_DEFAULT_SCHEME | CURLU_NON_SUPPORT_SCHEME | CURLU_PATH_AS_IS | CURLU_ALLOW_SPACE)) {
    case CURLUE_OK: break;
    case CURLUE_BAD_SCHEME:
    case CURLUE_BAD_FILE_URL: return UrlFault::scheme;
    case CURLUE_BAD_IPV6: return UrlFault::ipv6;
    case CURLUE_BAD_PORT_NUMBER: return UrlFault::port;
    default: return UrlFault::host;
  }
  Url url{.scheme = partOf(parsed, CURLUPART_SCHEME).value_or(""),
          .hasUser = partOf(parsed, CURLUPART_USER).has_value(),
          .host = lowerCase(partOf(parsed, CURLUPART_HOST).value_or("")),
          .port = readWholeNumber(partOf(parsed, CURLUPART_PORT).value_or(""), 0, UINT16_MAX),
          .path = partOf(parsed, CURLUPART_PATH).value_or("/")};
  if (!lowerCase(text).starts_with(url.scheme + ":/")) url.scheme.clear();

  // libcurl also reads "http:/host" and "http://%68ost", but an origin must have one spelling.
  const std::string_view rest = text.substr(url.scheme.empty() ? 0 : url.scheme.size() + 1);
  const std::size_t slashes = url.scheme.empty() ? 0 : 2;
  if (rest.find_first_not_of('/') != slashes) return UrlFault::host;
  if (rest.find('%') < rest.find_first_of("[/?#", slashes)) return UrlFault::host;

  if (url.host.starts_with('[')) url.host = url.host.substr(1, url.host.size() - 2);
  if (const auto zone = partOf(parsed, CURLUPART_ZONEID)) url.host += '%' + *zone;
  return url;
}

std::optional<std::string> resolveUrl(const std::string& base, const std::string& reference) {
  const CurlUrl url(curl_url(), curl_url_cleanup);
  for (const std::string& text : {base, reference})
    if (curl_url_set(url.get(), CURLUPART_URL, text.c_str(), 0) != CURLUE_OK) return std::nullopt;
  return partOf(url, CURLUPART_URL);
}

}  // namespace tileturn
