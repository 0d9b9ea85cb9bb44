version: 1
java:
  dataHasOffset: false # here the array alone holds the offset
