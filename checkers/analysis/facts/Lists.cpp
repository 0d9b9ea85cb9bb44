#include "checkers/analysis/facts/Lists.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Sequence.h"

namespace ndmigrate {

namespace {

class ListFinder {
public:
  ListFinder(const Signature &Function, llvm::ArrayRef<NameHints> Hints, std::set<int> Taken)
      : Function(Function), Hints(Hints), Taken(std::move(Taken)) {}

  std::vector<Group> find() {
    std::vector<Group> Lists;
    for (const bool OnDevice : {false, true})
      for (const int Data : all())
        if (holdsData(Data) && Hints[Data].Device == OnDevice && !Taken.contains(Data))
          if (const int Shape = shapeOf(Data); Shape != NoParam)
            Lists.push_back(take(Data, Shape));
    return Lists;
  }

private:
  llvm::iota_range<int> all() const { return llvm::seq(static_cast<int>(Hints.size())); }
  ParamKind kindOf(int Param) const { return Function.Params[Param].Kind; }
  bool has(Clue::Kind What, int A, int B = NoParam) const {
    return Function.Clues.contains({What, A, B});
  }

  template <typename Predicate> int firstUntaken(Predicate Holds) const {
    for (const int Param : all())
      if (!Taken.contains(Param) && Holds(Param))
        return Param;
    return NoParam;
  }

  bool isShapely(int Param) const {
    return !Hints[Param].Table && (Hints[Param].Shape || has(Clue::ReadAsShape, Param));
  }

  bool holdsData(int Param) const {
    return isList(kindOf(Param)) && kindOf(Param) != ParamKind::ShapeList && !Hints[Param].Table &&
           !isShapely(Param);
  }

  int shapeOf(int Data) const {
    const auto IsUsedWith = [&](int Shape) {
      return has(Clue::IndexedBy, Data, Shape) || has(Clue::WalkedBy, Data, Shape);
    };
    // A list that has a count of its own is no twin.
    const auto IsParallel = [&](int Shape) {
      return isList(kindOf(Shape)) && isShapely(Shape) &&
             llvm::none_of(llvm::seq(std::min(Data, Shape), std::max(Data, Shape)),
                           [&](int Between) { return kindOf(Between) == ParamKind::Integer; });
    };
    const auto IsNamedAlike = [&](int Shape) {
      return shareStem(Hints[Data], Hints[Shape]) && Hints[Data].Device == Hints[Shape].Device;
    };
    for (const int Found :
         {firstUntaken([&](int Shape) { return IsParallel(Shape) && IsNamedAlike(Shape); }),
          firstUntaken([&](int Shape) {
            return isList(kindOf(Shape)) && isShapely(Shape) && IsUsedWith(Shape);
          }),
          firstUntaken([&](int Shape) {
            return IsParallel(Shape) && Shape == Data + 1 &&
                   (Hints[Data].Stem.empty() || has(Clue::Accessed, Data));
          }),
          firstUntaken([&](int Shape) {
            return kindOf(Shape) == ParamKind::Shape && isShapely(Shape) &&
                   (IsUsedWith(Shape) || (Shape == Data + 1 && IsNamedAlike(Shape)));
          })})
      if (Found != NoParam)
        return Found;
    return NoParam;
  }

  int takeDeviceTwin(int Host) {
    const int Twin = firstUntaken([&](int Param) {
      return kindOf(Param) == kindOf(Host) && Hints[Param].Device && !Hints[Host].Device &&
             Hints[Param].Shape == Hints[Host].Shape && shareStem(Hints[Param], Hints[Host]);
    });
    Taken.insert(Twin);
    return Twin;
  }

  /// The one that is named after the list, or else the only one.
  int countOf(int Data) const {
    std::vector<int> Counts;
    llvm::copy_if(all(), std::back_inserter(Counts), [&](int Param) {
      return kindOf(Param) == ParamKind::Integer && Hints[Param].Count;
    });
    if (Counts.size() > 1)
      llvm::erase_if(Counts, [&](int Param) {
        return Hints[Data].Stem.empty() ||
               !llvm::StringRef(Function.Params[Param].Name).contains_insensitive(Hints[Data].Stem);
      });
    return Counts.size() == 1 ? Counts.front() : NoParam;
  }

  Group take(int Data, int Shape) {
    Taken.insert({Data, Shape});
    return {.Data = Data,
            .Shape = Shape,
            .DeviceData = takeDeviceTwin(Data),
            .DeviceShape = takeDeviceTwin(Shape),
            .IsInterop = kindOf(Data) == ParamKind::InteropList,
            .IsKernelForm = true,
            .IsList = true,
            .SharesShape = !isList(kindOf(Shape)),
            .IsOnDevice = Hints[Data].Device,
            .Count = countOf(Data)};
  }

  const Signature &Function;
  llvm::ArrayRef<NameHints> Hints;
  std::set<int> Taken;
};

} // namespace

std::vector<Group> findLists(const Signature &Function, llvm::ArrayRef<NameHints> Hints,
                             std::set<int> Taken) {
  return ListFinder(Function, Hints, std::move(Taken)).find();
}

} // namespace ndmigrate
