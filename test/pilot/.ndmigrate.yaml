version: 1
java:
  dataHasOffset: false # opaqueBuffer() and addressPointer() start at the storage
