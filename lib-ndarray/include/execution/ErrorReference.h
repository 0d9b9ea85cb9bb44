// The last error of a call that could not throw, as it was made from another language.
#ifndef NDARRAY_EXECUTION_ERRORREFERENCE_H
#define NDARRAY_EXECUTION_ERRORREFERENCE_H

#include <string>

namespace sd {

class ErrorReference {
 public:
  /// 0 if there has been no error.
  int errorCode() const { return _code; }
  const char* errorMessage() const { return _message.c_str(); }

  void setErrorCode(int code) { _code = code; }
  void setErrorMessage(const char* message) { _message = message; }

 private:
  int _code = 0;
  std::string _message;
};

}  // namespace sd

#endif
