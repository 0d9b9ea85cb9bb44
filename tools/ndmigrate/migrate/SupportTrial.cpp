#include "tools/ndmigrate/migrate/SupportTrial.h"

#include "checkers/profile/LibraryText.h"
#include "checkers/profile/ProfileKeys.h"
#include "rewriters/plan/Safety.h"
#include "rewriters/render/SupportHeader.h"
#include "tools/ndmigrate/project/IncludeFolders.h"

#include "clang/Frontend/FrontendActions.h"
#include "llvm/ADT/StringExtras.h"

namespace ndmigrate {

namespace {

using llvm::StringRef;

class Trial {
public:
  Trial(const CompileUnit &Source, const ProfileFit &Fit, const Profile &Given)
      : Source(Source), Config(Given),
        HasInterop(!findHeader(Given.Interop.Header, includeFoldersOf(Source)).empty()) {
    Known.Library = Fit.Traits;
    Known.Files[Source.File].InteropHasOffset = Fit.InteropHasOffset;
  }

  std::vector<TriedText> run() {
    Includes = "#include " + Config.Array.Header + "\n";
    // The project may have all of this already.
    Code = "namespace ndmigrate_trial {\n";
    if (Config.Array.hasHandleAlias())
      Code += "typedef " + Config.Array.Class + "* " + Config.Array.Handle + ";\n";
    if (HasInterop) {
      Includes += "#include " + Config.Interop.Header + "\n";
      if (!Config.Interop.Alias.empty())
        Code += "typedef " + Config.Interop.Class + " " + Config.Interop.Alias + ";\n";
    }
    for (const Support Each : AllSupport)
      if (const std::string &Text = definitionOf(Each, Known, Config);
          !Config.Supports[Each].Class.empty() && !needsMissingInterop(Text))
        add(Text, Text, {.ServesBoundary = Each >= ShapeLender});
    if (!Config.Api.Declarations.empty()) {
      addApi(Config.Api.Declarations);
      addApi(handlesBorrow(Known, Config) ? Config.Borrowing.Api : Config.Api.Definitions);
    }
    if (!Tried.empty())
      compile(Includes + Code + "}\n");
    return Tried;
  }

private:
  bool needsMissingInterop(StringRef Text) const {
    return !HasInterop && !Config.Interop.Class.empty() &&
           (containsWord(Text, withoutScope(Config.Interop.Class)) ||
            containsWord(Text, Config.Interop.Alias));
  }

  void addApi(const std::string &Text) {
    llvm::SmallVector<StringRef> Paragraphs;
    StringRef(Text).split(Paragraphs, "\n\n");
    llvm::erase_if(Paragraphs, [&](StringRef Each) { return needsMissingInterop(Each); });
    add(Text, llvm::join(Paragraphs, "\n\n"), {.IsApi = true, .ServesBoundary = true});
  }

  /// Value is the member of Config that Text comes from.
  void add(const std::string &Value, StringRef Text, TriedText Entry) {
    if (Text.empty())
      return;
    for (const auto &[Key, Place] : slotsOf(Config))
      if (auto *const *Member = std::get_if<std::string *>(&Place); Member && *Member == &Value)
        Entry.Key = Key;
    Tried.push_back(std::move(Entry));
    const IncludingCode Parted = withIncludesApart(fittedToInterop(Text, Known, Config));
    Includes += llvm::join(Parted.Includes, "\n") + "\n";
    Starts.push_back(Code.size());
    Code += Parted.Rest;
  }

  void compile(const std::string &Text) {
    for (const ParseError &Error :
         parseUnit(Source, {{Source.File, Text}}, std::make_unique<clang::SyntaxOnlyAction>())) {
      const auto Here =
          llvm::find_if(Error.Places, [&](const Place &Each) { return Each.File == Source.File; });
      if (Here == Error.Places.end() && Error.IsTolerable)
        continue;
      const size_t At = Here == Error.Places.end() ? 0 : Here->Offset;
      const size_t Before =
          llvm::count_if(Starts, [&](size_t Start) { return Includes.size() + Start <= At; });
      const StringRef Line = StringRef(Text).slice(Text.rfind('\n', At) + 1, Text.find('\n', At));
      if (std::string &First = Tried[std::max<size_t>(Before, 1) - 1].Error; First.empty())
        First = Error.Message + ", in '" + Line.trim().str() + "'";
    }
  }

  const CompileUnit &Source;
  Profile Config;
  const bool HasInterop;
  Facts Known;
  std::string Includes, Code;
  /// Of each text that is tried, in Code.
  std::vector<size_t> Starts;
  std::vector<TriedText> Tried;
};

} // namespace

std::vector<TriedText> trySupport(const CompileUnit &Source, const ProfileFit &Fit,
                                  const Profile &Config) {
  return Trial(Source, Fit, Config).run();
}

} // namespace ndmigrate
