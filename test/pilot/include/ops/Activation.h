// Functions that change each element of an array in place.
#ifndef PILOT_OPS_ACTIVATION_H
#define PILOT_OPS_ACTIVATION_H

#include <system/common.h>

namespace sd {
namespace ops {

class Activation {
 public:
  virtual ~Activation() = default;
  virtual void apply(void* buffer, const LongType* shapeInfo, LongType offset) const = 0;
};

class Relu : public Activation {
 public:
  void apply(void* buffer, const LongType* shapeInfo, LongType offset) const override;
};

class Cap : public Activation {
 public:
  explicit Cap(float limit) : _limit(limit) {}
  void apply(void* buffer, const LongType* shapeInfo, LongType offset) const override;

 private:
  float _limit;
};

}  // namespace ops
}  // namespace sd

#endif
