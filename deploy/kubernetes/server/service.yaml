apiVersion: v1
kind: Service
metadata:
  name: mazed
spec:
  ports:
    - {name: http, port: 80, targetPort: http}
