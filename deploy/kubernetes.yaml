# Kubernetes 1.30 or later. Set `image` to where you pushed it. See docs/deployment.md.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: oddword
spec:
  selector:
    matchLabels: {app: oddword}
  strategy:
    rollingUpdate: {maxUnavailable: 0}
  template:
    metadata:
      labels: {app: oddword}
    spec:
      # With links, the Service below would set ODDWORD_PORT to a URL, and start-up would fail.
      enableServiceLinks: false
      automountServiceAccountToken: false
      # Longer than the pause below plus the drain.
      terminationGracePeriodSeconds: 30
      topologySpreadConstraints:
        - topologyKey: kubernetes.io/hostname
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: {app: oddword}
      containers:
        - name: oddword
          image: oddword:1.2.0
          env:
            # A kept-alive connection outlasts the pod's place in the Service. For this long after
            # SIGTERM, requests on it are still answered, and told to connect anew.
            - {name: ODDWORD_LAME_DUCK_MS, value: "3000"}
          ports:
            - {name: http, containerPort: 8080}
          # Each CPU brings workers that can take 400 MB: raise the two together.
          resources:
            requests: {cpu: "1", memory: 1024Mi}
            limits: {cpu: "2", memory: 1024Mi}
          readinessProbe:
            httpGet: {path: /health, port: http}
            periodSeconds: 2
          livenessProbe:
            httpGet: {path: /health, port: http}
            timeoutSeconds: 5
          lifecycle:
            # Keep serving until the Service has stopped sending requests here.
            preStop:
              sleep: {seconds: 5}
          securityContext:
            runAsNonRoot: true
            readOnlyRootFilesystem: true
            allowPrivilegeEscalation: false
            capabilities: {drop: [ALL]}
            seccompProfile: {type: RuntimeDefault}
---
apiVersion: v1
kind: Service
metadata:
  name: oddword
spec:
  selector: {app: oddword}
  ports:
    - {name: http, port: 80, targetPort: http}
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: oddword
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: oddword}
  minReplicas: 2
  maxReplicas: 10
  metrics:
    - type: Resource
      resource:
        name: cpu
        target: {type: Utilization, averageUtilization: 70}
