#include "tools/ndmigrate/migrate/Delivery.h"

#include "tools/ndmigrate/write/Transaction.h"
#include "tools/ndmigrate/write/UnifiedDiff.h"

namespace ndmigrate {

std::vector<FileChange> changesOf(const FileTexts &Texts, const Workspace &Work) {
  std::vector<FileChange> Changes;
  for (const auto &[Path, Text] : Texts) {
    const auto Java = Work.JavaOnDisk.find(Path);
    FileChange Change{
        Path, Java == Work.JavaOnDisk.end() ? Work.Index.textOnDisk(Path).str() : Java->second,
        Text};
    Change.IsNew = Change.Before.empty();
    Change.IsRemoved =
        Change.After.empty() && llvm::StringRef(Change.Before).contains(SupportHeaderMark);
    if (Change.Before != Change.After)
      Changes.push_back(std::move(Change));
  }
  return Changes;
}

llvm::Expected<bool> deliver(const FileTexts &Texts, const Workspace &Work, bool Writes) {
  const std::vector<FileChange> Changes = changesOf(Texts, Work);
  if (Writes && !Changes.empty()) {
    if (llvm::Error Failed = writeChanges(
            Work.Code.Root, std::bind_front(&Project::isEditable, &Work.Code), Changes))
      return Failed;
    return true;
  }
  for (const FileChange &Each : Changes)
    llvm::outs() << unifiedDiff(Each, Work.Code.relative(Each.Path));
  llvm::outs().flush();
  return false;
}

} // namespace ndmigrate
