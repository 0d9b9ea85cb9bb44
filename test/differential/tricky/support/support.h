// What every tricky program has: memory, and the ways in which a function reaches beyond its call.
#pragma once
#include <array/InteropDataBuffer.h>

using sd::LongType;

namespace shape {
// As in libnd4j, these can write a shape although their neighbours only read it.
inline LongType* stride(LongType* info) { return info + 1 + rank(info); }
inline LongType setStep(LongType* info, LongType step) { return stride(info)[0] = step; }
}  // namespace shape

// A view starts 8 to 15 elements in and spans at most 12, so three times its offset still fits.
const int kRoom = 80;
extern float floats[kRoom];
extern double doubles[kRoom];
extern unsigned char masks[kRoom];
extern short shorts[kRoom];
// Any bytes of it make a finite number.
extern char packet[8 * kRoom];
extern sd::DataBuffer floatStorage, doubleStorage, packetStorage;

namespace defaults {
const int kStart = 9;
}

void fill();
// Prints the result, all memory and what was kept, runs what was queued, and forgets all that.
void show(double result);
void showShape(const LongType* info);

extern const LongType* kept;
extern const void* keptOpaque;
void remember(const LongType* info);
void rememberStrides(const LongType* info);
const LongType* same(const LongType* info);
LongType firstSize(const LongType* info);
void shrink(LongType* info);

struct Keeper {
  const LongType* info;
  void keep(const LongType* given) { kept = info = given; }
  LongType look(const LongType* given) const { return given[1]; }
};

struct Task {
  Task();
  virtual ~Task() {}
  virtual double run() = 0;
  Task* next;
};
template <typename Work>
void enqueue(Work work) {
  struct Queued : Task {
    explicit Queued(Work work) : work(work) {}
    double run() override { return work(); }
    Work work;
  };
  new Queued(work);
}

// Other routes to what a caller passes.
extern sd::NDArray* current;
extern LongType* currentShape;
extern void (*hook)();
int shift(sd::NDArray& array);
void shiftCurrent();
void shrinkCurrent();

void note(int step);
template <typename T>
T noted(int step, T value) {
  note(step);
  return value;
}
int opaque(int value);

inline const LongType& larger(const LongType& a, const LongType& b) { return a > b ? a : b; }
inline int widthOf(int) { return 1; }
inline int widthOf(unsigned) { return 2; }
inline int widthOf(size_t) { return 3; }
inline int widthOf(LongType) { return 4; }
inline int constness(void*) { return 1; }
inline int constness(const void*) { return 2; }
template <typename T>
T load(const void* from) {
  T value;
  __builtin_memcpy(&value, from, sizeof value);
  return value;
}

// A smart pointer that parses faster than the standard one.
template <typename T>
class Owner {
 public:
  explicit Owner(T* owned) : _owned(owned) {}
  Owner(const Owner&) = delete;
  ~Owner() { delete _owned; }
  T* operator->() const { return _owned; }
  T& operator*() const { return *_owned; }
  void swap(Owner& other) {
    T* mine = _owned;
    _owned = other._owned;
    other._owned = mine;
  }

 private:
  T* _owned;
};
