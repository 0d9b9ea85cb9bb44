#include "rewriters/plan/Forms.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Sequence.h"

namespace ndmigrate {

namespace {

using llvm::StringRef;

constexpr llvm::StringLiteral ListsOnDevice =
    "this list is for the device, and may lie where the host cannot read it to make handles";

/// A handle reads its shape, so a void* must be one. An unused one has only its name to tell.
StringRef troubleWithUntypedShape(const Fates &OfShape) {
  if (OfShape.contains(Fate::AsBuffer))
    return "what is named as a shape is an interop buffer behind a void*";
  if (OfShape.contains(Fate::Recast))
    return "what is named as a shape is also cast to another type";
  if (!OfShape.contains(Fate::Read) && OfShape.upper_bound(Fate::Tested) != OfShape.end())
    return "nothing that is parsed shows that the void* is a shape";
  return "";
}

/// The body gets a list, or a buffer, of its own with the same contents.
StringRef troubleWithStandIn(const Fates &OfHolder) {
  if (OfHolder.contains(Fate::Written))
    return "the function writes into the list";
  if (OfHolder.contains(Fate::Kept) || OfHolder.contains(Fate::Compared))
    return "the function keeps or compares the list or buffer that holds a part";
  if (OfHolder.contains(Fate::Unseen))
    return "code that no compile command covers uses the list or buffer that holds a part";
  if (OfHolder.contains(Fate::Lost))
    return "the list or buffer that holds a part goes where it cannot be followed, such as to a "
           "device";
  return "";
}

class FormReviewer {
public:
  FormReviewer(const Candidate &Subject, Handle &Array, ConductReview &Review)
      : Subject(Subject), Array(Array), Parts(Array.Parts), Shown(Array.Shown), Review(Review) {}

  void run() {
    Shown.Trouble.clear();
    if (Parts.IsList)
      reviewList();
    else
      reviewSingle();
    Shown.DoubtOfShape = doubtOfShape();
  }

private:
  void note(StringRef Trouble) {
    if (Shown.Trouble.empty())
      Shown.Trouble = Trouble;
  }

  /// A view reads the rank, sizes and strides, which the function itself may not count on.
  StringRef doubtOfShape() const {
    const Fates &Met = Shown.OfShape;
    if (Met.contains(Fate::Filled))
      return "the function fills in the shape, and a view would read it before that";
    if (Met.contains(Fate::AsShape))
      return "";
    if (Met.contains(Fate::AsNumbers) && !Array.IsNamedAsShapeInfo)
      return "the function reads the shape as a plain list of numbers, and a view needs shape "
             "information";
    const bool IsToldByType = Parts.ShapeIs == ShapeForm::Typed && !Parts.IsList;
    return IsToldByType || Array.IsNamedAsShapeInfo || Met.contains(Fate::Read)
               ? ""
               : "nothing shows that the shape is shape information, which a view would read";
  }

  /// Asks for the bodies that it was handed to, unless IsEnough says that they cannot matter.
  template <typename Answer> Answer ask(Answer Found, bool IsEnough) {
    if (!IsEnough)
      Review.Needed.merge(Review.Unread);
    Review.Unread.clear();
    return Found;
  }

  Fates fatesOf(int Param) {
    Review.Unread.clear();
    Fates Found = Review.fatesOf(Subject.Ids, Param);
    const bool IsEnough =
        Found.contains(Fate::Read) || Param != Parts.Shape || Parts.ShapeIs == ShapeForm::Typed;
    return ask(std::move(Found), IsEnough);
  }

  Holding holdingOf(int Param, bool HoldsShapes) {
    Review.Unread.clear();
    Holding Found = Review.holdingOf(Subject.Ids, Param);
    const bool IsEnough =
        !Found.Own.contains(Fate::Lost) && (!HoldsShapes || Found.OfContents.contains(Fate::Read));
    return ask(std::move(Found), IsEnough);
  }

  /// For a part that a handle cannot bring, and that so must be unused or stay.
  bool isUsed(int Param) {
    if (Param == NoParam)
      return false;
    return Parts.SharesShape && Param == Parts.DeviceShape ? !fatesOf(Param).empty()
                                                           : !holdingOf(Param, false).Own.empty();
  }

  void reviewSingle() {
    if (Parts.ShapeIs == ShapeForm::InBuffer) {
      const Holding Buffer = holdingOf(Parts.Shape, true);
      Shown.OfShape = Buffer.OfContents;
      Shown.TestsShapeBuffer = Buffer.Own.contains(Fate::Tested);
      if (Shown.TestsShapeBuffer)
        Shown.OfShape.insert(Fate::Tested);
      note(troubleWithStandIn(Buffer.Own));
      if (Buffer.IsLookedInto)
        note("the function reads more of the shape's buffer than its host pointer");
    } else {
      Shown.OfShape = fatesOf(Parts.Shape);
    }
    if (Parts.ShapeIs != ShapeForm::Typed) {
      note(troubleWithUntypedShape(Shown.OfShape));
      if (!Parts.IsInterop && fatesOf(Parts.Data).contains(Fate::AsBuffer))
        note("what is named as data is an interop buffer behind a void*");
    }
    if (Parts.DeviceShapeIs == ShapeForm::InBuffer)
      Shown.KeepsDeviceParts = isUsed(Parts.DeviceShape);
    else if (Parts.DeviceShape != NoParam)
      Shown.OfDeviceShape = fatesOf(Parts.DeviceShape);
  }

  void reviewList() {
    if (Parts.IsOnDevice)
      return note(ListsOnDevice);
    const Holding Data = holdingOf(Parts.Data, false);
    const Holding Shapes = Parts.SharesShape ? Holding{.OfContents = fatesOf(Parts.Shape)}
                                             : holdingOf(Parts.Shape, true);
    Shown.OfShape = Shapes.OfContents;
    if (Parts.IsInterop || Parts.ShapeIs == ShapeForm::InBuffer ||
        Data.OfContents.contains(Fate::AsBuffer) || Shapes.OfContents.contains(Fate::AsBuffer))
      note("its lists hold interop buffers, which a list of handles cannot lend");
    note(troubleWithStandIn(Data.Own));
    note(troubleWithStandIn(Shapes.Own));
    if (Parts.ShapeIs == ShapeForm::Untyped)
      note(troubleWithUntypedShape(Shown.OfShape));
    settleCount(Data, Shapes);
    Array.Asks.TestsData = Data.Own.contains(Fate::Tested) || Shapes.Own.contains(Fate::Tested);
    Shown.KeepsDeviceParts = isUsed(Parts.DeviceData) || isUsed(Parts.DeviceShape);
  }

  /// The rule for lists: each item that is read lies below one parameter, or is the data's twin on
  /// the device, as many places on.
  void settleCount(const Holding &Data, const Holding &Shapes) {
    std::set<int> Counts;
    for (const Holding *List : {&Data, &Shapes})
      for (const Reach &Each : List->Reaches)
        Counts.insert(Each.Count);
    if (Counts.size() > 1 || !isReadWhole(Data) || !isReadWhole(Shapes) ||
        llvm::any_of(Shapes.Reaches, &isSecondHalf))
      return note("no parameter is shown to count the items that the function reads from the list");
    if (!Counts.empty())
      Parts.Count = *Counts.begin();
    if (Parts.Count == NoParam)
      note("no parameter counts the list");
    Parts.HasDeviceHalf = llvm::any_of(Data.Reaches, &isSecondHalf);
    if (Parts.HasDeviceHalf && Parts.SharesShape)
      note("the list has more items than its count");
  }

  /// Where a loop may stop short, another must read the same items to their end.
  static bool isReadWhole(const Holding &List) {
    return !List.Own.contains(Fate::Overrun) && llvm::all_of(List.Reaches, [&](const Reach &Each) {
      return List.Reaches.contains({Each.Count, Each.IsSecondHalf});
    });
  }

  static bool isSecondHalf(const Reach &Read) { return Read.IsSecondHalf; }

  const Candidate &Subject;
  Handle &Array;
  Group &Parts;
  Safety &Shown;
  ConductReview &Review;
};

} // namespace

void reviewForm(const Candidate &Subject, Handle &Array, ConductReview &Review) {
  FormReviewer(Subject, Array, Review).run();
}

void leaveInPieces(Candidate &Subject, size_t Which, const std::string &Why) {
  Subject.LeftInPieces[Subject.Handles[Which].Parts.parts()] = Why;
  Subject.Handles.erase(Subject.Handles.begin() + static_cast<std::ptrdiff_t>(Which));
}

void settleForms(Candidate &Subject) {
  const auto IsTroubled = [](const Handle &Array) { return !Array.Shown.Trouble.empty(); };
  if (llvm::all_of(Subject.Handles, IsTroubled)) {
    for (const Handle &Array : Subject.Handles)
      Subject.Obstacles.insert({Reason::UnsupportedUse, Subject.Where, Array.Shown.Trouble});
    return;
  }
  for (const size_t Which : llvm::reverse(llvm::seq(Subject.Handles.size()))) {
    Handle &Array = Subject.Handles[Which];
    Group &Parts = Array.Parts;
    if (IsTroubled(Array)) {
      leaveInPieces(Subject, Which, Array.Shown.Trouble);
      continue;
    }
    if (!Array.Shown.KeepsDeviceParts)
      continue;
    if (Parts.IsList) {
      std::set<int> OnDevice = {std::exchange(Parts.DeviceData, NoParam), Parts.DeviceShape};
      OnDevice.erase(NoParam);
      Subject.LeftInPieces[OnDevice] = ListsOnDevice;
    }
    Parts.DeviceShape = NoParam;
  }
}

} // namespace ndmigrate
