# The arena lives in one process's memory, so there is never more than one. It starts once it has its token:
#   kubectl create secret generic mazed-arena --from-literal=token=...
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - ../server
nameSuffix: -arena
labels:
  - pairs: {app.kubernetes.io/component: arena}
    includeSelectors: true
patches:
  - patch: |
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: mazed
      spec:
        replicas: 1
        strategy: {type: Recreate}
        template:
          spec:
            containers:
              - name: mazed
                env:
                  - {name: MAZED_ARENA, value: "on"}
                  - name: MAZED_ARENA_TOKEN
                    valueFrom:
                      secretKeyRef: {name: mazed-arena, key: token}
