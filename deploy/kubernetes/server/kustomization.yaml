# What the service and the arena have in common.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - deployment.yaml
  - service.yaml
labels:
  - pairs: {app.kubernetes.io/name: mazed}
    includeSelectors: true
