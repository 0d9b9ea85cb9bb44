// Where an array's operations run. This library has one such place, the host.
#ifndef NDARRAY_EXECUTION_LAUNCHCONTEXT_H
#define NDARRAY_EXECUTION_LAUNCHCONTEXT_H

namespace sd {

class LaunchContext {
 public:
  static LaunchContext* defaultContext();
};

}  // namespace sd

#endif
