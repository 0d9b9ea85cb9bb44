/* DLPack's header, with the versioned tensor added where that header is older than 1.0, as Debian 12's is. */
#ifndef NDARRAY_DLPACK_H
#define NDARRAY_DLPACK_H

#include <dlpack/dlpack.h>

#ifndef DLPACK_MAJOR_VERSION

#define DLPACK_FLAG_BITMASK_READ_ONLY UINT64_C(1)
#define DLPACK_FLAG_BITMASK_IS_COPIED UINT64_C(2)

/* NOLINTBEGIN(readability-identifier-naming): the names are DLPack's */
struct DLManagedTensorVersioned {
  struct {
    uint32_t major, minor;
  } version;
  void* manager_ctx;
  void (*deleter)(struct DLManagedTensorVersioned*);
  uint64_t flags;
  DLTensor dl_tensor;
};
/* NOLINTEND(readability-identifier-naming) */

#endif

#endif
