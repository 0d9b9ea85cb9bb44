#include "rewriters/render/CommentEdits.h"

#include "checkers/profile/NameHints.h"
#include "rewriters/text/ParamDocs.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

namespace ndmigrate {

using llvm::StringRef;

namespace {

/// Comments outlive renames, so a name in one need not be a parameter's.
class EntryMatcher {
public:
  EntryMatcher(std::vector<StringRef> Documented, const Candidate &Subject,
               const Declaration &Written, const NameWords &Words)
      : Documented(std::move(Documented)), Subject(Subject), Written(Written), Words(Words) {}

  /// For each name that stays, the parameter that it stands for; a handle goes by its data's.
  std::map<StringRef, int> run() {
    const auto NameOf = [&](int Param) { return StringRef(Written.Params[Param].Name); };
    matchEach([&](StringRef Name, int Param) { return Name == NameOf(Param); });
    matchEach([&](StringRef Name, int Param) {
      const Group *Parts = partsAt(Param);
      return Parts && llvm::any_of(Parts->parts(), [&](int Part) { return Name == NameOf(Part); });
    });
    matchEach([&](StringRef Name, int Param) {
      return !isParameter(Name) && partsAt(Param) &&
             hintsOf(Name, Words).Stem == arrayNameOf(*partsAt(Param), Written, Words);
    });
    matchArraysInOrder();
    matchEach([&](StringRef Name, int Param) {
      return !isParameter(Name) && isRespelling(Name, NameOf(Param));
    });
    return Matches;
  }

private:
  static bool isRespelling(StringRef A, StringRef B) {
    constexpr size_t ShortestTelling = 5;
    return A.equals_insensitive(B) || (std::min(A.size(), B.size()) >= ShortestTelling &&
                                       (A.starts_with(B) || B.starts_with(A)));
  }

  const Group *partsAt(int Param) const {
    const std::optional<size_t> Which = Subject.handleOf(Param);
    return Which ? &Subject.Handles[*Which].Parts : nullptr;
  }

  bool isParameter(StringRef Name) const {
    return llvm::any_of(Written.Params,
                        [&](const WrittenParam &Each) { return Each.Name == Name; });
  }

  std::vector<int> undocumented() const {
    std::vector<int> Params;
    for (int Param = 0; std::cmp_less(Param, Written.Params.size()); ++Param)
      if ((!partsAt(Param) || partsAt(Param)->Data == Param) &&
          !llvm::is_contained(llvm::make_second_range(Matches), Param))
        Params.push_back(Param);
    return Params;
  }

  void matchEach(llvm::function_ref<bool(StringRef, int)> Fits) {
    for (const StringRef Name : Documented)
      for (const int Param : undocumented())
        if (Fits(Name, Param))
          Matches.try_emplace(Name, Param);
  }

  /// "result" with "resultShapeInfo" was an array. If as many are left over as there are handles
  /// without an entry, each has only been renamed.
  void matchArraysInOrder() {
    const auto StemOf = [&](StringRef Name) { return hintsOf(Name, Words).Stem; };
    std::set<std::string> Stems;
    for (const StringRef Name : llvm::make_first_range(Matches))
      Stems.insert(StemOf(Name));
    std::vector<StringRef> Arrays;
    for (const StringRef Name : Documented) {
      const auto IsItsShape = [&](StringRef Other) {
        return Other != Name && hintsOf(Other, Words).Shape && StemOf(Other) == StemOf(Name);
      };
      if (!isParameter(Name) && llvm::any_of(Documented, IsItsShape) &&
          Stems.insert(StemOf(Name)).second)
        Arrays.push_back(Name);
    }
    std::vector<int> Handles = undocumented();
    std::erase_if(Handles, [&](int Param) { return !partsAt(Param); });
    if (Arrays.size() == Handles.size())
      for (const auto [Name, Param] : llvm::zip(Arrays, Handles))
        Matches[Name] = Param;
  }

  const std::vector<StringRef> Documented;
  const Candidate &Subject;
  const Declaration &Written;
  const NameWords &Words;
  std::map<StringRef, int> Matches;
};

} // namespace

void rewriteComment(const Candidate &Subject, const Declaration &Written, const NamePool &Names,
                    const NameWords &Words, EditBuffer &File) {
  if (!Written.Comment)
    return;
  const auto TextOf = [&](const ParamDoc &Doc) {
    return File.original().slice(Doc.Names.Begin, Doc.Names.End);
  };
  std::vector<ParamDoc> Docs = paramDocsIn(*Written.Comment, File);
  std::erase_if(Docs, [](const ParamDoc &Doc) { return Doc.Names.size() == 0; });
  std::vector<StringRef> Documented;
  for (const ParamDoc &Doc : Docs)
    llvm::append_range(Documented, llvm::split(TextOf(Doc), ','));
  const std::map<StringRef, int> Matches = EntryMatcher(Documented, Subject, Written, Words).run();

  // The comment may be all that names such a parameter.
  const bool HasUnnamed =
      llvm::any_of(Written.Params, [](const WrittenParam &Each) { return Each.Name.empty(); });
  const auto NewNameOf = [&](StringRef Old) -> StringRef {
    const auto Match = Matches.find(Old);
    if (Match == Matches.end())
      return HasUnnamed &&
                     llvm::none_of(Written.Params, [&](auto &Each) { return Each.Name == Old; })
                 ? Old
                 : "";
    const std::optional<size_t> Which = Subject.handleOf(Match->second);
    const StringRef New = Which ? Names.handle(*Which) : Written.Params[Match->second].Name;
    return New.empty() ? Old : New;
  };
  for (const ParamDoc &Doc : Docs) {
    std::vector<StringRef> Staying;
    for (const StringRef Old : llvm::split(TextOf(Doc), ','))
      if (const StringRef New = NewNameOf(Old); !New.empty())
        Staying.push_back(New);
    if (Staying.empty())
      eraseDoc(Doc.Whole, *Written.Comment, File);
    else if (llvm::join(Staying, ",") != TextOf(Doc))
      File.replace(Doc.Names, llvm::join(Staying, ","));
  }
}

} // namespace ndmigrate
