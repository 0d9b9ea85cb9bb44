# nd4j-2024.yaml, continued: the pieces of C++ in which the dialects differ.
#
# Any value of a profile may hold placeholders, which are filled in when it is loaded:
#   ${array.offset}           the value of a key; ${array.offset.name} leaves an accessor's brackets out
#   ${ns}, ${storageRef}      a key under 'dialect' or 'phrases'
#   ${bytesInto buffer}       a phrase, with what follows its name in place of its ${_}
#   ${if KEY}, ${unless KEY}  at the end of a line or a list's item, keeps it only if the value is neither false nor
#                             empty, or is; on a line of its own, does so for the lines up to ${else} or ${end}
#   ${offsetLine}             at the end of a line, leaves it out once the interop buffer has no offset
phrases:
  shapeInteger: ${shape.integer}
  storageRef: |
    std::shared_ptr<${ns}::DataBuffer>  ${if sharedStorage}
    ${ns}::DataBuffer*  ${unless sharedStorage}
  storageArg: |
    const ${storageRef}&  ${if sharedStorage}
    ${storageRef}  ${unless sharedStorage}
  # An interop buffer whose offset is in elements counts those of its storage.
  storageWidth: ${ns}::DataTypeUtils::sizeOf(${_}getDataBuffer()->getDataType())
  bytesInto: |
    ${_}->${interop.byteOffset}  ${if interop.byteOffset}
    ${_}->getDataBuffer() != nullptr ? ${_}->${interop.elementOffset} * ${storageWidth ${_}->} : 0  ${unless interop.byteOffset}
  setLentBytes: |
    _buffer.${interop.setByteOffset.name}(${_})  ${if interop.setByteOffset}
    _buffer.${setElementOffset}(${_} / ${storageWidth _buffer.})  ${unless interop.setByteOffset}
  # A shape for the view's constructor. Given a const one, that would lose to the one that takes void*.
  describe: |
    ${ns}::ShapeDescriptor(${_})  ${if shapeDescriptor}
    ${_}  ${unless shapeDescriptor}
  viewShape: |
    ${ns}::ShapeDescriptor(${_})  ${if shapeDescriptor}
    const_cast<${shapeInteger}*>(${_})  ${unless shapeDescriptor}
  noViewConstructor: static_assert(false, "no constructor of the array is shown to take (storage, shape, context, offset in elements); if one does, set dialect.viewTakesOffset");
  storedShape: |
    ${_}  ${if constShape}
    const_cast<${shapeInteger}*>(${_})  ${unless constShape}
  readable: |
    ${_}  ${if constAccessors}
    const_cast<${ns}::NDArray*>(${_})  ${unless constAccessors}
  typeOfShape: |
    ${if unknownType}
    const ${ns}::DataType type = info != nullptr ? ${ns}::ArrayOptions::dataType(info) : ${ns}::UNKNOWN;
    return type != ${ns}::UNKNOWN ? type : ${ns}::INT8;
    ${else}
    return info != nullptr ? ${ns}::ArrayOptions::dataType(info) : ${ns}::INT8;
    ${end}

  # A wrapper is a storage over loose pointers. It is a plain member unless the dialect needs it on the heap.
  sharedWrapper: |
    true  ${if sharedStorage}
    true  ${if storageNeedsPointer}
  wrapper: |
    std::shared_ptr<${ns}::DataBuffer>  ${if sharedWrapper}
    ${ns}::DataBuffer  ${unless sharedWrapper}
  # The member that ${wrap ...} and ${newWrapper ...} call, where sharedWrapper holds.
  wrapFunction: |
    static std::shared_ptr<${ns}::DataBuffer> wrap(void* host, void* device, size_t bytes, ${ns}::DataType type) {
      ${if storageNeedsPointer}
      // The other constructor refuses two null pointers.
      if (host == nullptr && device == nullptr) return std::make_shared<${ns}::DataBuffer>();
      ${end}
      return std::make_shared<${ns}::DataBuffer>(host, device, bytes, type);
    }
  wrap: |
    wrap(${_})  ${if sharedWrapper}
    ${_}  ${unless sharedWrapper}
  inWrapper: |
    ${_}->  ${if sharedWrapper}
    ${_}.  ${unless sharedWrapper}
  storageOfWrapper: |
    ${storageOfOwner ${_}}  ${if sharedWrapper}
    &${_}  ${unless sharedWrapper}
  # The same for a wrapper that is always on the heap.
  owner: |
    std::shared_ptr<${ns}::DataBuffer>  ${if sharedWrapper}
    std::unique_ptr<${ns}::DataBuffer>  ${unless sharedWrapper}
  wrapperPointer: |
    ${owner}  ${if sharedWrapper}
    ${ns}::DataBuffer*  ${unless sharedWrapper}
  newWrapper: |
    wrap(${_})  ${if sharedWrapper}
    new ${ns}::DataBuffer(${_})  ${unless sharedWrapper}
  storageOfOwner: |
    ${_}  ${if sharedStorage}
    ${_}.get()  ${unless sharedStorage}

  # An interop buffer that is lent is destroyed only where it has a share to give back, and closes nothing.
  destroysLoan: true  ${if sharedStorage} ${if interop.removableWhenUnused}
  loan: |
    ${if destroysLoan}
    ${ns}::InteropDataBuffer _buffer;
    ${else}
    union {
      ${ns}::InteropDataBuffer _buffer;  // never destroyed, as that would close the storage
    };
    ${end}
  # One that is never destroyed must take no share.
  lentStorage: |
    ${if sharedStorage} ${unless destroysLoan}
    ${storageRef}(${storageRef}(), ${_}.get())
    ${else}
    ${_}
    ${end}
