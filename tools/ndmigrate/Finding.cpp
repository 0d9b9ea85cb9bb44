#include "tools/ndmigrate/Finding.h"

#include "checkers/profile/PathSet.h"

#include "llvm/Support/FormatVariadic.h"

namespace ndmigrate {

std::string asText(const Finding &Found, llvm::StringRef Here) {
  const auto Line = [&](llvm::StringRef Level, const Finding::Remark &Said) -> std::string {
    return llvm::formatv("{0}:{1}:{2}: {3}: {4}", pathFrom(Here, Said.File), Said.Line, Said.Column,
                         Level, Said.Message);
  };
  std::string Text = Line("warning", Found.Warning) + " [" + Found.Check + "]\n";
  for (const Finding::Remark &Note : Found.Notes)
    Text += Line("note", Note) + "\n";
  return Text;
}

} // namespace ndmigrate
