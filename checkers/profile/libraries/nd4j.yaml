# Any libnd4j, and lib-ndarray: nd4j-2024, with each key under 'choices' read from the library's own files.
version: 2
extends: nd4j-2024

# Each key lists its values, and for each the signs that show it. The first whose signs all hold is taken, and if there
# is none the key stays as it is. "*" stands for the name that the first sign found, and "?" stops with the question.
# 'otherwise' gives the value that is right whatever the code does.
#
#   header <FILE>                      it is on the include path
#   namespace CLASS                    the class is in one
#   declares CLASS::MEMBER [TOKENS]    a declaration has these tokens; or one of a NAME outside any class
#   runs CLASS::METHOD [TOKENS]        its body has them, or that of a member which it calls
#   calls CLASS::METHOD [NAME...]      it has a body, which calls only these, or members that do so
#   bytes CLASS::MEMBER DATA           a field holds, or a "method()" returns, the offset that DATA adds, in bytes
#   elements CLASS::MEMBER DATA        the same in elements
#   setter CLASS::METHOD DATA          it only stores that offset
#   starts CLASS::CONSTRUCTOR DATA     it has four parameters, and stores the last as that offset
#   version N                          the project's settings have that version
#
# A member's name may be a glob. TOKENS may be several runs with " | " between, and a sign may have "not" and "or".
choices:
  array.header:
    <array/NDArray.h>: [header <array/NDArray.h>]
    <NDArray.h>: [header <NDArray.h>]
  dialect.ns:
    "*":
      - namespace ${array.class}
  shape.integer:
    Nd4jLong:
      - declares ${array.class}::${array.shape} Nd4jLong
    ${ns}::LongType: []

  # The added code stores elements in the array's field, so a getter that converts will not do.
  array.offset:
    offset():
      - elements ${array.class}::offset() ${array.data.name}
    bufferOffset():
      - elements ${array.class}::bufferOffset() ${array.data.name}
    "*()":
      - elements ${array.class}::*() ${array.data.name} or bytes ${array.class}::*() ${array.data.name} or declares ${array.class}::bufferOffset()
  array.offsetInBytes:
    "false":
      - elements ${array.class}::${array.offset} ${array.data.name} or version 1 or declares ${array.class}::offset()
      # Headers with no body in sight are taken for the release whose names they have.
      - elements ${array.class}::${array.offset} ${array.data.name} or version 1 or not runs ${array.class}::${array.data.name}
      - not bytes ${array.class}::* ${array.data.name}
    "?":
      - declares ${array.class}::${array.offset} or declares ${array.class}::*[oO]ffset

  interop.byteOffset:
    byteOffset():
      - declares ${interop.class}::byteOffset()
      - bytes ${interop.class}::byteOffset() ${interop.data.name} or not runs ${interop.class}::byteOffset() or version 1
      - not elements ${interop.class}::byteOffset() ${interop.data.name}
    "*()":
      - bytes ${interop.class}::*() ${interop.data.name}
    "":
      - elements ${interop.class}::*() ${interop.data.name}
      - runs ${interop.class}::${interop.data} getDataType()
    "?":
      - declares ${interop.class}::*[oO]ffset* or runs ${interop.class}::${interop.data} + | +=
      # An accessor that only throws outlives the field.
      - not runs ${interop.class}::offset() throw or declares ${interop.class}::*_[oO]ffset* or not runs ${interop.class}::${interop.data} or runs ${interop.class}::${interop.data} + | += | [
  interop.elementOffset:
    "*()":
      - elements ${interop.class}::*() ${interop.data.name}
    offset():
      - version 1
      - declares ${interop.class}::byteOffset()
      - declares ${interop.class}::offset()
      - not runs ${interop.class}::offset()
    "":
      - declares ${interop.class}::offset()
  interop.setByteOffset:
    setByteOffset():
      - declares ${interop.class}::setByteOffset()
    "*()":
      - setter ${interop.class}::*() ${interop.data.name}
      - not elements ${interop.class}::* ${interop.data.name}
    setOffset():
      - declares ${interop.class}::setOffset()
      - declares ${interop.class}::${interop.byteOffset}
      - not declares ${interop.class}::${interop.elementOffset}
    "":
      - setter ${interop.class}::*() ${interop.data.name} or declares ${interop.class}::setOffset()
  dialect.setElementOffset:
    "*":
      - setter ${interop.class}::*() ${interop.data.name} or declares ${interop.class}::setOffset()
      - not declares ${interop.class}::${interop.setByteOffset}

  array.dataNeedsStorage:
    "false":
      - runs ${array.class}::${array.data} _buffer == nullptr | _buffer != nullptr | _buffer.get() == nullptr | (!_buffer)
    "true":
      - runs ${array.class}::${array.data} _buffer->
    otherwise: "true"
  array.writesTypedData:
    "true":
      - calls ${array.class}::${array.typedData} ${array.data.name} sizeOfT THROW_EXCEPTION runtime_error
    "false":
      - runs ${array.class}::${array.typedData}
    otherwise: "false"
  array.deviceDataFallsBackToHost:
    "true":
      - runs ${array.class}::${array.deviceData} buffer() | getBuffer() | primary()
    "false":
      - runs ${array.class}::${array.deviceData} special()
    otherwise: "true"
  interop.removableWhenUnused:
    "true":
      - declares ${interop.class}::*
      - not declares ${interop.class}::~* or calls ${interop.class}::~*
      - not declares ${interop.class}::* unique_ptr
    "false":
      - runs ${interop.class}::~*
    otherwise: "false"

  dialect.sharedStorage:
    "true":
      - declares ${array.class}::${array.storage} shared_ptr
    "false": []
  dialect.storageNeedsPointer:
    "true":
      - declares ${storage.class}::DataBuffer DataBuffer()
      - declares ${array.class}::${array.storage} shared_ptr or runs ${storage.class}::DataBuffer == nullptr && special == nullptr
    "false": []
  dialect.shapeBuffer:
    "true":
      - declares ${array.class}::_shapeInfoBuffer
    "false": []
  dialect.shapeDescriptor:
    "true":
      - declares ${array.class}::NDArray ShapeDescriptor&
    "false": []
  dialect.viewTakesOffset:
    "false":
      - elements ${array.class}::* ${array.data.name}
      - not starts ${array.class}::NDArray() ${array.data.name}
    "true": []
  dialect.constShape:
    "false":
      - declares ${array.class}::_shapeInfo *
      - not declares ${array.class}::_shapeInfo const
    "true": []
  dialect.constAccessors:
    "false":
      - declares ${array.class}::${array.offset}
      - not declares ${array.class}::${array.offset} ) const
    "true": []
  dialect.unknownType:
    "true": [declares DataType UNKNOWN]
    "false": []
  dialect.isEmpty:
    isEmptyConst: [declares isEmptyConst]
    isEmpty: []

questions:
  array.offsetInBytes: |
    the code does not show that ${array.class} keeps its offset in elements, as it would if ${array.data} added a field
    times the size of an element, and a getter returned that field. Add this to .ndmigrate.yaml, with the true values:
    array:
      offset: ${array.offset}
      offsetInBytes: false   # if true, no view and no C API can be added unless 'support' and 'api' have yours
  interop.byteOffset: |
    the code does not show whether the offset of ${interop.class} counts bytes or elements, as it would if
    ${interop.data} added a field, and a getter returned it. If it counts bytes, add this to .ndmigrate.yaml:
    interop:
      byteOffset: offset()   # for elements, write "" here and offset() below
      elementOffset: ""
