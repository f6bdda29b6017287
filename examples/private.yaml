apiVersion: v1
kind: Service
metadata:
  name: billing
  annotations:
    service.beta.kubernetes.io/aws-load-balancer-type: nlb
    service.beta.kubernetes.io/aws-load-balancer-internal: "true"
spec:
  type: LoadBalancer
  selector:
    app: billing
  ports:
    - {name: http, port: 80}
