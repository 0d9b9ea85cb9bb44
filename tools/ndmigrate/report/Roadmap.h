// What 'plan' shows, as plain values for the text, the page and the JSON.
#ifndef NDMIGRATE_TOOLS_NDMIGRATE_REPORT_ROADMAP_H
#define NDMIGRATE_TOOLS_NDMIGRATE_REPORT_ROADMAP_H

#include "tools/ndmigrate/report/Cautions.h"
#include "tools/ndmigrate/report/History.h"

namespace ndmigrate {

/// One thing to settle, and the functions that wait for it.
struct Blocker {
  Obstacle First;
  Strings Functions;
};

/// The most costly first. All mentions in one uncovered file are one blocker.
std::vector<Blocker> blockersOf(const Report &Outcomes);

/// The functions that are in a batch, by rank.
std::vector<const Outcome *> rankedOf(const Report &Outcomes);

struct BatchText {
  std::vector<const Outcome *> Functions;
  /// Its functions, calls, files and lines.
  std::string Size;
  std::string Command;
  /// What must follow the command.
  Strings Then;
};

std::vector<BatchText> batchesOf(const Report &Outcomes, const MigrationRequest &Given);

/// What keeps a function in a batch from being simply ready, in a few words. May be empty.
std::string catchOf(const Outcome &Function);

/// What calls the pilot, and the command that tries it.
std::string pilotUseOf(const Report &Outcomes);
std::string pilotCommandOf(const Report &Outcomes, const MigrationRequest &Given);

void printRoadmap(const Report &Outcomes, const MigrationRequest &Given, llvm::raw_ostream &Out);

struct PageContent {
  std::string Title;
  History Past;
  /// By rank.
  std::map<unsigned, std::string> Diffs;
  /// With what the functions share, such as the C API.
  std::string WholeDiff;
};

/// One HTML page that needs no other file and no script.
void writePage(const Report &Outcomes, const MigrationRequest &Given, const PageContent &Content,
               llvm::raw_ostream &Out);

} // namespace ndmigrate

#endif
