// Parses the units that read some edited text, and compares each with how it was.
#ifndef NDMIGRATE_TOOLS_NDMIGRATE_MIGRATE_REPARSE_H
#define NDMIGRATE_TOOLS_NDMIGRATE_MIGRATE_REPARSE_H

#include "tools/ndmigrate/migrate/Workspace.h"

namespace ndmigrate {

struct BrokenUnit {
  size_t Unit;
  /// The new ones, in the order in which Clang met them.
  std::vector<ParseError> Errors;
  /// The overloads that more calls reach than before, and fewer.
  std::vector<Resolution> Gained, Lost;
};

UnitSet unitsAffectedBy(const FileTexts &Texts, const SourceIndex &Index);

class Reparser {
public:
  /// Runs in a worker.
  using Reader = std::function<UnitRecord(size_t Unit, const FileTexts &Texts)>;

  /// Request is the key of what Read depends on. A unit that Before lacks is read as Index has it.
  Reparser(const SourceIndex &Index, Reader Read, std::string Request,
           std::map<size_t, UnitRecord> Before)
      : Index(Index), Read(std::move(Read)), Request(std::move(Request)),
        Before(std::move(Before)) {}

  std::vector<BrokenUnit> reparse(llvm::StringRef Label, const UnitSet &Units,
                                  const FileTexts &Texts);

private:
  std::vector<UnitRecord> read(llvm::StringRef Label, const UnitSet &Units,
                               const FileTexts &Texts) const;
  void readOriginals(UnitSet Units);

  const SourceIndex &Index;
  Reader Read;
  std::string Request;
  std::map<size_t, UnitRecord> Before;
};

/// One that compares the calls of the request's names.
Reparser reparserOf(const Project &Code, const SourceIndex &Index, FactRequest Request,
                    const std::map<size_t, UnitRecord> &Before);
/// One that compares with what the survey found.
Reparser reparserOf(const Workspace &Work);

} // namespace ndmigrate

#endif
