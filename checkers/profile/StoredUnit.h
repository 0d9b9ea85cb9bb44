// Reads the unit of a class's offset from how its data accessor adds it.
#ifndef NDMIGRATE_CHECKERS_PROFILE_STOREDUNIT_H
#define NDMIGRATE_CHECKERS_PROFILE_STOREDUNIT_H

#include "checkers/profile/LibraryText.h"

#include <optional>

namespace ndmigrate {

/// The field that a data accessor adds to a pointer to bytes: alone, or times an element's size.
struct AddedOffset {
  std::string Field;
  bool IsInBytes = false;
};
/// None if the accessor adds no field, or does anything else with it.
std::optional<AddedOffset> offsetAddedBy(llvm::StringRef Accessor, const ClassText &Class);

/// Whether a field holds that offset, or a getter returns it, in bytes or else in elements.
bool givesOffset(const Declared &Member, const AddedOffset &Stored, bool InBytes,
                 const ClassText &Class);

/// Whether all that a method does is to store its one parameter in the field.
bool setsOffset(const Declared &Member, const AddedOffset &Stored);

/// Whether a constructor has four parameters, and stores the last in the field as it is. Where no
/// such constructor has its body in sight, that parameter must be called "offset".
bool startsAtOffset(const Declared &Constructor, const AddedOffset &Stored, const ClassText &Class);

} // namespace ndmigrate

#endif
