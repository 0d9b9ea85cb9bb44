// Stands in for the CUDA toolkit where there is none: enough to read kernels and their launches.
#ifndef NDMIGRATE_CUDA_RUNTIME_H
#define NDMIGRATE_CUDA_RUNTIME_H
#pragma clang system_header

#include <stdlib.h>

#define __CUDACC__
#define __host__ __attribute__((host))
#define __device__ __attribute__((device))
#define __global__ __attribute__((global))
#define __shared__ __attribute__((shared))
#define __constant__ __attribute__((constant))
#define __launch_bounds__(...) __attribute__((launch_bounds(__VA_ARGS__)))
#define __forceinline__ inline

// Clang's own <new> needs these.
extern "C" __device__ void *malloc(size_t);
extern "C" __device__ void free(void *);

struct uint3 {
  unsigned x, y, z;
};
struct dim3 {
  unsigned x, y, z;
  __host__ __device__ dim3(unsigned x = 1, unsigned y = 1, unsigned z = 1) : x(x), y(y), z(z) {}
};
extern const __device__ uint3 threadIdx, blockIdx, blockDim, gridDim;

typedef struct CUstream_st *cudaStream_t;
enum cudaError_t { cudaSuccess };

// Clang turns a launch into a call of one of these, by the version of CUDA that it assumes.
extern "C" cudaError_t cudaConfigureCall(dim3, dim3, size_t = 0, cudaStream_t = 0);
extern "C" unsigned __cudaPushCallConfiguration(dim3, dim3, size_t = 0, void * = 0);

extern "C" cudaError_t cudaDeviceSynchronize();
extern "C" cudaError_t cudaStreamSynchronize(cudaStream_t);
extern "C" cudaError_t cudaGetLastError();

#endif
