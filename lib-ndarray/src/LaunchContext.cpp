#include <execution/LaunchContext.h>

namespace sd {

LaunchContext* LaunchContext::defaultContext() {
  static LaunchContext host;
  return &host;
}

}  // namespace sd
