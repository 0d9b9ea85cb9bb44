// The natives of signals.Signals. Each works on a direct buffer of floats, from one element on.
#include <array/NDArrayFactory.h>
#include <jni.h>
#include <legacy/NativeOps.h>
#include <ops/statistics.h>

namespace {

sd::NDArray vectorOf(jint length) { return sd::NDArrayFactory::create<float>('c', {length}); }

}  // namespace

extern "C" {

JNIEXPORT jfloat JNICALL Java_signals_Signals_mean(JNIEnv* env, jclass, jobject samples, jint first, jint length) {
  const sd::NDArray like = vectorOf(length);
  const void* start = env->GetDirectBufferAddress(samples);
  return sd::ops::mean(start, like.shapeInfo(), first);
}

JNIEXPORT void JNICALL Java_signals_Signals_hold(JNIEnv* env, jclass, jobject samples, jint first, jint length,
                                                 jfloat value) {
  const sd::NDArray like = vectorOf(length);
  float* start = static_cast<float*>(env->GetDirectBufferAddress(samples));
  fill(start + first, like.shapeInfo(), value);
}
}
