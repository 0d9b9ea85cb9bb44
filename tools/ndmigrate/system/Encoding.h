// Plain values as bytes, for the cache, for shards, and on their way out of a worker.
#ifndef NDMIGRATE_TOOLS_NDMIGRATE_SYSTEM_ENCODING_H
#define NDMIGRATE_TOOLS_NDMIGRATE_SYSTEM_ENCODING_H

#include "checkers/profile/Profile.h"
#include "tools/ndmigrate/system/Fields.h"

#include <ranges>

namespace ndmigrate {

/// 128 bits of BLAKE3, in hexadecimal.
std::string digestOf(llvm::StringRef Bytes);

template <typename T>
concept Scalar = std::is_integral_v<T> || std::is_enum_v<T>;
template <typename T>
concept Optional = requires(T Value) { Value.has_value(); };
template <typename T>
concept TupleLike = requires { typename std::tuple_size<T>::type; };

/// Writes each of Folders as its index, so that the bytes mean the same in another checkout.
class Encoder {
public:
  explicit Encoder(const Strings &Folders) : Folders(Folders) {}

  template <typename T> void put(const T &Value) {
    if constexpr (Scalar<T>) {
      putNumber(static_cast<uint64_t>(Value));
    } else if constexpr (std::is_same_v<T, std::string> || std::is_same_v<T, llvm::StringRef>) {
      putText(Value);
    } else if constexpr (Optional<T>) {
      put(Value.has_value());
      if (Value)
        put(*Value);
    } else if constexpr (TupleLike<T>) {
      std::apply([&](const auto &...Each) { (put(Each), ...); }, Value);
    } else if constexpr (std::ranges::range<T>) {
      put(Value.size());
      for (const auto &Each : Value)
        put(Each);
    } else if constexpr (!std::is_pointer_v<T>) {
      put(fieldsOf(Value));
    }
  }

  std::string Bytes;

private:
  void putNumber(uint64_t Number);
  void putText(llvm::StringRef Text);

  const Strings &Folders;
};

/// The bytes must be an Encoder's, of the same type. Pointers are left null.
class Decoder {
public:
  Decoder(llvm::StringRef Bytes, const Strings &Folders) : Bytes(Bytes), Folders(Folders) {}

  template <typename T> void take(T &Value) {
    if constexpr (Scalar<T>) {
      Value = static_cast<T>(takeNumber());
    } else if constexpr (std::is_same_v<T, std::string>) {
      Value = takeText();
    } else if constexpr (Optional<T>) {
      Value = takeNumber() ? T(next<typename T::value_type>()) : T();
    } else if constexpr (TupleLike<T>) {
      std::apply([&](auto &...Each) { (take(Each), ...); }, Value);
    } else if constexpr (requires { typename T::mapped_type; }) {
      for (uint64_t Left = takeNumber(); Left > 0; --Left)
        take(Value[next<typename T::key_type>()]);
    } else if constexpr (std::ranges::range<T>) {
      for (uint64_t Left = takeNumber(); Left > 0; --Left)
        Value.insert(Value.end(), next<typename T::value_type>());
    } else if constexpr (!std::is_pointer_v<T>) {
      auto Fields = fieldsOf(Value);
      take(Fields);
    }
  }

  template <typename T> T next() {
    T Value{};
    take(Value);
    return Value;
  }

private:
  uint64_t takeNumber();
  std::string takeText();

  llvm::StringRef Bytes;
  const Strings &Folders;
};

template <typename T> std::string encode(const T &Value, const Strings &Folders = {}) {
  Encoder Out(Folders);
  Out.put(Value);
  return std::move(Out.Bytes);
}

template <typename T> T decode(llvm::StringRef Bytes, const Strings &Folders = {}) {
  return Decoder(Bytes, Folders).next<T>();
}

} // namespace ndmigrate

#endif
