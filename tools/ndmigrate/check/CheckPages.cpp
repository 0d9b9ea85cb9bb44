#include "tools/ndmigrate/check/CheckPages.h"

#include "llvm/ADT/StringExtras.h"

namespace ndmigrate {

std::string CheckPage::summary() const {
  const llvm::StringRef Paragraph = Text.split("\n\n").second.split("\n\n").first.trim();
  return llvm::join(llvm::split(Paragraph, '\n'), " ");
}

const CheckPage *findPage(llvm::StringRef Check) {
  static const std::vector<CheckPage> Pages = {
#include "tools/ndmigrate/check-pages.inc"
  };
  const auto Found = std::ranges::find(Pages, Check, &CheckPage::Check);
  return Found == Pages.end() ? nullptr : &*Found;
}

} // namespace ndmigrate
