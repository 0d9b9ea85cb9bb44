// DLPack counts an offset in bytes from a pointer that may lie anywhere in the storage. An NDArray counts elements
// from the storage's start.
#include <ndarray/dlpack.h>

#include <algorithm>
#include <array>
#include <memory>

#include "Axes.h"
#include "Boundary.h"
#include "Operand.h"

using namespace sd;
using namespace sd::boundary;

namespace {

constexpr uint32_t kMajorVersion = 1;
constexpr uint32_t kMinorVersion = 0;
constexpr DLDevice kHost{kDLCPU, 0};

/// kDLBool, which headers before DLPack 0.8 lack.
constexpr uint8_t kBoolCode = 6;

constexpr std::array<std::pair<DataType, uint8_t>, 11> kCodes{{
    {BOOL, kBoolCode},
    {FLOAT32, kDLFloat},
    {DOUBLE, kDLFloat},
    {INT8, kDLInt},
    {INT16, kDLInt},
    {INT32, kDLInt},
    {INT64, kDLInt},
    {UINT8, kDLUInt},
    {UINT16, kDLUInt},
    {UINT32, kDLUInt},
    {UINT64, kDLUInt},
}};

DLDataType exportedType(DataType type) {
  for (const auto& [own, code] : kCodes)
    if (own == type) return {code, static_cast<uint8_t>(8 * DataTypeUtils::sizeOf(type)), 1};
  throw TypeError("DLPack has no strings");
}

DataType importedType(DLDataType type) {
  for (const auto& [own, code] : kCodes)
    if (code == type.code && 8 * DataTypeUtils::sizeOf(own) == type.bits && type.lanes == 1) return own;
  throw TypeError("no element type has DLPack's code " + std::to_string(type.code) + " with " +
                  std::to_string(type.bits) + " bits in " + std::to_string(type.lanes) + " lanes");
}

template <typename Managed>
void callDeleter(Managed* tensor) {
  if (tensor != nullptr && tensor->deleter != nullptr) tensor->deleter(tensor);
}

template <typename Managed>
struct Export {
  NDArray array;
  Managed tensor;
  std::array<int64_t, SD_MAX_RANK> sizes{}, strides{};
};

template <typename Managed>
struct Import {
  Managed* tensor = nullptr;

  static void release(void* context) {
    const std::unique_ptr<Import> self(static_cast<Import*>(context));
    callDeleter(self->tensor);
  }
};

ShapeInfo shapeOf(const DLTensor& tensor) {
  if (tensor.ndim < 0 || tensor.ndim > SD_MAX_RANK) throw ShapeError("the rank is outside 0..SD_MAX_RANK");
  PerAxis sizes{};
  PerAxis strides{};
  if (tensor.ndim > 0) std::copy_n(&required(tensor.shape, "the tensor's shape"), tensor.ndim, sizes.begin());
  if (tensor.strides == nullptr) return ShapeInfo::dense(importedType(tensor.dtype), 'c', tensor.ndim, sizes.data());
  std::copy_n(tensor.strides, tensor.ndim, strides.begin());
  return ShapeInfo::strided(importedType(tensor.dtype), 'c', tensor.ndim, sizes.data(), strides.data());
}

/// The storage that a view spans, in elements.
struct Span {
  LongType beforeFirst = 0, length = 0;
};

Span spanOf(const ShapeInfo& layout) {
  if (layout.length() == 0) return {};
  Span span{0, 1};
  for (LongType axis = 0; axis < shape::rank(layout.data()); ++axis) {
    const LongType stride = shape::strideAt(layout.data(), axis);
    const LongType steps = shape::sizeAt(layout.data(), axis) - 1;
    LongType reach = 0;
    if (__builtin_mul_overflow(stride < 0 ? -steps : steps, stride, &reach) ||
        __builtin_add_overflow(span.length, reach, &span.length))
      throw ShapeError("the strides reach too far");
    if (stride < 0) span.beforeFirst += reach;
  }
  return span;
}

template <typename Managed>
OpaqueNDArray importTensor(Managed& tensor, bool isReadOnly) {
  const DLTensor& source = tensor.dl_tensor;
  if (source.device.device_type != kDLCPU) throw TypeError("the tensor is not in host memory");
  const ShapeInfo layout = shapeOf(source);
  const Span span = spanOf(layout);
  const size_t width = DataTypeUtils::sizeOf(layout.dataType());
  const size_t bytes = NDArray::estimateBytes({span.length}, layout.dataType());
  char* base = span.length == 0 ? nullptr
                                : &required(static_cast<char*>(source.data), "the tensor's data") + source.byte_offset -
                                      span.beforeFirst * width;
  if (reinterpret_cast<uintptr_t>(base) % width != 0) throw TypeError("the memory is not aligned for its type");

  // The storage owns the import, which gets the tensor only once nothing can fail any more.
  auto owned = std::make_unique<Import<Managed>>();
  const DataBufferRef storage =
      DataBufferRef::adopt(base, nullptr, bytes, layout.dataType(), Import<Managed>::release, owned.get());
  Import<Managed>* taken = owned.release();
  if (isReadOnly) storage.get()->makeReadOnly();
  auto* array = new NDArray(storage.get(), layout.data(), LaunchContext::defaultContext(), span.beforeFirst);
  taken->tensor = &tensor;
  return array;
}

/// `tensor` has the fields that only its kind has.
template <typename Managed>
Managed* exportArray(const NDArray& array, const Managed& tensor) {
  const Operand source = operandOf(array);
  const DLDataType type = exportedType(source.type);
  if (source.rank() == 0 && source.isEmpty()) throw ShapeError("DLPack has no empty scalar");
  auto* held = new Export<Managed>{array, tensor};
  std::copy_n(shape::shapeOf(source.shapeInfo), source.rank(), held->sizes.begin());
  std::copy_n(shape::stride(source.shapeInfo), source.rank(), held->strides.begin());
  // The offset goes into the pointer, since older PyTorch ignores byte_offset.
  void* first = source.isEmpty() ? nullptr : source.first;
  held->tensor.dl_tensor = {first, kHost, array.rankOf(), type, held->sizes.data(), held->strides.data(), 0};
  held->tensor.manager_ctx = held;
  held->tensor.deleter = [](Managed* self) { delete static_cast<Export<Managed>*>(self->manager_ctx); };
  return &held->tensor;
}

}  // namespace

OpaqueNDArray createOpaqueNDArrayFromDLPack(DLManagedTensor* tensor) {
  return resultOf<OpaqueNDArray>(__func__, nullptr,
                                 [&] { return importTensor(required(tensor, "the tensor"), /*isReadOnly=*/false); });
}

OpaqueNDArray createOpaqueNDArrayFromDLPackVersioned(DLManagedTensorVersioned* tensor) {
  return resultOf<OpaqueNDArray>(__func__, nullptr, [&] {
    const uint32_t version = required(tensor, "the tensor").version.major;
    if (version != kMajorVersion)
      throw TypeError("the tensor is of DLPack " + std::to_string(version) + ", not " + std::to_string(kMajorVersion));
    return importTensor(*tensor, (tensor->flags & DLPACK_FLAG_BITMASK_READ_ONLY) != 0);
  });
}

DLManagedTensor* ndarrayToDLPack(OpaqueNDArray array) {
  return resultOf<DLManagedTensor*>(__func__, nullptr, [&] {
    if (arrayOf(array).isReadOnly())
      throw ReadOnlyError("the array is read-only, which DLPack before 1.0 cannot say; export a copy");
    return exportArray(*array, DLManagedTensor{{nullptr, kHost}});
  });
}

DLManagedTensorVersioned* ndarrayToDLPackVersioned(OpaqueNDArray array, bool isCopy) {
  return resultOf<DLManagedTensorVersioned*>(__func__, nullptr, [&] {
    const uint64_t flags = (arrayOf(array).isReadOnly() ? DLPACK_FLAG_BITMASK_READ_ONLY : 0) |
                           (isCopy ? DLPACK_FLAG_BITMASK_IS_COPIED : 0);
    return exportArray(
        *array, DLManagedTensorVersioned{{kMajorVersion, kMinorVersion}, nullptr, nullptr, flags, {nullptr, kHost}});
  });
}

void ndarrayDeleteDLPack(DLManagedTensor* tensor) { callDeleter(tensor); }

void ndarrayDeleteDLPackVersioned(DLManagedTensorVersioned* tensor) { callDeleter(tensor); }
