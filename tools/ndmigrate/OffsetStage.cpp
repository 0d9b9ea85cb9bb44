#include "tools/ndmigrate/OffsetStage.h"

#include "checkers/analysis/OffsetTokens.h"
#include "rewriters/Format.h"
#include "rewriters/OffsetMentions.h"
#include "rewriters/OffsetPlan.h"

#include "clang/Frontend/FrontendAction.h"
#include "llvm/ADT/STLExtras.h"

namespace ndmigrate {
namespace {

using llvm::StringRef;

constexpr llvm::StringLiteral CheckName = "nd4j-offset-in-buffer";

struct ParsedUnit {
  OffsetFacts Known;
  std::vector<ParseError> Errors;
};

struct Parse {
  OffsetFacts Known;
  std::map<size_t, std::vector<ParseError>> Errors; ///< By unit.
};

Place placeOf(const ParseError &Error, const Place &Fallback) {
  return Error.Places.empty() ? Fallback : Error.Places.front();
}

class OffsetRemover {
public:
  OffsetRemover(const Project &Code, const SourceIndex &Index, const JavaSide &Java,
                FileTexts Edited)
      : Code(Code), Index(Index), Java(Java), Result{.Texts = std::move(Edited)} {
    Result.Texts.insert(Index.overlay().begin(), Index.overlay().end());
  }

  /// Text refers to this object.
  OffsetRemover(const OffsetRemover &) = delete;
  OffsetRemover &operator=(const OffsetRemover &) = delete;

  /// One removal moves the lines of the others, and may settle them, so each starts a new round.
  llvm::Expected<OffsetStage> run(bool InGracePeriod, const BufferHomes &Known) {
    std::vector<OffsetOutcome> Staying;
    for (bool Removed = true; std::exchange(Removed, false);) {
      Staying.clear();
      const OffsetFacts Classes = readClasses(Known);
      for (const OffsetField &Field : llvm::make_second_range(Classes.Fields)) {
        if (!isWanted(Field))
          continue;
        OffsetOutcome Outcome{Field.Class, Field.Name, Field.Where};
        if (InGracePeriod)
          Outcome.Blockers.insert({Field.Where, "it stays during the grace period, since old "
                                                "binaries know the layout of its class"});
        else
          Outcome.Blockers = blockersInClass({Classes, Field, Code.Config}, Text);
        if (Outcome.Blockers.empty())
          if (llvm::Error Failed = remove(Field, Outcome))
            return Failed;
        Removed = Outcome.Blockers.empty();
        (Removed ? Result.Fields : Staying).push_back(std::move(Outcome));
        if (Removed)
          break;
      }
    }
    llvm::append_range(Result.Fields, Staying);
    return std::move(Result);
  }

private:
  bool isWanted(const OffsetField &Field) const {
    const Place &At = Field.Where;
    return Code.isEditable(At.File) && Code.isSelected(At.File) &&
           !isSilenced(Text(At.File), At.Line, CheckName);
  }

  Parse parse(StringRef Label, const UnitSet &Units, const OffsetRequest &Request,
              const FileTexts &Texts) const {
    Runner &Run = Index.runner();
    const Batch Asked{Label, jobsFor(Units, Run.Store.keyOf(CheckName.str(), Request)), &Texts};
    std::vector<ParsedUnit> Found = Run.run<ParsedUnit>(Asked, [&](size_t At) {
      ParsedUnit Each;
      Each.Errors = parseUnit(Code.Units[Asked.Jobs[At].Unit], Texts,
                              collectOffsetFacts(Code.Config, Request, Each.Known), Run.disk());
      return Each;
    });
    Parse Merged;
    for (const auto [Unit, Each] : llvm::zip(Units, Found)) {
      Merged.Known.merge(std::move(Each.Known));
      Merged.Errors[Unit] = std::move(Each.Errors);
    }
    Merged.Known.link();
    return Merged;
  }

  /// Parses only the methods of the classes whose tokens allow a stored offset.
  OffsetFacts readClasses(const BufferHomes &Known) const {
    const Profile &Config = Code.Config;
    const llvm::StringSet<> LibraryBuffers =
        withAliases({withoutScope(Config.Storage.Class), withoutScope(Config.Interop.Class)},
                    Index.compiledAliases());
    OffsetRequest Request{.OnlyTheirMethods = !Index.runner().IsExhaustive};
    Strings Files;
    for (const std::string &Path : Index.ownFiles()) {
      if (!Code.isEditable(Path) || !Code.isSelected(Path) || Index.unitsReading(Path).empty())
        continue;
      for (const BufferOutline &Buffer :
           outlineBuffers(lexFile(Text(Path)), LibraryBuffers, Config.Names))
        if (const Strings Users = filesUsingOffsetOf(Buffer, Path); !Users.empty()) {
          Request.Classes.insert(Buffer.Class);
          llvm::append_range(Files, Users);
          Files.push_back(Path);
        }
    }
    for (const auto &[Class, Homes] : Known) {
      Request.Classes.insert(Class);
      llvm::append_range(Files, Homes);
    }
    UnitSet Units;
    Index.cover(Files, Units);
    return parse("finding stored offsets", Units, Request, Result.Texts).Known;
  }

  Strings filesUsingOffsetOf(const BufferOutline &Buffer, const std::string &Home) const {
    Strings Files;
    for (const std::string &Path : Index.ownFiles()) {
      const StringRef Source = Text(Path);
      const bool MayDefineMethods = Path == Home || Source.contains(Buffer.Class + "::") ||
                                    Source.contains(Buffer.Class + "<");
      if (MayDefineMethods && mayUseOffset(lexFile(Source), Buffer, Code.Config.Names))
        Files.push_back(Path);
    }
    return Files;
  }

  llvm::StringSet<> namesOfClass(const OffsetField &Field) const {
    return withAliases({withoutScope(Field.Class)}, Index.aliases());
  }

  UnitSet unitsSeeing(const OffsetField &Field) const {
    UnitSet Units = Index.unitsReading(Field.Where.File);
    // An earlier stage may have added an include.
    for (const std::string &Path : llvm::make_first_range(Result.Texts))
      Units.merge(Index.unitsReading(Path));
    const llvm::StringSet<> Names = namesOfClass(Field);
    Strings Naming;
    for (const std::string &Path : Index.ownFiles())
      if (!Code.isExcluded(Path) && containsAny(Text(Path), Names))
        Naming.push_back(Path);
    Index.cover(Naming, Units);
    return Units;
  }

  /// Leaves blockers in Outcome, or the verified edits in Result.
  llvm::Error remove(const OffsetField &Field, OffsetOutcome &Outcome) {
    const OffsetRequest Request{{withoutScope(Field.Class).str()}};
    const UnitSet Units = unitsSeeing(Field);
    const Parse Before = parse("reading uses of buffers", Units, Request, Result.Texts);
    const OffsetRoles Roles(Before.Known, Field, Code.Config);
    std::set<Remark> &Blockers = Outcome.Blockers;
    if (Blockers = errorsAtUses(Before, Roles); !Blockers.empty())
      return llvm::Error::success();
    OffsetPlan Plan = planRemoval(Roles, Text);
    Blockers = std::move(Plan.Blockers);
    Blockers.merge(uncoveredMentions(Roles));
    const std::vector<ViewFactory> Exported = exportedFactories(Roles, Blockers);
    for (const auto &[Path, Edited] : Plan.Files)
      if (!Code.isEditable(Path))
        Blockers.insert(
            {placeIn(Path, Text(Path), Edited.Changed.empty() ? 0 : Edited.Changed.front().Begin),
             "the offset is used in a generated, excluded or outside file"});
    if (!Blockers.empty())
      return llvm::Error::success();

    FileTexts Texts = Result.Texts;
    for (const auto &[Path, Edited] : Plan.Files)
      if (Edited.Text != Text(Path))
        if (llvm::Error Failed = formatChanges(Path, Edited).moveInto(Texts[Path]))
          return Failed;
    if (Blockers = verify(Before, parse("verifying", Units, Request, Texts), Roles);
        !Blockers.empty())
      return llvm::Error::success();
    JavaRewrite Callers;
    if (!Exported.empty())
      if (llvm::Error Failed = Java.moveOffsets(Exported, Texts).moveInto(Callers))
        return Failed;
    if (Blockers = std::move(Callers.Troubles); !Blockers.empty())
      return llvm::Error::success();
    Callers.Texts.merge(Texts);
    Result.Texts = std::move(Callers.Texts);
    Result.ToRegenerate.merge(Callers.ToRegenerate);
    Outcome.ViewsMoved = Plan.ViewsMoved;
    return llvm::Error::success();
  }

  /// Clang leaves what it cannot parse out of the AST, so a use there would go unseen.
  std::set<Remark> errorsAtUses(const Parse &Parsed, const OffsetRoles &Roles) const {
    llvm::StringSet<> Names = namesOfClass(Roles.Field);
    for (const std::string &Id : Roles.Factories)
      Names.insert(Roles.callable(Id).Name);
    const std::vector<const Sketch *> Users = Parsed.Known.sketches();
    const auto TouchesUse = [&](const Place &At) {
      const EditBuffer File(Text(At.File));
      return containsAny(File.original().slice(File.lineStart(At.Offset), File.lineEnd(At.Offset)),
                         Names) ||
             llvm::any_of(Users, [&](const Sketch *Each) {
               return Each->File == At.File && Each->Whole.contains(At.Offset);
             });
    };
    std::set<Remark> Found;
    for (const std::vector<ParseError> &Errors : llvm::make_second_range(Parsed.Errors))
      for (const ParseError &Error : Errors)
        if (const Place At = placeOf(Error, Roles.Field.Where);
            &Error == firstIntolerable(Errors) || (Error.IsTolerable && TouchesUse(At)))
          Found.insert({At, "code that may use the class does not parse: " + Error.Message});
    return Found;
  }

  std::set<Remark> uncoveredMentions(const OffsetRoles &Roles) const {
    const OffsetMentions Finder(Roles, Index.aliases());
    std::set<Remark> Found;
    for (const std::string &Path : Index.ownFiles()) {
      const bool IsRead = !Index.unitsReading(Path).empty();
      const bool OnlyOtherUnitsReadIt = IsRead && !Roles.Known.Skipped.contains(Path);
      if (Code.isExcluded(Path) || OnlyOtherUnitsReadIt)
        continue;
      for (const auto &[Offset, Name] : Finder.findIn(Text(Path)))
        if (!Roles.Known.isCompiled(Path, Offset))
          Found.insert(
              {placeIn(Path, Text(Path), Offset),
               "'" + Name + "' is mentioned in " +
                   (IsRead ? "an inactive #if" : "a file that no compile command covers")});
    }
    return Found;
  }

  /// The factories that foreign code calls. Blocks what such code cannot be made to follow.
  std::vector<ViewFactory> exportedFactories(const OffsetRoles &Roles,
                                             std::set<Remark> &Blockers) const {
    std::vector<ViewFactory> Exported;
    for (const auto &[Id, Each] : Roles.Known.Functions) {
      const auto Seen = llvm::find_if(Each.Prototypes, [&](const Prototype &Written) {
        return Each.IsExternC || Code.isBoundary(Written.Where.File);
      });
      if (!Roles.changes(Id) || Seen == Each.Prototypes.end() || Each.IsPrivate)
        continue;
      const std::string Lead = "'" + Each.Name + "' is on the boundary, ";
      if (!Roles.Factories.contains(Id) || !Each.Owner.empty() || !Roles.Unit)
        Blockers.insert({Seen->Where, Lead + "and its foreign callers cannot be followed"});
      else if (Java.empty())
        Blockers.insert({Seen->Where, Lead + "and its callers must give their offsets to the "
                                             "handles; pass --java"});
      else
        Exported.push_back({Each.Name, static_cast<unsigned>(Each.ParamTypes.size()),
                            Roles.Carriers.at(Id), *Roles.Unit});
    }
    return Exported;
  }

  static std::set<Remark> verify(const Parse &Before, const Parse &After,
                                 const OffsetRoles &Roles) {
    const Place &Field = Roles.Field.Where;
    for (const auto &[Unit, Errors] : After.Errors)
      if (const ParseError *New = firstNewError(Before.Errors.at(Unit), Errors))
        return {{placeOf(*New, Field),
                 "without the offset, the code near here does not compile: " + New->Message}};
    if (const std::optional<Remark> Redirected = findRedirectedCall(Roles, After.Known))
      return {*Redirected};
    return {};
  }

  const Project &Code;
  const SourceIndex &Index;
  const JavaSide &Java;
  OffsetStage Result;
  const std::function<StringRef(const std::string &)> Text = [this](const std::string &Path) {
    const auto Found = Result.Texts.find(Path);
    return Found == Result.Texts.end() ? Index.text(Path) : StringRef(Found->second);
  };
};

} // namespace

llvm::Expected<OffsetStage> removeOffsets(const Project &Code, const SourceIndex &Index,
                                          const JavaSide &Java, FileTexts Edited,
                                          bool InGracePeriod, const BufferHomes &Known) {
  return OffsetRemover(Code, Index, Java, std::move(Edited)).run(InGracePeriod, Known);
}

} // namespace ndmigrate
