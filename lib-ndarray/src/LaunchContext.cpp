#include <execution/LaunchContext.h>

namespace sd {

LaunchContext* LaunchContext::defaultContext() {
  static LaunchContext host;
  return &host;
}

ErrorReference* LaunchContext::errorReference() {
  static thread_local ErrorReference last;
  return &last;
}

}  // namespace sd
