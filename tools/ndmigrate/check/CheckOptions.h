// What the command line says to 'check' alone.
#ifndef NDMIGRATE_TOOLS_NDMIGRATE_CHECK_CHECKOPTIONS_H
#define NDMIGRATE_TOOLS_NDMIGRATE_CHECK_CHECKOPTIONS_H

#include <optional>
#include <string>

namespace ndmigrate {

struct CheckOptions {
  std::string Checks, Format = "text";
  std::optional<std::string> Baseline, Since, HeaderFilter;
  bool UpdateBaseline = false;
};

} // namespace ndmigrate

#endif
