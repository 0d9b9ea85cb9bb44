// The capsules that own a handle or a DLPack tensor. They are native because Python may destroy one while an exception
// is on its way, when no Python code may run.
#include <ndarray/ndarray.h>

// From Python's stable ABI. Declared here, so that the build needs no Python and serves each version of it.
// NOLINTBEGIN(readability-identifier-naming)
extern "C" {
struct PyObject;
PyObject* PyCapsule_New(void* content, const char* name, void (*destroy)(PyObject*));
int PyCapsule_IsValid(PyObject* capsule, const char* name);
void* PyCapsule_GetPointer(PyObject* capsule, const char* name);
int PyCapsule_SetName(PyObject* capsule, const char* name);
PyObject* Py_BuildValue(const char* format, ...);
void PyErr_Fetch(PyObject** type, PyObject** value, PyObject** traceback);
void PyErr_Restore(PyObject* type, PyObject* value, PyObject* traceback);
}
// NOLINTEND(readability-identifier-naming)

namespace {

struct Handle {
  using Content = sd::NDArray;
  static constexpr auto kName = "ndarray.handle";
  static constexpr auto kDelete = deleteNDArray;
};

struct Unversioned {
  using Content = DLManagedTensor;
  static constexpr auto kName = "dltensor", kNameOnceTaken = "used_dltensor";
  static constexpr auto kDelete = ndarrayDeleteDLPack;
  static constexpr auto kImport = createOpaqueNDArrayFromDLPack;
};

struct Versioned {
  using Content = DLManagedTensorVersioned;
  static constexpr auto kName = "dltensor_versioned", kNameOnceTaken = "used_dltensor_versioned";
  static constexpr auto kDelete = ndarrayDeleteDLPackVersioned;
  static constexpr auto kImport = createOpaqueNDArrayFromDLPackVersioned;
};

template <typename Kind>
typename Kind::Content* contentOf(PyObject* capsule) {
  if (PyCapsule_IsValid(capsule, Kind::kName) == 0) return nullptr;
  return static_cast<typename Kind::Content*>(PyCapsule_GetPointer(capsule, Kind::kName));
}

template <typename Kind>
void destroy(PyObject* capsule) {
  // Imported memory goes back to its producer, whose deleter may run Python code.
  PyObject *type = nullptr, *value = nullptr, *traceback = nullptr;
  PyErr_Fetch(&type, &value, &traceback);
  Kind::kDelete(contentOf<Kind>(capsule));
  PyErr_Restore(type, value, traceback);
}

template <typename Kind>
PyObject* wrap(typename Kind::Content* content) {
  if (content == nullptr) return Py_BuildValue("");  // None
  PyObject* capsule = PyCapsule_New(content, Kind::kName, destroy<Kind>);
  if (capsule == nullptr) Kind::kDelete(content);
  return capsule;
}

template <typename Kind>
OpaqueNDArray take(PyObject* capsule) {
  OpaqueNDArray array = Kind::kImport(contentOf<Kind>(capsule));
  if (array != nullptr) PyCapsule_SetName(capsule, Kind::kNameOnceTaken);
  return array;
}

}  // namespace

extern "C" {

// These three have the parameters of an `errcheck` of ctypes.
NDARRAY_EXPORT PyObject* wrapHandle(OpaqueNDArray array, PyObject* /*function*/, PyObject* /*arguments*/) {
  return wrap<Handle>(array);
}
NDARRAY_EXPORT PyObject* wrapTensor(DLManagedTensor* tensor, PyObject* /*function*/, PyObject* /*arguments*/) {
  return wrap<Unversioned>(tensor);
}
NDARRAY_EXPORT PyObject* wrapVersionedTensor(DLManagedTensorVersioned* tensor, PyObject* /*function*/,
                                             PyObject* /*arguments*/) {
  return wrap<Versioned>(tensor);
}

NDARRAY_EXPORT OpaqueNDArray handleIn(PyObject* capsule) { return contentOf<Handle>(capsule); }

NDARRAY_EXPORT bool holdsTensor(PyObject* capsule) {
  return contentOf<Versioned>(capsule) != nullptr || contentOf<Unversioned>(capsule) != nullptr;
}

/// On failure, the capsule keeps its tensor.
NDARRAY_EXPORT OpaqueNDArray takeTensor(PyObject* capsule) {
  return contentOf<Versioned>(capsule) != nullptr ? take<Versioned>(capsule) : take<Unversioned>(capsule);
}
}
