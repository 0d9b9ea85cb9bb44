#include "tools/ndmigrate/migrate/UnusedSupport.h"

#include "rewriters/render/IncludeEdits.h"
#include "rewriters/render/ShimEdits.h"
#include "rewriters/render/SupportHeader.h"
#include "tools/ndmigrate/migrate/SupportPlacement.h"

#include "checkers/source/WordSearch.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/Path.h"

namespace ndmigrate {
namespace {

using llvm::StringRef;

class SupportEraser {
public:
  SupportEraser(FileTexts &Texts, const Project &Code, const SourceIndex &Index)
      : Texts(Texts), Code(Code), Index(Index), Header(findSupportHeader(Code, Index, Texts)),
        Others(Index.ownFiles()) {
    std::erase(Others, Header);
  }

  void run() {
    for (const SupportClass &Added : Code.Config.Supports)
      if (isInSupportNamespace(Added.Class, Code.Config))
        eraseFromOtherFiles(Added);
    if (!Header.empty())
      eraseFromHeader();
  }

private:
  StringRef textOf(const std::string &Path) const {
    return Texts.contains(Path) ? StringRef(Texts.at(Path)) : Index.text(Path);
  }

  bool namesOutsideNamespace(const std::string &Text, StringRef Name) const {
    const StringRef Namespace = withoutScope(Code.Config.SupportHeader.Namespace);
    const std::vector<RawToken> Tokens = lexFile(Text);
    for (size_t At = 0; At < Tokens.size(); ++At)
      if (Tokens[At].is(Name) &&
          (At < 2 || !Tokens[At - 1].is("::") || !Tokens[At - 2].is(Namespace)))
        return true;
    return false;
  }

  /// A tree may have the class in the files that use it.
  void eraseFromOtherFiles(const SupportClass &Added) {
    const StringRef Name = withoutScope(Added.Class);
    FileTexts Without;
    Strings Users;
    for (const std::string &Path : Others) {
      if (!containsWord(textOf(Path), Name))
        continue;
      EditBuffer File(textOf(Path));
      if (Code.isEditable(Path) && eraseSupport(Added, File))
        Without[Path] = File.apply().Text;
      if (namesOutsideNamespace(File.apply().Text, Name))
        Users.push_back(Path);
    }
    for (auto &[Path, Text] : Without)
      if (isHeader(Path) ? Users.empty() : Texts.contains(Path) && !llvm::is_contained(Users, Path))
        Texts[Path] = std::move(Text);
  }

  std::vector<Range> includesIn(const std::string &Path) const {
    const StringRef Name = llvm::sys::path::filename(Header);
    return textOf(Path).contains(Name) ? includesOfFileNamed(Name, textOf(Path))
                                       : std::vector<Range>();
  }

  void eraseFromHeader() {
    const WordSearch Names(supportNamesOf(Code.Config).keys());
    Strings Users, Idle;
    for (const std::string &Path : Others)
      if (Names.isIn(textOf(Path)))
        Users.push_back(Path);
      else if (!includesIn(Path).empty())
        Idle.push_back(Path);
    if (!llvm::all_of(Idle, [&](const std::string &Path) { return Code.isEditable(Path); }))
      return;
    const std::string Left = withOnlyUsedSupport(textOf(Header), Code.Config, [&](StringRef Name) {
      return llvm::any_of(Users, [&](auto &Path) { return containsWord(textOf(Path), Name); });
    });
    const bool SomeCountOnOthers =
        llvm::any_of(Users, [&](const std::string &Path) { return includesIn(Path).empty(); });
    if (Left.empty())
      llvm::append_range(Idle, Users);
    for (const std::string &Path : Idle)
      if (Left.empty() || (Texts.contains(Path) && !(isHeader(Path) && SomeCountOnOthers)))
        eraseIncludes(Path);
    if (Left != textOf(Header))
      Texts[Header] = Left;
  }

  void eraseIncludes(const std::string &Path) {
    EditBuffer File(textOf(Path));
    for (const Range Line : includesIn(Path))
      File.eraseWithLine(Line);
    if (!File.edits().empty())
      Texts[Path] = File.apply().Text;
  }

  FileTexts &Texts;
  const Project &Code;
  const SourceIndex &Index;
  const std::string Header;
  Strings Others;
};

} // namespace

void eraseUnusedSupport(FileTexts &Texts, const Project &Code, const SourceIndex &Index) {
  SupportEraser(Texts, Code, Index).run();
}

} // namespace ndmigrate
