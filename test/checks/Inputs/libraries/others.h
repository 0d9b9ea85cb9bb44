// Stand-ins for the parts of Arrow's C interface, ATen, cuDF and ggml that their profiles name.
#pragma once
#include <stddef.h>
#include <stdint.h>

struct ArrowArray {
  int64_t length, offset;
  const void** buffers;
  struct ArrowArray** children;
  void (*release)(struct ArrowArray*);
};
struct ArrowSchema {
  const char* format;
  void (*release)(struct ArrowSchema*);
};
struct ArrowArrayStream {
  int (*get_schema)(struct ArrowArrayStream*, struct ArrowSchema* out);
  int (*get_next)(struct ArrowArrayStream*, struct ArrowArray* out);
};

struct ggml_tensor {
  int64_t ne[4];
  size_t nb[4], view_offs;
  struct ggml_tensor* view_src;
  void *data, *extra;
};
int64_t ggml_nelements(const struct ggml_tensor* tensor);
int ggml_is_contiguous(const struct ggml_tensor* tensor);
struct ggml_tensor* ggml_view_1d(void* context, struct ggml_tensor* of, int64_t count, size_t offset);

#ifdef __cplusplus
namespace c10 {
struct DataPtr {
  void* get() const;
};
struct Storage {
  const void* data() const;
  const DataPtr& data_ptr() const;
  size_t nbytes() const;
};
struct IntArrayRef {
  int64_t operator[](size_t axis) const;
};
}  // namespace c10

namespace at {
enum class MemoryFormat { Preserve, Contiguous };
struct TensorOptions {
  TensorOptions(MemoryFormat layout = {});
};
struct TensorBase {
  const c10::Storage& storage() const;
  int64_t storage_offset() const;
  void* data_ptr() const;
  template <typename T> T* data_ptr() const;
  int64_t numel() const;
  int64_t element_size() const;
  int64_t size(int64_t axis) const;
  int64_t stride(int64_t axis) const;
  c10::IntArrayRef sizes() const;
  c10::IntArrayRef strides() const;
  bool is_contiguous() const;
};
struct Tensor : TensorBase {
  ~Tensor();
  Tensor contiguous() const;
  Tensor to(int device, MemoryFormat layout = {}) const;
  Tensor t() const;
  Tensor as_strided(c10::IntArrayRef sizes, c10::IntArrayRef strides, int64_t first = -1) const;
  Tensor& set_(c10::Storage storage, int64_t first, int64_t count) const;
};
Tensor zeros_like(const Tensor& model, TensorOptions options = {}, MemoryFormat layout = {});
}  // namespace at

namespace cudf {
namespace detail {
struct column_view_base {
  template <typename T = void> const T* head() const;
  template <typename T> const T* data() const;
  const uint32_t* null_mask() const;
  int offset() const;
  int size() const;
};
}  // namespace detail
struct column_view : detail::column_view_base {
  column_view child(int which) const;
};
}  // namespace cudf
#endif
