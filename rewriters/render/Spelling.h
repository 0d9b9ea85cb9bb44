// Spells a handle and its accessors as the profile says.
#ifndef NDMIGRATE_REWRITERS_RENDER_SPELLING_H
#define NDMIGRATE_REWRITERS_RENDER_SPELLING_H

#include "rewriters/plan/Candidate.h"

namespace ndmigrate {

/// What C and C++ write differently. Code that both read is written as C.
struct OutputLanguage {
  bool IsC = false;

  std::string null() const { return IsC ? "NULL" : "nullptr"; }
  std::string cast(const std::string &Keyword, const std::string &Type,
                   const std::string &Value) const;
  /// "Subject != nullptr ? Value : Otherwise", which is null unless given.
  std::string guarded(const std::string &Subject, const std::string &Value,
                      const std::string &Otherwise = "") const;
};

std::string typeOf(const Handle &Array, const Profile &Config);

/// The accessors of one named handle.
class HandleSpelling {
public:
  HandleSpelling(std::string Name, const Handle &Array, const Profile &Config,
                 OutputLanguage Language)
      : Language(Language), Name(std::move(Name)), Array(Array), Config(Config) {}

  const OutputLanguage Language;

  const std::string &name() const { return Name; }
  std::string get(const Accessor &Member) const;
  std::string storage() const;
  /// Whether the typed accessor can be written, and links, for an element that is listed or not.
  bool hasTypedData(bool IsListed) const;
  /// Whether the typed accessor can stand for this use of the data together with its cast.
  bool givesTypedData(const Use &Data) const;
  std::string typedData(const std::string &Element) const;
  /// Whether the offset in this unit needs arithmetic, and so parentheses.
  bool converts(OffsetUnit Unit) const {
    return (Unit == OffsetUnit::Bytes) != Config.Array.OffsetIsInBytes;
  }
  std::string offsetIn(OffsetUnit Unit) const;
  std::string byteOffset() const { return offsetIn(OffsetUnit::Bytes); }

private:
  std::string Name;
  const Handle &Array;
  const Profile &Config;
};

} // namespace ndmigrate

#endif
