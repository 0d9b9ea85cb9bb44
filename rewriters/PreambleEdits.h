// Adds the includes, the handle's typedef and the lender, each only where no include brings it.
#ifndef NDMIGRATE_REWRITERS_PREAMBLEEDITS_H
#define NDMIGRATE_REWRITERS_PREAMBLEEDITS_H

#include "rewriters/BodyEdits.h"

namespace ndmigrate {

void declareWhatIsNeeded(const std::string &Path, const std::map<std::string, Needs> &Needed,
                         const Facts &Known, const Profile &Config, EditBuffer &File);

} // namespace ndmigrate

#endif
