#include "checkers/analysis/facts/Facts.h"

#include "llvm/ADT/STLExtras.h"

namespace ndmigrate {
namespace {

/// The linker knows a C function by its name alone, so two units may disagree on its parameters.
bool haveSameParts(const Signature &A, const Signature &B) {
  const auto PartOf = [](const Parameter &Param) {
    return Param.Kind == ParamKind::TypedData ? ParamKind::Other : Param.Kind;
  };
  return std::ranges::equal(A.Params, B.Params, {}, PartOf, PartOf);
}

void mergeFunction(Function &Into, Function &Other) {
  Into.Places.merge(Other.Places);
  Into.Relatives.merge(Other.Relatives);
  Into.Overloads.merge(Other.Overloads);
  Into.Declarations.merge(Other.Declarations);
  Into.Obstacles.merge(Other.Obstacles);
  Into.RequiredArguments = std::min(Into.RequiredArguments, Other.RequiredArguments);
  Into.IsDefined |= Other.IsDefined;
  Into.IsVirtual |= Other.IsVirtual;
  Into.MeetsLibrary |= Other.MeetsLibrary;
}

void mergeScope(Scope &Into, Scope &Other) {
  Into.Names.merge(Other.Names);
  Into.Locals.merge(Other.Locals);
  Into.HasErrors |= Other.HasErrors;
}

void mergeFile(FileView &Into, FileView &Other) {
  Into.SeesArray &= Other.SeesArray;
  Into.SeesInterop &= Other.SeesInterop;
  Into.SeesHandle &= Other.SeesHandle;
  Into.SeesHandleList &= Other.SeesHandleList;
  std::erase_if(Into.SeesSupport, [&](Support Each) { return !Other.SeesSupport.contains(Each); });
  Into.InteropHasOffset &= Other.InteropHasOffset;
  Into.HasApi |= Other.HasApi;
  Into.HasBorrowingApi |= Other.HasBorrowingApi;
  Into.SupportHomes.merge(Other.SupportHomes);
  Into.ArrayIncludesIt |= Other.ArrayIncludesIt;
  Into.PrecedesArray |= Other.PrecedesArray;
  std::erase_if(Into.Includes, [&](const auto &File) { return !Other.Includes.contains(File); });
}

template <typename Map, typename Merger> void mergeMaps(Map &Into, Map &Other, Merger MergeValues) {
  Into.merge(Other);
  for (auto &[Key, Value] : Other)
    MergeValues(Into.at(Key), Value);
}

} // namespace

void merge(Facts &Into, Facts Other) {
  for (auto &[Id, Theirs] : Other.Functions)
    if (const auto Mine = Into.Functions.find(Id);
        Theirs.IsExternC && Mine != Into.Functions.end() &&
        !haveSameParts(Into.Described[Id], Other.Described[Id]))
      Theirs.Obstacles.insert({Reason::UnsupportedSignature,
                               *(Theirs.IsDefined ? Mine->second : Theirs).Places.begin(),
                               "it is declared with other parameter types here"});
  mergeMaps(Into.Described, Other.Described, mergeSignature);
  mergeMaps(Into.Functions, Other.Functions, mergeFunction);
  mergeMaps(Into.Scopes, Other.Scopes, mergeScope);
  mergeMaps(Into.Files, Other.Files, mergeFile);
  mergeMaps(Into.FilesInC, Other.FilesInC, mergeFile);
  const auto Unite = [](auto &Mine, auto &Theirs) { Mine.merge(Theirs); };
  mergeMaps(Into.Linked, Other.Linked, Unite);
  mergeMaps(Into.Seen, Other.Seen, Unite);
  mergeMaps(Into.Lost, Other.Lost, Unite);
  mergeMaps(Into.Conducted, Other.Conducted, Unite);
  mergeMaps(Into.Exported, Other.Exported, Unite);
  Into.Probes.merge(Other.Probes);
  Into.Calls.merge(Other.Calls);
  Into.Open.merge(Other.Open);
  if (Into.Library && Other.Library) {
    Into.Library->LendsFields &= Other.Library->LendsFields;
    Into.Library->DefinesTypedData &= Other.Library->DefinesTypedData;
    Into.Library->DefinesDeviceData &= Other.Library->DefinesDeviceData;
    Into.Library->ReadsWhenConst &= Other.Library->ReadsWhenConst;
  } else if (Other.Library) {
    Into.Library = Other.Library;
  }
}

bool hasApi(const Facts &Known) {
  return llvm::any_of(llvm::make_second_range(Known.Files), std::mem_fn(&FileView::HasApi));
}

} // namespace ndmigrate
