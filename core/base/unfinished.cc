#include "base/unfinished.h"

#include <ios>
#include <string_view>

#include "base/text_file.h"

namespace dynet::detail {
namespace {

constexpr std::string_view kTag = "\n#Unfinished# ";

}  // namespace

std::string unfinished_mark(std::uint64_t old_size) {
  std::string mark = join(kTag, old_size);
  mark.resize(kUnfinishedMarkBytes - 1, ' ');
  return mark + '\n';
}

std::optional<std::uint64_t> finished_size(std::streambuf& file) {
  constexpr std::streamoff kBytes = kUnfinishedMarkBytes;
  const auto end = [&]() -> std::streamoff { return file.pubseekoff(0, std::ios::end, std::ios::in); };
  std::streamoff size = end();
  if (size < 0) return std::nullopt;
  std::string tail(kUnfinishedMarkBytes, '\0');
  // A writer may remove its mark, or start the next appendix, between the two looks at the size.
  for (std::streamoff seen = 0; size >= kBytes && size != seen; size = end()) {
    seen = size;
    file.pubseekpos(size - kBytes, std::ios::in);
    if (file.sgetn(tail.data(), kBytes) != kBytes || !tail.starts_with(kTag)) continue;
    std::string_view rest = std::string_view(tail).substr(kTag.size(), tail.size() - kTag.size() - 1);
    const auto old_size = parse_number<std::streamoff>(take_word(rest));
    if (!old_size || *old_size < 0 || *old_size > size - kBytes) continue;
    size = *old_size;
    break;
  }
  file.pubseekpos(0, std::ios::in);
  return size;
}

}  // namespace dynet::detail
