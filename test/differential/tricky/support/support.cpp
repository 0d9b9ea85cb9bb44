#include "support.h"

float floats[kRoom];
double doubles[kRoom];
unsigned char masks[kRoom];
short shorts[kRoom];
char packet[8 * kRoom];
sd::DataBuffer floatStorage(floats, nullptr, sizeof floats, sd::FLOAT32);
sd::DataBuffer doubleStorage(doubles, nullptr, sizeof doubles, sd::DOUBLE);
sd::DataBuffer packetStorage(packet, nullptr, sizeof packet, sd::INT8);
const LongType* kept;
const void* keptOpaque;
sd::NDArray* current;
LongType* currentShape;
void (*hook)() = shiftCurrent;

static Task* tasks;
static unsigned trace;

void fill() {
  for (int i = 0; i < kRoom; i++) floats[i] = doubles[kRoom - 1 - i] = shorts[i] = masks[i * 7 % kRoom] = i;
  for (int i = 0; i < 8 * kRoom; i++) packet[i] = 0x3f + i * i % 7 % 3;
}

void show(double result) {
  double sum = 0;
  for (int i = 0; i < kRoom; i++) sum += (floats[i] + 3 * doubles[i] + 5 * masks[i] + 7 * shorts[i]) * (i + 1);
  printf("%.17g %.17g %u", result, sum, trace);
  if (kept != nullptr) printf(" kept %lld", *kept);
  if (keptOpaque != nullptr) printf(" kept %lld", *static_cast<const LongType*>(keptOpaque));
  while (Task* task = tasks) {
    printf(" ran %.17g", task->run());
    tasks = task->next;
    delete task;
  }
  printf("\n");
  keptOpaque = kept = currentShape = nullptr;
  current = nullptr;
  trace = 0;
}

void showShape(const LongType* info) { printf("shape %lld %lld\n", info[1], shape::stride(info)[0]); }

void remember(const LongType* info) { kept = info; }
void rememberStrides(const LongType* info) { remember(shape::stride(info)); }
const LongType* same(const LongType* info) { return info; }
LongType firstSize(const LongType* info) { return info[1]; }
void shrink(LongType* info) { info[1] -= info[1] > 1; }

Task::Task() : next(tasks) { tasks = this; }

int shift(sd::NDArray& array) {
  array = sd::NDArray(array.dataBuffer(), const_cast<LongType*>(array.shapeInfo()), nullptr, 23 - array.offset());
  return 3;
}
void shiftCurrent() {
  if (current != nullptr) shift(*current);
}
void shrinkCurrent() {
  if (currentShape != nullptr) shrink(currentShape);
}

void note(int step) { trace = trace * 10 + step; }
int opaque(int value) { return value; }
