// What a parameter's name suggests about the part of an array that it holds.
#ifndef NDMIGRATE_CHECKERS_PROFILE_NAMEHINTS_H
#define NDMIGRATE_CHECKERS_PROFILE_NAMEHINTS_H

#include "checkers/profile/Profile.h"

namespace ndmigrate {

struct NameHints {
  /// The name without its role words: "x" for dbX, hXShapeInfo and x_offset. May be empty.
  std::string Stem;
  bool Data = false, Shape = false, ShapeInfo = false, Offset = false, Host = false, Device = false,
       Bytes = false, Count = false, Position = false, Table = false;
};

/// In lower case: "x", "shape" and "info" for xShapeInfo and x_shape_info.
Strings splitWords(llvm::StringRef Name);

NameHints hintsOf(llvm::StringRef Name, const NameWords &Known);

/// Whether two names plainly speak of the same array: "im" and "image", "scalar" and "scalars".
bool shareStem(const NameHints &A, const NameHints &B);

/// Name with Word appended in its own manner: x_in + data is x_in_data, x + data is xData.
std::string joinWords(llvm::StringRef Name, llvm::StringRef Word);

} // namespace ndmigrate

#endif
