#include "checkers/analysis/ast/ProfileFit.h"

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
  FitMeasurer(const Profile &Config, std::vector<TypeFit> &Into) : Config(Config), Into(Into) {}

  void HandleTranslationUnit(ASTContext &Context) override {
    const Library Lib(Context, Config);
    const auto &[A, S, I] = std::tie(Config.Array, Config.Storage, Config.Interop);
    measure({"array.class", A.Class, true},
            {A.Data, A.TypedData, A.Base, A.Shape, A.Offset, A.Storage}, Lib);
    measure({"storage.class", S.Class}, {S.Base}, Lib);
    measure({"interop.class", I.Class}, {I.Data, I.Storage}, Lib);
    Into.push_back({"shape.integer", Config.Shape.Integer, true, Lib.hasShapeInteger()});
  }

private:
  void measure(TypeFit Fit, std::initializer_list<Accessor> Members, const Library &Lib) {
    if (Fit.Name.empty())
      return;
    const RecordDecl *Class = Lib.definitionOfClass(Fit.Name);
    Fit.IsSeen = Class != nullptr;
    for (const Accessor &Each : Members)
      if (Class && !Each.name().empty() &&
          Class->lookup(&Lib.context().Idents.get(Each.name())).empty())
        Fit.Lacking.push_back(Each.Spelling);
    Into.push_back(std::move(Fit));
  }

  const Profile &Config;
  std::vector<TypeFit> &Into;
};

class FitAction : public ASTFrontendAction {
public:
  FitAction(const Profile &Config, std::vector<TypeFit> &Into) : Config(Config), Into(Into) {}

  std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance & /*Compiler*/,
                                                 StringRef /*File*/) override {
    return std::make_unique<FitMeasurer>(Config, Into);
  }

private:
  const Profile &Config;
  std::vector<TypeFit> &Into;
};

} // namespace

std::unique_ptr<FrontendAction> measureFit(const Profile &Config, std::vector<TypeFit> &Into) {
  return std::make_unique<FitAction>(Config, Into);
}

} // namespace ndmigrate
