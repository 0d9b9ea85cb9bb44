#include "checkers/analysis/ast/ProfileFit.h"

#include "checkers/analysis/ast/ConstAccess.h"
#include "checkers/analysis/ast/Library.h"

#include "clang/AST/ASTConsumer.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/DeclCXX.h"
#include "clang/Frontend/FrontendAction.h"

namespace ndmigrate {

using namespace clang;

namespace {

class FitMeasurer : public ASTConsumer {
public:
  FitMeasurer(const Profile &Config, ProfileFit &Into) : Config(Config), Into(Into) {}

  void HandleTranslationUnit(ASTContext &Context) override {
    const Library Lib(Context, Config);
    const auto &[A, S, I] = std::tie(Config.Array, Config.Storage, Config.Interop);
    measure({"array.class", A.Class, true},
            {{"array.data", A.Data},
             {"array.typedData", A.TypedData},
             {"array.base", A.Base},
             {"array.shape", A.Shape},
             {"array.offset", A.Offset},
             {"array.storage", A.Storage}},
            Lib);
    measure({"storage.class", S.Class}, {{"storage.base", S.Base}}, Lib);
    measure({"interop.class", I.Class}, {{"interop.data", I.Data}, {"interop.storage", I.Storage}},
            Lib);
    Into.Types.push_back({"shape.integer", Config.Shape.Integer, true, Lib.hasShapeInteger()});
    Into.Traits = traitsOf(Lib);
    Into.InteropHasOffset = interopHasOffset(Lib);
  }

private:
  void measure(TypeFit Fit, std::initializer_list<std::pair<const char *, Accessor>> Members,
               const Library &Lib) {
    if (Fit.Name.empty())
      return;
    const RecordDecl *Class = Lib.definitionOfClass(Fit.Name);
    Fit.IsSeen = Class != nullptr;
    for (const auto &[Key, Each] : Members)
      if (Class && !Each.name().empty() &&
          Class->lookup(&Lib.context().Idents.get(Each.name())).empty()) {
        Fit.Lacking.push_back(Each.Spelling);
        Fit.LackingKeys.emplace_back(Key);
      }
    Into.Types.push_back(std::move(Fit));
  }

  const Profile &Config;
  ProfileFit &Into;
};

class FitAction : public ASTFrontendAction {
public:
  FitAction(const Profile &Config, ProfileFit &Into) : Config(Config), Into(Into) {}

  std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance & /*Compiler*/,
                                                 StringRef /*File*/) override {
    return std::make_unique<FitMeasurer>(Config, Into);
  }

private:
  const Profile &Config;
  ProfileFit &Into;
};

} // namespace

std::unique_ptr<FrontendAction> measureFit(const Profile &Config, ProfileFit &Into) {
  return std::make_unique<FitAction>(Config, Into);
}

std::optional<LibraryTraits> traitsOf(const Library &Lib) {
  const Profile &Config = Lib.profile();
  const RecordDecl *Array = Lib.definitionOfClass(Config.Array.Class);
  if (!Array)
    return std::nullopt;
  const auto *Class = dyn_cast<CXXRecordDecl>(Array);
  const auto IsInReach = [&](StringRef Name) {
    return llvm::any_of(Array->fields(), [&](const FieldDecl *Field) {
      return Field->getName() == Name && Field->getAccess() != AS_private;
    });
  };
  const auto IsInline = [&](const Accessor &Member) {
    return llvm::all_of(
        Array->lookup(&Lib.context().Idents.get(Member.name())), [](const NamedDecl *Overload) {
          const FunctionDecl *Method = Overload->getAsFunction();
          return Method && Method->isDefined() && Method->getDefinition()->isInlined();
        });
  };
  return LibraryTraits{
      Class && Class->hasDefaultConstructor() && !Class->isEffectivelyFinal() &&
          !Config.Borrowing.Fields.empty() && llvm::all_of(Config.Borrowing.Fields, IsInReach),
      IsInline(Config.Array.TypedData), IsInline(Config.Array.DeviceData), readsWhenConst(Lib)};
}

bool interopHasOffset(const Library &Lib) {
  const InteropProfile &Config = Lib.profile().Interop;
  const auto *Class = dyn_cast_or_null<CXXRecordDecl>(Lib.lookUp(Config.Class));
  const Accessor &Getter =
      Config.ByteOffset.Spelling.empty() ? Config.ElementOffset : Config.ByteOffset;
  return !Class || !Class->hasDefinition() || Class->getNumBases() != 0 ||
         Lib.lookUp(Config.Class + "::" + Getter.name().str());
}

} // namespace ndmigrate
