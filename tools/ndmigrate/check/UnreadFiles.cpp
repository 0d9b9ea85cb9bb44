#include "tools/ndmigrate/check/UnreadFiles.h"

#include "checkers/source/TextFile.h"
#include "checkers/source/Tokens.h"
#include "tools/ndmigrate/parse/Snapshot.h"

#include "llvm/ADT/Sequence.h"
#include "llvm/Support/Path.h"

namespace ndmigrate {
namespace {

using llvm::StringRef;

/// Those of Spare that may include one of Files, directly or not.
Strings includersOf(Strings Files, Strings Spare, Snapshot &Disk) {
  const size_t Count = Files.size();
  for (size_t At = 0; At < Files.size(); ++At) {
    const std::string Name = llvm::sys::path::filename(Files[At]).str();
    if (isHeader(Name))
      std::erase_if(Spare, [&](const std::string &Other) {
        const bool Includes = mayInclude(Disk.textOf(Other), Name);
        if (Includes)
          Files.push_back(Other);
        return Includes;
      });
  }
  return {Files.begin() + static_cast<ptrdiff_t>(Count), Files.end()};
}

/// A header is read through the unit that reads most, since it may not stand alone.
std::vector<size_t> pick(std::vector<size_t> Offered, llvm::StringSet<> Open, const Project &Code,
                         const UnitInputs &Inputs) {
  std::ranges::sort(Offered, std::greater(), [&](size_t At) {
    return std::tuple(!isHeader(Code.Units[At].File), Inputs.traceOf(At).Inclusions.size(), At);
  });
  std::vector<size_t> Picked;
  llvm::StringSet<> Roots;
  for (const size_t At : Offered) {
    const std::string &File = Code.Units[At].File;
    // A file has a unit for each configuration.
    bool IsNeeded = Open.erase(File) || Roots.contains(File);
    for (const Inclusion &Each : Inputs.traceOf(At).Inclusions)
      IsNeeded |= !Each.IsSystem && Open.erase(Inputs.pathOf(Each.File));
    if (IsNeeded) {
      Picked.push_back(At);
      Roots.insert(File);
    }
  }
  return Picked;
}

} // namespace

llvm::Expected<std::vector<size_t>> addUnitsFor(const UnreadFiles &Files, Project &Code,
                                                UnitInputs &Inputs) {
  Strings Offered = includersOf(Files.Asked, Files.Spare, Inputs.disk());
  llvm::StringSet<> Wanted;
  for (const std::string &File : llvm::concat<const std::string>(Files.Asked, Files.Tried)) {
    Wanted.insert(File);
    if (!mayBeOtherText(File) || llvm::is_contained(Code.Selected, File))
      Offered.push_back(File);
  }
  for (const std::string &File : Files.Asked)
    if (llvm::Error Bad = requireAtMost(UnreadSourceLimit, File))
      return llvm::createStringError(llvm::Twine(Code.relative(File)) + ": no unit reads it, and " +
                                     llvm::toString(std::move(Bad)) +
                                     " for such a file; exclude it");
  std::erase_if(Offered, [](StringRef File) {
    return llvm::errorToBool(requireAtMost(UnreadSourceLimit, File));
  });

  const size_t First = Code.Units.size();
  if (llvm::Error Bad = borrowFlags(Code, Offered))
    return Bad;
  const auto Added = llvm::seq(First, Code.Units.size());
  for (const size_t At : Added)
    Code.Units[At].IsTentative = llvm::is_contained(Files.Tried, Code.Units[At].File);
  Inputs.scan(llvm::to_vector(Added));
  return pick({Added.begin(), Added.end()}, std::move(Wanted), Code, Inputs);
}

bool mayInclude(StringRef Text, StringRef Name) {
  return Text.contains(Name.str() + '"') || Text.contains(Name.str() + '>');
}

bool mayBeOtherText(StringRef File) { return File.ends_with(".inc") || File.ends_with(".def"); }

} // namespace ndmigrate
