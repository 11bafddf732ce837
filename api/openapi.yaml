openapi: 3.1.0
info:
  title: mazed
  version: 1.0.0
paths: {}
