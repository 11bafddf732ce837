# The stateless service. The autoscaler owns the number of replicas.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - ../server
  - autoscaler.yaml
  - disruption-budget.yaml
labels:
  - pairs: {app.kubernetes.io/component: service}
    includeSelectors: true
patches:
  - patch: |
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: mazed
      spec:
        strategy:
          rollingUpdate: {maxUnavailable: 0, maxSurge: 1}
        template:
          spec:
            topologySpreadConstraints:
              - maxSkew: 1
                topologyKey: kubernetes.io/hostname
                whenUnsatisfiable: ScheduleAnyway
                labelSelector:
                  matchLabels: {app.kubernetes.io/name: mazed}
