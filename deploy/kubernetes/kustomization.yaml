# kubectl apply -k deploy/kubernetes
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - service
  - arena
images:
  - name: mazed
    newName: mazed # the registry that you pushed it to
    newTag: 1.1.0
