#include "tools/ndmigrate/migrate/SupportKeys.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

namespace ndmigrate {
namespace {

using llvm::StringRef;

/// Each key with the code that it stands for.
std::vector<std::pair<std::string, std::string>> textsByKey(const Profile &Config) {
  const auto &Borrowing = Config.Borrowing.Definitions;
  return {{"array.handle", "typedef " + Config.Array.Class + "* " + Config.Array.Handle + ";"},
          {"array.class",
           "class " + Config.Array.Class.substr(Config.Array.Class.rfind(':') + 1) + ";"},
          {"array.header", "#include " + Config.Array.Header},
          {"interop.header", "#include " + Config.Interop.Header},
          {"borrowing.pointerView", Borrowing[PointerView]},
          {"borrowing.bufferView", Borrowing[BufferView]},
          {"support.pointerView.definition", Config.Supports[PointerView].Definition},
          {"support.bufferView.definition", Config.Supports[BufferView].Definition},
          {"support.lender.definition", Config.Supports[Lender].Definition},
          {"support.devicePointer.definition", Config.Supports[DevicePointer].Definition},
          {"support.shapeLender.definition", Config.Supports[ShapeLender].Definition},
          {"support.listView.definition", Config.Supports[ListView].Definition},
          {"support.listParts.definition", Config.Supports[ListParts].Definition}};
}

/// The formatter has been over the text.
std::string withoutLayout(StringRef Code) {
  std::string Kept = Code.str();
  std::erase_if(Kept, llvm::isSpace);
  return Kept;
}

/// How much of Code, on both sides of Offset, is a piece of Source.
size_t lengthInCommon(StringRef Code, size_t Offset, StringRef Source) {
  size_t Longest = 0;
  for (size_t At = 0; At < Source.size(); ++At) {
    const StringRef After = Source.drop_front(At), Before = Source.take_front(At);
    const auto Ahead = std::ranges::mismatch(After, Code.drop_front(Offset)).in1 - After.begin();
    size_t Behind = 0;
    while (Behind < std::min(Before.size(), Offset) &&
           Before[At - Behind - 1] == Code[Offset - Behind - 1])
      ++Behind;
    if (Ahead > 0)
      Longest = std::max(Longest, Ahead + Behind);
  }
  return Longest;
}

} // namespace

std::string keyOfSupportAt(unsigned Offset, Range Added, StringRef Text, const Profile &Config) {
  const std::string Code = withoutLayout(Text.slice(Added.Begin, Added.End));
  const size_t At = withoutLayout(Text.slice(Added.Begin, Offset)).size();
  const auto Texts = textsByKey(Config);
  return std::ranges::max_element(
             Texts, {},
             [&](const auto &Each) { return lengthInCommon(Code, At, withoutLayout(Each.second)); })
      ->first;
}

} // namespace ndmigrate
