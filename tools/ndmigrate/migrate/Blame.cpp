#include "tools/ndmigrate/migrate/Blame.h"

#include "checkers/source/Tokens.h"

#include "llvm/ADT/STLExtras.h"

namespace ndmigrate {
namespace {

using llvm::StringRef;

bool hasNoAuthor(const Claim &Made) {
  return Made.What == Claim::SupportCode || Made.What == Claim::Api;
}

void suspect(size_t Author, Trouble &Into) {
  if (!llvm::is_contained(Into.Suspects, Author))
    Into.Suspects.push_back(Author);
}

class Blamer {
public:
  Blamer(const EditedFiles &Edited, const Project &Code) : Edited(Edited), Code(Code) {}

  /// A broken declaration can cause anything after it, and a call that reaches another overload any
  /// error in the code that uses its result. So they come first, and the rest waits.
  std::vector<Trouble> troublesOf(const BrokenUnit &Broken) const {
    if (Broken.Errors.empty()) {
      std::vector<Resolution> Changed = Broken.Gained;
      llvm::append_range(Changed, Broken.Lost);
      return redirections(Changed);
    }
    if (isInDeclaration(Broken.Errors.front()))
      return errorsInDeclarations(Broken.Errors);
    // An error hides calls, so a lost one means nothing; one in a declaration may make an overload.
    if (llvm::none_of(Broken.Errors, std::bind_front(&Blamer::isInDeclaration, this))) {
      std::vector<Trouble> Redirected = redirections(Broken.Gained);
      std::erase_if(Redirected, [](const Trouble &Each) { return Each.Suspects.empty(); });
      if (!Redirected.empty())
        return Redirected;
    }
    return errorsInBodies(Broken.Errors);
  }

private:
  llvm::ArrayRef<Claim> claimsIn(const std::string &Path) const {
    const auto Found = Edited.Claims.find(Path);
    if (Found == Edited.Claims.end())
      return {};
    return Found->second;
  }

  /// The narrowest first.
  std::vector<Claim> claimsAt(const Place &At) const {
    std::vector<Claim> Holders;
    llvm::copy_if(claimsIn(At.File), std::back_inserter(Holders),
                  [&](const Claim &Each) { return Each.Bytes.contains(At.Offset); });
    std::ranges::sort(Holders, {}, [](const Claim &Each) {
      return std::tuple(Each.Bytes.size(), Each.What, Each.Author);
    });
    return Holders;
  }

  /// The first of its places, its notes' too, that someone answers for.
  const Place *anchorOf(const ParseError &Error) const {
    const auto Found =
        llvm::find_if(Error.Places, [&](const Place &At) { return !claimsAt(At).empty(); });
    return Found == Error.Places.end() ? nullptr : &*Found;
  }

  bool isInDeclaration(const ParseError &Error) const {
    const Place *Anchor = anchorOf(Error);
    return Anchor && llvm::any_of(claimsAt(*Anchor), [&](const Claim &Each) {
             return hasNoAuthor(Each) ||
                    (Each.What == Claim::Signature && Anchor == &Error.Places.front());
           });
  }

  std::vector<Trouble> errorsInDeclarations(llvm::ArrayRef<ParseError> Errors) const {
    std::vector<Trouble> Found = {troubleOf(Errors.front())};
    if (Found.front().Added)
      return Found;
    for (const ParseError &Error : Errors.drop_front())
      if (Trouble Next = troubleOf(Error); isInDeclaration(Error) && !Next.Added)
        Found.push_back(std::move(Next));
    return Found;
  }

  std::vector<Trouble> errorsInBodies(llvm::ArrayRef<ParseError> Errors) const {
    std::vector<Trouble> Found;
    std::set<size_t> Suspected;
    for (const ParseError &Error : Errors) {
      // It may be that the parser has lost its way.
      if (isInDeclaration(Error))
        break;
      const Place *Anchor = anchorOf(Error);
      if (Anchor && llvm::any_of(claimsAt(*Anchor), [&](const Claim &Each) {
            return Each.What == Claim::Surroundings && Suspected.contains(Each.Author);
          }))
        continue;
      Found.push_back(troubleOf(Error));
      if (!Found.back().Suspects.empty())
        Suspected.insert(Found.back().Suspects.front());
    }
    return Found;
  }

  Trouble troubleOf(const ParseError &Error) const {
    const Place *Anchor = anchorOf(Error);
    Trouble Found{{Reason::FailedVerification, Anchor ? *Anchor : Place(),
                   "the edited code does not compile: " + describe(Error, Code)}};
    if (!Anchor)
      return Found;
    const std::vector<Claim> Holders = claimsAt(*Anchor);
    if (hasNoAuthor(Holders.front())) {
      Found.Added = Holders.front();
      return Found;
    }
    for (const Claim &Each : Holders)
      if (Each.What != Claim::Surroundings || &Each == &Holders.front())
        suspect(Each.Author, Found);
    // An edit within a call changes an argument, and a call within a body what the body computes.
    for (const Claim &Inner : claimsIn(Anchor->File))
      if (!hasNoAuthor(Inner) && Inner.Bytes.size() > 0 &&
          Holders.front().Bytes.contains(Inner.Bytes))
        suspect(Inner.Author, Found);
    Found.IsDirect = Anchor == &Error.Places.front() && Holders.front().What != Claim::Surroundings;
    if (!Found.IsDirect)
      for (const Place &At : Error.Places)
        for (const Claim &Each : claimsAt(At))
          if (!hasNoAuthor(Each))
            suspect(Each.Author, Found);
    return Found;
  }

  std::vector<Claim> claimsNaming(StringRef Name, Claim::Kind What, const std::string &Path) const {
    std::vector<Claim> Naming;
    llvm::copy_if(claimsIn(Path), std::back_inserter(Naming), [&](const Claim &Each) {
      const StringRef Text =
          StringRef(Edited.Texts.at(Path)).slice(Each.Bytes.Begin, Each.Bytes.End);
      return Each.What == What &&
             containsWord(What == Claim::Signature ? Text.split('(').first : Text, Name);
    });
    return Naming;
  }

  /// Its cause is a rewritten call of that name or, if the file has none, a changed signature.
  Trouble redirectionOf(const Resolution &Changed) const {
    if (Changed.Callee.starts_with('#'))
      return {{Reason::FailedVerification,
               {Changed.File},
               "an include that it needs would define '" + Changed.Callee.substr(1) + "', which " +
                   Code.relative(Changed.File) + " tests"}};
    Trouble Found{{Reason::FailedVerification,
                   {Changed.File},
                   "after the edits, a call of '" + Changed.Callee + "' in " +
                       Code.relative(Changed.File) + " would reach another overload"}};
    const StringRef Name = StringRef(Changed.Callee).substr(Changed.Callee.rfind(':') + 1);
    for (const Claim &Each : claimsNaming(Name, Claim::CallSite, Changed.File))
      suspect(Each.Author, Found);
    Found.IsDirect = !Found.Suspects.empty();
    if (!Found.IsDirect)
      for (const std::string &Path : llvm::make_first_range(Edited.Claims))
        for (const Claim &Each : claimsNaming(Name, Claim::Signature, Path))
          suspect(Each.Author, Found);
    return Found;
  }

  std::vector<Trouble> redirections(const std::vector<Resolution> &Changed) const {
    std::vector<Trouble> Found;
    llvm::transform(Changed, std::back_inserter(Found),
                    std::bind_front(&Blamer::redirectionOf, this));
    return Found;
  }

  const EditedFiles &Edited;
  const Project &Code;
};

} // namespace

std::vector<Trouble> troublesOf(const std::vector<BrokenUnit> &Broken, const EditedFiles &Edited,
                                const Project &Code) {
  std::vector<Trouble> All;
  for (const BrokenUnit &Each : Broken)
    for (Trouble &Found : Blamer(Edited, Code).troublesOf(Each)) {
      Found.Unit = Each.Unit;
      All.push_back(std::move(Found));
    }
  return All;
}

} // namespace ndmigrate
