// What a team must know before it merges, in the same words for the summary, the plan and its page.
#ifndef NDMIGRATE_TOOLS_NDMIGRATE_REPORT_CAUTIONS_H
#define NDMIGRATE_TOOLS_NDMIGRATE_REPORT_CAUTIONS_H

#include "tools/ndmigrate/report/Report.h"

namespace ndmigrate {

/// It is not shown if it has no lines.
struct Listing {
  std::string Title;
  Strings Lines;
};

/// "file:line:column: "
std::string located(const Place &At);

/// One line for each file.
Listing excludedDefinitionsOf(const Report &Outcomes);
Listing leftoversOf(const Report &Outcomes);
Listing suspectsOf(const Report &Outcomes);
Listing newLinksOf(const Report &Outcomes);
Listing regenerationOf(const Report &Outcomes);
Listing hazardsOf(const Report &Outcomes, const MigrationRequest &Given);

} // namespace ndmigrate

#endif
