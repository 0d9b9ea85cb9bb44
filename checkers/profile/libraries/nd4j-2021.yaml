# libnd4j as of January 2021.
version: 2
extends: nd4j-m2.1

array:
  deviceDataFallsBackToHost: true
shape:
  integer: Nd4jLong
