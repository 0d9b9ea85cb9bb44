// Where an array's operations run. This library has one such place, the host.
#ifndef NDARRAY_EXECUTION_LAUNCHCONTEXT_H
#define NDARRAY_EXECUTION_LAUNCHCONTEXT_H

#include <execution/ErrorReference.h>

namespace sd {

class LaunchContext {
 public:
  static LaunchContext* defaultContext();

  /// The calling thread's own.
  ErrorReference* errorReference();
};

}  // namespace sd

#endif
